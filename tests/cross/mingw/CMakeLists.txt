# The layers that have no Qt, and the driver, built for Windows on Linux with the product's own flags.
cmake_minimum_required(VERSION 3.22)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
project(GlassboxDriver VERSION 0.0.0 LANGUAGES CXX)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
include("${PROJECT_SOURCE_DIR}/cmake/Toolchain.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Targets.cmake")

# Linux's copies of the libraries serve, as headers alone.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
foreach(folder fast_float fmt nlohmann tl yaml-cpp)
    file(CREATE_LINK /usr/include/${folder} "${PROJECT_BINARY_DIR}/include/${folder}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${PROJECT_BINARY_DIR}/include")
add_compile_definitions(FMT_HEADER_ONLY)
foreach(library FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json tl::expected yaml-cpp::yaml-cpp)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

foreach(layer base market document expr indicators engine playbook rulebook sim research)
    add_subdirectory("${PROJECT_SOURCE_DIR}/core/${layer}" ${layer} EXCLUDE_FROM_ALL)
endforeach()

set_source_files_properties("${PROJECT_SOURCE_DIR}/core/document/yaml.cpp" TARGET_DIRECTORY glassbox_document
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(glassbox_driver ../driver.cpp ../without_yaml.cpp "${PROJECT_SOURCE_DIR}/app/console.cpp"
               "${PROJECT_SOURCE_DIR}/core/workspace/runs/coding.cpp"
               "${PROJECT_SOURCE_DIR}/core/workspace/runs/market_coding.cpp")
target_link_libraries(glassbox_driver PRIVATE glassbox::research)
glassbox_describe_to_windows(glassbox_driver)
