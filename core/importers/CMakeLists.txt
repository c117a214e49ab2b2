glassbox_layer(importers
    SOURCES bar_reader.cpp bar_rows.cpp calendar_file.cpp column_content.cpp columns.cpp date_text.cpp
            day_order.cpp decoder.cpp digits.cpp feed_clock.cpp fields.cpp header_names.cpp joining.cpp layout.cpp
            line_reader.cpp number_text.cpp ordering.cpp row_reader.cpp rows.cpp spacing.cpp survey.cpp table.cpp
            text_file.cpp text_stream.cpp tick_rows.cpp time_text.cpp vendors.cpp weekends.cpp zones.cpp
    USES glassbox::market
    PRIVATE Qt6::Core FastFloat::fast_float)
