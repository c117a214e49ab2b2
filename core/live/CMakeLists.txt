add_library(glassbox_live INTERFACE)
add_library(glassbox::live ALIAS glassbox_live)
target_link_libraries(glassbox_live INTERFACE glassbox::engine)
