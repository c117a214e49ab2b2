target_sources(glassbox_ui PRIVATE analysis_page.cpp compare_page.cpp luck_page.cpp numbers_form.cpp research_view.cpp
               sweep_map.cpp sweep_page.cpp walk_page.cpp)
