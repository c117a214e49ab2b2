target_sources(glassbox_workspace PRIVATE drawings.cpp library.cpp)
target_link_libraries(glassbox_workspace PRIVATE glassbox::store)
