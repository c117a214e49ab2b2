target_sources(test_workspace PRIVATE editing_test.cpp rerun_test.cpp)
