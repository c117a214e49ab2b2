target_sources(glassbox_workspace PRIVATE drafts.cpp editing.cpp line_diff.cpp rerun.cpp rulebook_help.cpp)
