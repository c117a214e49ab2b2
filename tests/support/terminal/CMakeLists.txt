find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Rewritten while configuring, so that the lint finds the result without a build.
file(GLOB expert_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/mt5/*.mq[5h]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${expert_sources} mql/to_cpp.py)
execute_process(
    COMMAND "${Python3_EXECUTABLE}" -B tests/support/terminal/mql/to_cpp.py resources/mt5/Glassbox.mq5
            "${CMAKE_CURRENT_BINARY_DIR}/expert.inc"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND_ERROR_IS_FATAL ANY)

glassbox_layer(test_terminal
    SOURCES instrument.cpp rig.cpp server.cpp server_requests.cpp terminal.cpp wire.cpp
            mql/api.cpp mql/api_trades.cpp mql/expert.cpp mql/language.cpp
    USES glassbox::mt5
    PRIVATE cppzmq)
target_include_directories(glassbox_test_terminal PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# The soak and the benchmark spend their time here.
target_compile_options(glassbox_test_terminal PRIVATE -O1)
target_link_libraries(glassbox_bench PRIVATE glassbox::test_terminal)

add_executable(glassbox_terminal main.cpp)
set_target_properties(glassbox_terminal PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(glassbox_terminal PRIVATE glassbox::test_terminal glassbox::importers CLI11::CLI11)
