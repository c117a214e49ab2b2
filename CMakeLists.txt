cmake_minimum_required(VERSION 3.22)
project(Glassbox VERSION 0.1.0 LANGUAGES CXX)

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg Charts)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(cppzmq 4.7 REQUIRED)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(charts)
add_subdirectory(ui)
add_subdirectory(app)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
