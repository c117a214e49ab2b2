target_sources(glassbox_ui PRIVATE data_view.cpp import_dialog.cpp pages.cpp price_preview.cpp reading_form.cpp
               spec_form.cpp)
