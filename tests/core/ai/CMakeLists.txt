glassbox_test(ai
    SOURCES advice_test.cpp client_test.cpp skills_test.cpp
    USES glassbox::ai glassbox::test_ai glassbox::test_builders)
add_dependencies(test_ai glassbox-cli)
