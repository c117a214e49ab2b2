add_subdirectory(cli)
add_subdirectory(window)

glassbox_layer(console SOURCES console.cpp)
foreach(program glassbox glassbox-cli)
    target_link_libraries(${program} PRIVATE glassbox::console)
endforeach()
