glassbox_layer(ui
    SOURCES shell/job_bar.cpp shell/language_menu.cpp shell/main_window.cpp shell/preferences.cpp shell/view.cpp
            shell/zone_picker.cpp
            theme/icons.cpp theme/theme.cpp
            widgets/banner.cpp widgets/content_slot.cpp widgets/controls.cpp widgets/figures.cpp
            widgets/file_dialogs.cpp widgets/sheet.cpp widgets/suggestions.cpp
    USES glassbox::charts glassbox::workspace
    PRIVATE Qt6::Svg)
set_target_properties(glassbox_ui PROPERTIES AUTOMOC ON)
# This code waits for the user, so optimising it would only slow the build.
target_compile_options(glassbox_ui PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(glassbox_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu>
                          <QPainter> <QTextBrowser> <QToolButton> <bitset> <deque> <set> <span> <tl/expected.hpp>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(glassbox_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
qt_add_resources(glassbox_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
file(GLOB sheets CONFIGURE_DEPENDS theme/*.qss)
qt_add_resources(glassbox_ui theme PREFIX / BASE . FILES ${sheets})

add_subdirectory(api)
add_subdirectory(chart)
add_subdirectory(chat)
add_subdirectory(data)
add_subdirectory(design)
add_subdirectory(design/graph)
add_subdirectory(design/inspector)
add_subdirectory(design/rulebook)
add_subdirectory(design/source)
add_subdirectory(help)
add_subdirectory(journal)
add_subdirectory(live)
add_subdirectory(research)
add_subdirectory(review)
