target_sources(test_ui PRIVATE inspector_test.cpp)
