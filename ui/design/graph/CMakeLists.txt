target_sources(glassbox_ui PRIVATE graph_edits.cpp graph_panel.cpp graph_words.cpp phase_name_box.cpp playbook_graph.cpp)
