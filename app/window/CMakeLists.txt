add_executable(glassbox arguments.cpp main.cpp)
target_link_libraries(glassbox PRIVATE glassbox::ui)
