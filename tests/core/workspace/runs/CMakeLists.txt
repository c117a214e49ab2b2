target_sources(test_workspace PRIVATE run_file_test.cpp)
