find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
    # Debian's has no CMake configuration, and its header must see the definitions that it was built with.
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

glassbox_layer(api
    SOURCES account_routes.cpp advice_routes.cpp arming.cpp backtest_routes.cpp backtests.cpp context.cpp
            exchange.cpp http_server.cpp input.cpp playbook_routes.cpp server.cpp shelf.cpp
    USES glassbox::workspace
    PRIVATE httplib::httplib)
# This code only passes requests on, so optimising it would only slow the build.
target_compile_options(glassbox_api PRIVATE $<$<CONFIG:Release>:-O0>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openapi.json)
file(READ openapi.json document)
file(CONFIGURE OUTPUT openapi.inc CONTENT "R\"json(@document@)json\"\n" @ONLY)
target_include_directories(glassbox_api PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
