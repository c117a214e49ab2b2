# The Linux side of `./dev cross-check`. mingw/ builds the driver for Windows; it is here so that it keeps compiling.
add_executable(glassbox_pack_run pack_run.cpp)
target_link_libraries(glassbox_pack_run PRIVATE glassbox::workspace glassbox::importers)
add_executable(glassbox_driver driver.cpp)
add_library(glassbox_without_yaml OBJECT without_yaml.cpp)
target_link_libraries(glassbox_without_yaml PRIVATE glassbox::document)
target_link_libraries(glassbox_driver PRIVATE glassbox::workspace glassbox::console)
set_target_properties(glassbox_pack_run glassbox_driver PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
