target_sources(glassbox_workspace PRIVATE run_notes.cpp)
