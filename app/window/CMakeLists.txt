add_executable(glassbox arguments.cpp main.cpp)
target_link_libraries(glassbox PRIVATE glassbox::ui)

add_subdirectory("${PROJECT_SOURCE_DIR}/translations" "${PROJECT_BINARY_DIR}/translations")
