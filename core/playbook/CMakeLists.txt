glassbox_layer(playbook
    SOURCES
        playbook.cpp load.cpp reading.cpp read_actions.cpp read_conditions.cpp read_declarations.cpp read_phases.cpp
        lint.cpp
        binding.cpp evaluation.cpp holds.cpp machine.cpp management.cpp plan.cpp
    USES glassbox::engine glassbox::expr glassbox::document)
