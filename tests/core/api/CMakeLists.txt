glassbox_test(api
    SOURCES contract.cpp http_test.cpp routes_test.cpp served.cpp trading_test.cpp
    USES glassbox::api glassbox::test_ai glassbox::test_builders glassbox::test_station nlohmann_json::nlohmann_json
         Qt6::Network)
add_dependencies(test_api glassbox-cli)
