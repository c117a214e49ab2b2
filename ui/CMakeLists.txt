glassbox_layer(ui
    SOURCES review/chart_tools.cpp review/export_menu.cpp review/headline.cpp review/report_page.cpp
            review/result_panels.cpp review/review_layout.cpp review/review_view.cpp review/run_choice.cpp
            review/run_scene.cpp review/settings_form.cpp review/source_pickers.cpp review/trade_page.cpp
            review/trade_words.cpp review/trades_model.cpp review/trades_table.cpp review/why_panel.cpp
            shell/job_bar.cpp shell/main_window.cpp shell/preferences.cpp shell/view.cpp shell/zone_picker.cpp
            theme/icons.cpp theme/theme.cpp
            widgets/banner.cpp widgets/content_slot.cpp widgets/controls.cpp widgets/figures.cpp
            widgets/file_dialogs.cpp widgets/sheet.cpp
    USES glassbox::charts glassbox::workspace
    PRIVATE Qt6::Svg)
set_target_properties(glassbox_ui PROPERTIES AUTOMOC ON)
# This code waits for the user, so optimising it would only slow the build.
target_compile_options(glassbox_ui PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(glassbox_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu>
                          <QPainter> <QTextBrowser> <QToolButton> <bitset> <deque> <set> <span> <tl/expected.hpp>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(glassbox_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
file(GLOB sheets CONFIGURE_DEPENDS theme/*.qss)
qt_add_resources(glassbox_ui theme PREFIX / BASE . FILES ${sheets})

add_subdirectory(chart)
add_subdirectory(design)
add_subdirectory(design/graph)
add_subdirectory(design/inspector)
add_subdirectory(design/source)
add_subdirectory(journal)
