glassbox_layer(test_support SOURCES mishaps.cpp test.cpp USES Qt6::Test rapidcheck glassbox::market)
target_compile_definitions(glassbox_test_support PRIVATE GLASSBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(glassbox_test_main OBJECT main.cpp)
target_link_libraries(glassbox_test_main PRIVATE glassbox::test_support)
# As for a program, so that the test programs can reuse the precompiled header.
set_target_properties(glassbox_test_main PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(glassbox_test_support PUBLIC -fPIC)
target_precompile_headers(glassbox_test_main PRIVATE <QTest> <rapidcheck.h> <fmt/core.h> <tl/expected.hpp>)

glassbox_layer(test_builders SOURCES builders.cpp random_runs.cpp unreliable_broker.cpp USES glassbox::sim)

add_subdirectory(terminal)
add_subdirectory(live)
add_subdirectory(ai)
