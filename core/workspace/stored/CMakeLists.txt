target_sources(glassbox_workspace PRIVATE drawings.cpp journal.cpp journal_csv.cpp journal_filter.cpp journal_json.cpp
               kept_runs.cpp library.cpp)
target_link_libraries(glassbox_workspace PUBLIC glassbox::journal PRIVATE glassbox::store)
