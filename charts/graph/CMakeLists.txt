target_sources(glassbox_charts PRIVATE graph_editor.cpp graph_picture.cpp layout.cpp phase_graph.cpp phase_graph_input.cpp
                                       placement.cpp router.cpp)
