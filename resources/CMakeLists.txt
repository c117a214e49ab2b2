file(GLOB skills CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" skills/*.md)
file(GLOB examples CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" examples/*.json rulebooks/*.yaml)
file(GLOB expert CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" mt5/*.mq[5h])
file(GLOB prompts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" prompts/*.md)

# An object library, so that the linker keeps the resources though no code names them.
add_library(glassbox_example_objects OBJECT)
target_link_libraries(glassbox_example_objects PRIVATE Qt6::Core)
qt_add_resources(glassbox_example_objects examples PREFIX / FILES ${examples})
qt_add_resources(glassbox_example_objects skills PREFIX / FILES ${skills})
qt_add_resources(glassbox_example_objects expert PREFIX / FILES ${expert})
qt_add_resources(glassbox_example_objects prompts PREFIX / FILES ${prompts})

add_library(glassbox_resources INTERFACE)
target_link_libraries(glassbox_resources INTERFACE $<TARGET_OBJECTS:glassbox_example_objects> glassbox_example_objects)
