find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt defines each test's own folders as macros, which would stop the tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(bench)

# The code under test is optimised; optimising the tests too would double their build time.
add_compile_options(-O0)

add_subdirectory(support)
add_subdirectory(core/market)
add_subdirectory(core/document)
add_subdirectory(core/expr)
add_subdirectory(core/indicators)
add_subdirectory(core/engine)
add_subdirectory(core/playbook)
add_subdirectory(core/sim)
add_subdirectory(core/journal)
add_subdirectory(core/research)
add_subdirectory(core/importers)
add_subdirectory(core/mt5)
add_subdirectory(core/ai)
add_subdirectory(core/workspace)
add_subdirectory(core/rulebook)
add_subdirectory(core/live)
add_subdirectory(core/api)
add_subdirectory(fuzz)
add_subdirectory(ui)
add_subdirectory(app)
