find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

if(WIN32)
    # MSYS2 packages neither of these.
    include(FetchContent)
    FetchContent_Declare(rapidcheck SYSTEM GIT_REPOSITORY https://github.com/emil-e/rapidcheck.git GIT_SUBMODULES ""
                         GIT_TAG 08b505857e32d52a20b2240b5125d937d67a6d86)
    FetchContent_Declare(valijson GIT_REPOSITORY https://github.com/tristanpenman/valijson.git GIT_SUBMODULES ""
                         GIT_TAG v1.0 SOURCE_SUBDIR include)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    FetchContent_MakeAvailable(rapidcheck valijson)
    set_target_properties(rapidcheck PROPERTIES COMPILE_OPTIONS -w)
    include_directories(SYSTEM "${valijson_SOURCE_DIR}/include")
else()
    find_package(rapidcheck REQUIRED)
endif()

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
add_subdirectory(cross)

if(NOT WIN32)
    add_library(glassbox_thread_sanitizer OBJECT EXCLUDE_FROM_ALL support/thread_sanitizer.cpp)
    target_link_libraries(glassbox_thread_sanitizer PRIVATE Qt6::Core)
endif()
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    foreach(program glassbox glassbox-cli glassbox_terminal test_ai test_api test_live test_mt5 test_research test_ui
                    test_workspace)
        target_link_libraries(${program} PRIVATE glassbox_thread_sanitizer)
    endforeach()
endif()
