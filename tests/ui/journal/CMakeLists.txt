target_sources(test_ui PRIVATE journal_view_test.cpp)
