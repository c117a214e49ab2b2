target_sources(glassbox_ui PRIVATE api_dialog.cpp api_host.cpp)
target_link_libraries(glassbox_ui PRIVATE glassbox::api)
