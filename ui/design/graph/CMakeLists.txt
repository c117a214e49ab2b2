target_sources(glassbox_ui PRIVATE graph_edits.cpp graph_panel.cpp phase_name_box.cpp)
