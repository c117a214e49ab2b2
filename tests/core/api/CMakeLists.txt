glassbox_test(api
    SOURCES contract.cpp http_test.cpp routes_test.cpp served.cpp trading_test.cpp
    USES glassbox::api glassbox::test_ai glassbox::test_builders glassbox::test_station nlohmann_json::nlohmann_json
         Qt6::Network)
add_dependencies(test_api glassbox-cli)
# The shared precompiled header was made without it.
target_compile_options(test_api PRIVATE -UQT_NETWORK_LIB)
