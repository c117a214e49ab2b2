target_sources(glassbox_playbook PRIVATE mirror.cpp phases.cpp reflection.cpp rename.cpp tree.cpp)
