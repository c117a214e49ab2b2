target_sources(test_ui PRIVATE live_view_test.cpp trading_desk.cpp)
target_link_libraries(test_ui PRIVATE glassbox::test_terminal glassbox::test_builders)
