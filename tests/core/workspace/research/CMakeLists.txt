target_sources(test_workspace PRIVATE statistics_test.cpp study_test.cpp)
