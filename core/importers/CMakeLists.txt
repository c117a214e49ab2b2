glassbox_layer(importers
    SOURCES bar_reader.cpp columns.cpp day_order.cpp decoder.cpp digits.cpp feed_clock.cpp fields.cpp joining.cpp
            layout.cpp line_reader.cpp number_text.cpp ordering.cpp rows.cpp spacing.cpp text_file.cpp text_stream.cpp
            time_text.cpp zones.cpp
            calendar_file.cpp
    USES glassbox::market
    PRIVATE Qt6::Core FastFloat::fast_float)
