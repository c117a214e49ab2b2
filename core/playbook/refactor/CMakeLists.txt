target_sources(glassbox_playbook PRIVATE phases.cpp rename.cpp tree.cpp)
