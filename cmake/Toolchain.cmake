set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs no library, and the lint runs it without building any.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Parsing headers is most of the build, so a target's files are compiled ten at a time. Their local names must differ.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
add_compile_options(-Wno-subobject-linkage) # GCC would take the joined files for headers.

# A newer compiler's new warning must not stop a user's build, so only checks turn this on.
option(GLASSBOX_WERROR "Treat compiler warnings as errors" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers $<$<BOOL:${GLASSBOX_WERROR}>:-Werror>)

# Fused multiply-add rounds differently from one processor to the next; results must be the same bytes everywhere.
add_compile_options(-ffp-contract=off)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # Unoptimised templates outgrow the usual object format, and nested documents need the stack that Linux gives.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
else()
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
