target_sources(test_ui PRIVATE graph_panel_test.cpp layout_test.cpp)
target_link_libraries(test_ui PRIVATE glassbox::test_builders)
