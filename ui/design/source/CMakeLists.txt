# QScintilla has no CMake package.
get_target_property(qt_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_headers} PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 qscintilla2-qt6 REQUIRED)
target_include_directories(glassbox_ui SYSTEM PUBLIC "${QSCINTILLA_INCLUDE_DIR}")
target_link_libraries(glassbox_ui PRIVATE "${QSCINTILLA_LIBRARY}")
if(WIN32)
    # Without it, a signal's address is that of a stub in our program, and connecting to it fails.
    target_compile_definitions(glassbox_ui PUBLIC QSCINTILLA_DLL)
endif()

target_sources(glassbox_ui PRIVATE
    code_editor.cpp code_view.cpp find_bar.cpp finding_notes.cpp small_splices.cpp source_editor.cpp
    suggestion_list.cpp)
