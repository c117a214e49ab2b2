add_executable(glassbox WIN32 arguments.cpp main.cpp)
glassbox_describe_to_windows(glassbox)
target_link_libraries(glassbox PRIVATE glassbox::ui)

