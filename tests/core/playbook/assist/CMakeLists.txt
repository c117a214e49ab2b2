target_sources(test_playbook PRIVATE assist_test.cpp)
