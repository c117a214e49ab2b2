target_sources(test_workspace PRIVATE journal_test.cpp library_test.cpp safety_test.cpp)
target_link_libraries(test_workspace PRIVATE glassbox::store)
