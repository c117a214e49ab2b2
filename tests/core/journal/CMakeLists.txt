glassbox_test(journal SOURCES analytics_test.cpp recorder_test.cpp USES glassbox::journal glassbox::test_builders)
