# `update_translations` collects every translatable string into glassbox.ts, the template that a translation starts from.
find_package(Qt6 QUIET COMPONENTS LinguistTools)
if(TARGET Qt6::lupdate)
    add_custom_target(update_translations
        COMMAND Qt6::lupdate app charts core ui -I . -extensions cpp,h -locations none -no-obsolete -source-language en
                -tr-function-alias tr+=trLater -ts translations/glassbox.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        VERBATIM)
endif()
