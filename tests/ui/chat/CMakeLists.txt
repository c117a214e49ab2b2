target_sources(test_ui PRIVATE chat_panel_test.cpp)
target_link_libraries(test_ui PRIVATE glassbox::test_ai)
