glassbox_test(research SOURCES census_test.cpp conversation_test.cpp why_test.cpp
    USES glassbox::research glassbox::test_builders)
