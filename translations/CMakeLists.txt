find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

foreach(language es zh_CN)
    set(catalog "${CMAKE_CURRENT_SOURCE_DIR}/glassbox_${language}.ts")
    set(binary "${CMAKE_CURRENT_BINARY_DIR}/glassbox_${language}.qm")
    add_custom_command(OUTPUT "${binary}" COMMAND Qt6::lrelease -silent -nounfinished "${catalog}" -qm "${binary}"
                       DEPENDS "${catalog}" VERBATIM)
    list(APPEND catalogs "${catalog}")
    list(APPEND binaries "${binary}")
endforeach()

# An object library, so that the linker keeps the resources though no code names them.
add_library(glassbox_catalogs OBJECT)
target_link_libraries(glassbox_catalogs PRIVATE Qt6::Core)
qt_add_resources(glassbox_catalogs catalogs PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${binaries})
add_library(glassbox_translations INTERFACE)
target_link_libraries(glassbox_translations INTERFACE $<TARGET_OBJECTS:glassbox_catalogs> glassbox_catalogs)

# From the real header, lupdate would name the core's context gb::Text, but the programs look in Text.
file(CONFIGURE OUTPUT core/base/text.h CONTENT "namespace gb { struct Text { Q_DECLARE_TR_FUNCTIONS(Text) }; }\n")
set(collect $<TARGET_FILE:Qt6::lupdate> -silent app charts core ui -I "${CMAKE_CURRENT_BINARY_DIR}" -I .
            -extensions cpp,h -locations none -no-obsolete -disable-heuristic sametext -disable-heuristic similartext
            -source-language en -tr-function-alias tr+=trLater -ts)
add_custom_target(update_translations COMMAND ${collect} ${catalogs} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)

if(BUILD_TESTING)
    find_package(Python3 REQUIRED)
    add_test(NAME translations COMMAND Python3::Interpreter -B translations/check_catalogs.py ${collect}
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endif()
