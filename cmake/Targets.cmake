# CMake does not run moc again when a subdirectory adds a source to the target, so each configuring asks for it.
function(glassbox_follow_moc_sources target)
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
endfunction()

# glassbox_layer(NAME SOURCES files... [USES public libraries...] [PRIVATE private libraries...])
# One layer of the architecture, as the static library glassbox::NAME.
function(glassbox_layer name)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES;PRIVATE" ${ARGN})
    add_library(glassbox_${name} STATIC ${ARG_SOURCES})
    add_library(glassbox::${name} ALIAS glassbox_${name})
    target_include_directories(glassbox_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(glassbox_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    glassbox_follow_moc_sources(glassbox_${name})
endfunction()

# On Windows, gives a program its icon, its version and the manifest that makes its arguments and paths UTF-8.
function(glassbox_describe_to_windows target)
    if(WIN32)
        cmake_path(SET windows_folder NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packaging/windows")
        configure_file("${windows_folder}/glassbox.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    endif()
endfunction()

# glassbox_test(NAME SOURCES files... USES libraries... [OWN_HEADERS])
# The program test_NAME, which runs every class that its sources register with GLASSBOX_TEST.
# It shares one precompiled header with the others, unless OWN_HEADERS says that its flags differ (as with Qt Widgets).
function(glassbox_test name)
    cmake_parse_arguments(ARG "OWN_HEADERS" "" "SOURCES;USES" ${ARGN})
    add_executable(test_${name} ${ARG_SOURCES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    glassbox_follow_moc_sources(test_${name})
    glassbox_describe_to_windows(test_${name})
    target_link_libraries(test_${name} PRIVATE glassbox::test_support ${ARG_USES})
    if(NOT ARG_OWN_HEADERS)
        target_sources(test_${name} PRIVATE $<TARGET_OBJECTS:glassbox_test_main>)
        target_precompile_headers(test_${name} REUSE_FROM glassbox_test_main)
    endif()
    add_test(NAME ${name} COMMAND test_${name})
    # Qt Test can loop for minutes while it dumps a crashed test's stack.
    set(environment QT_QPA_PLATFORM=offscreen QTEST_DISABLE_STACK_DUMP=1)
    if(WIN32)
        # There Qt prints only to a console, and finds no fonts off screen.
        list(APPEND environment QT_FORCE_STDERR_LOGGING=1 "QT_QPA_FONTDIR=$ENV{WINDIR}/Fonts")
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()
