target_sources(glassbox_ui PRIVATE
    data_picker.cpp design_layout.cpp design_session.cpp design_session_file.cpp design_session_proposal.cpp
    design_view.cpp draft_keeper.cpp equity_spark.cpp findings_panel.cpp history_dialog.cpp library_actions.cpp
    library_list.cpp playbook_document.cpp rerun_driver.cpp results_panel.cpp safety_bar.cpp trades_panel.cpp
    two_line_delegate.cpp)
