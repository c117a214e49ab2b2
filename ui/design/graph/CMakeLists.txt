target_sources(glassbox_ui PRIVATE graph_words.cpp playbook_graph.cpp)
