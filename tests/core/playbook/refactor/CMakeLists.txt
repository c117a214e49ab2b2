target_sources(test_playbook PRIVATE refactor_test.cpp)
