target_sources(test_ui PRIVATE horizon_test.cpp)
