glassbox_test(research SOURCES census_test.cpp USES glassbox::research glassbox::test_builders)
