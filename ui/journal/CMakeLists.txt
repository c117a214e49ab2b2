target_sources(glassbox_ui PRIVATE
    annotation_editor.cpp calendar.cpp entry_chart.cpp entry_scene.cpp filter_bar.cpp journal_layout.cpp
    journal_view.cpp pages.cpp tables.cpp totals.cpp)
