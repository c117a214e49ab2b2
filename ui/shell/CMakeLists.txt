target_sources(glassbox_ui PRIVATE file_watch.cpp job_bar.cpp panel_title.cpp preferences.cpp view.cpp zone_picker.cpp)
