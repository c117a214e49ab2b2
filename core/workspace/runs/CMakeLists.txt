target_sources(glassbox_workspace PRIVATE
    coding.cpp comparison.cpp conversation.cpp envelope.cpp log.cpp market_coding.cpp run_file.cpp run_notes.cpp)
