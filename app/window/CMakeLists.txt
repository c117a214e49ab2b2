add_executable(glassbox WIN32 arguments.cpp main.cpp)
glassbox_describe_to_windows(glassbox)
target_link_libraries(glassbox PRIVATE glassbox::ui)

add_subdirectory("${PROJECT_SOURCE_DIR}/translations" "${PROJECT_BINARY_DIR}/translations")
