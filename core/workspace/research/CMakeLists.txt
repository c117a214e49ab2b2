target_sources(glassbox_workspace PRIVATE study.cpp study_exports.cpp sweep_file.cpp variants.cpp)
