target_sources(glassbox_ui PRIVATE
    drawing_book.cpp drawing_editor.cpp drawing_shapes.cpp drawing_tools.cpp graph_words.cpp playbook_graph.cpp
    report_plots.cpp)
