# Every build compiles the fuzz targets and tries their seeds. Only the fuzz preset links them with libFuzzer.
add_library(glassbox_fuzz_readers OBJECT entry.cpp readers.cpp)
target_compile_definitions(glassbox_fuzz_readers PRIVATE GLASSBOX_FUZZ_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(glassbox_fuzz_readers PUBLIC glassbox::importers Qt6::Core)

if(NOT GLASSBOX_FUZZ)
    target_sources(test_workspace PRIVATE seeds_test.cpp)
    target_link_libraries(test_workspace PRIVATE glassbox_fuzz_readers)
    return()
endif()

# The whole workspace would bring in the database, the live engine and the AI, which no reader uses.
set(workspace "${PROJECT_SOURCE_DIR}/core/workspace")
file(GLOB sources CONFIGURE_DEPENDS "${workspace}/*.cpp" "${workspace}/history/*.cpp" "${workspace}/runs/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(job|job_queue|large_pages|secrets)\\.cpp$")
glassbox_layer(fuzzed_workspace
    SOURCES ${sources}
    USES glassbox::importers glassbox::research glassbox::rulebook glassbox_resources Qt6::Core)
target_compile_definitions(glassbox_fuzzed_workspace PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")

add_executable(glassbox_fuzz)
target_link_libraries(glassbox_fuzz PRIVATE glassbox_fuzz_readers glassbox::fuzzed_workspace)
target_link_options(glassbox_fuzz PRIVATE -fsanitize=fuzzer)
