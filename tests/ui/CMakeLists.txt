glassbox_test(ui OWN_HEADERS
    SOURCES candle_chart_test.cpp help_test.cpp language_test.cpp main.cpp shell_test.cpp window_fixture.cpp
    USES glassbox::ui glassbox::test_builders)
target_precompile_headers(test_ui PRIVATE <QApplication> <QLabel> <QMainWindow> <QTest> <QToolButton> <tl/expected.hpp>)
add_dependencies(test_ui glassbox glassbox-cli)

add_subdirectory(api)
add_subdirectory(chart)
add_subdirectory(chat)
add_subdirectory(data)
add_subdirectory(design)
add_subdirectory(design/graph)
add_subdirectory(design/inspector)
add_subdirectory(design/source)
add_subdirectory(journal)
add_subdirectory(live)
add_subdirectory(research)
add_subdirectory(review)
add_subdirectory(rulebook)
