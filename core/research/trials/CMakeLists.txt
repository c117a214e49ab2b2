target_sources(glassbox_research PRIVATE
    grid.cpp knobs.cpp lab.cpp monte_carlo.cpp parallel.cpp ranking.cpp rulebook_knobs.cpp score.cpp
    shared_columns.cpp walk_forward.cpp)
