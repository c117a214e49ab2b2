target_sources(test_ui PRIVATE layout_test.cpp)
