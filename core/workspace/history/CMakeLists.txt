target_sources(glassbox_workspace PRIVATE
    history_file.cpp history_json.cpp inspection.cpp merging.cpp store.cpp stored_data.cpp)
# The JSON header is slow to optimise, and this writes a few lines.
set_source_files_properties(history_json.cpp TARGET_DIRECTORY glassbox_workspace PROPERTIES COMPILE_OPTIONS -O0)
