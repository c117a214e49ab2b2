glassbox_layer(playbook
    SOURCES
        playbook.cpp load.cpp reading.cpp read_actions.cpp read_conditions.cpp read_declarations.cpp read_phases.cpp
        lint/lint.cpp lint/flow.cpp lint/truth.cpp lint/check_conditions.cpp lint/check_hold_rules.cpp
        lint/check_phases.cpp lint/check_units.cpp lint/check_use.cpp
        binding.cpp evaluation.cpp holds.cpp machine.cpp management.cpp memento.cpp plan.cpp screen.cpp
    USES glassbox::engine glassbox::expr glassbox::document)

add_subdirectory(assist)
add_subdirectory(refactor)
