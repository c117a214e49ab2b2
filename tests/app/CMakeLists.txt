glassbox_test(app SOURCES cli_test.cpp USES glassbox::test_builders)
add_dependencies(test_app glassbox-cli)
