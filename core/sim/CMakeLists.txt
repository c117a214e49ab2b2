glassbox_layer(sim
    SOURCES caveats.cpp conversion.cpp distributions.cpp hold_figures.cpp metrics.cpp recording.cpp replay.cpp report.cpp
            loss_limits.cpp models.cpp run.cpp scenario.cpp simulated_broker.cpp
            timeline.cpp wording.cpp
    USES glassbox::playbook glassbox::rulebook)
