target_sources(glassbox_playbook PRIVATE
    declared.cpp expression_help.cpp hints.cpp meanings.cpp outline.cpp shape.cpp source_help.cpp)
