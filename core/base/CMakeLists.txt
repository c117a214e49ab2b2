glassbox_layer(base SOURCES problem.cpp strings.cpp text.cpp USES fmt::fmt tl::expected PRIVATE FastFloat::fast_float)
