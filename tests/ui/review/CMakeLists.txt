target_sources(test_ui PRIVATE replay_test.cpp review_hands.cpp review_test.cpp saved_run_test.cpp)
