target_sources(test_workspace PRIVATE history_test.cpp)
