target_sources(glassbox_ui PRIVATE rulebook_forms.cpp rulebook_overview.cpp rulebook_page.cpp)
