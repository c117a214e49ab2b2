glassbox_test(app SOURCES cli_test.cpp readme_test.cpp data_cli_test.cpp research_cli_test.cpp runs_cli_test.cpp
    USES glassbox::workspace glassbox::test_builders)
add_dependencies(test_app glassbox glassbox-cli)
