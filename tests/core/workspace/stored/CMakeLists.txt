target_sources(test_workspace PRIVATE library_test.cpp)
target_link_libraries(test_workspace PRIVATE glassbox::store)
