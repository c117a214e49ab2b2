target_sources(glassbox_ui PRIVATE
    action_forms.cpp choice_fields.cpp condition_form.cpp form.cpp form_pane.cpp inspector.cpp lists.cpp
    phase_pages.cpp playbook_pages.cpp section.cpp text_box.cpp text_fields.cpp)
