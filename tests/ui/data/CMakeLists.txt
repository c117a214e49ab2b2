target_sources(test_ui PRIVATE data_view_test.cpp)
