# `update_translations` collects every translatable string into glassbox.ts, the template that a translation starts from.
find_package(Qt6 QUIET COMPONENTS LinguistTools)
if(TARGET Qt6::lupdate)
    # From the real header, lupdate would name the core's context gb::Text, but the programs look in Text.
    file(CONFIGURE OUTPUT core/base/text.h CONTENT "namespace gb { struct Text { Q_DECLARE_TR_FUNCTIONS(Text) }; }\n")
    add_custom_target(update_translations
        COMMAND Qt6::lupdate app charts core ui -I "${CMAKE_CURRENT_BINARY_DIR}" -I . -extensions cpp,h -locations none
                -no-obsolete -source-language en -tr-function-alias tr+=trLater -ts translations/glassbox.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        VERBATIM)
endif()
