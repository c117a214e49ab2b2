#pragma once

#include "core/workspace/data.h"
#include "core/workspace/files.h"

/// One symbol's bars or indicator values as CSV, written a piece at a time.
namespace gb::workspace {

struct TableRequest {
    DataRequest data;
    std::string timeframe;
};

/// `time,open,high,low,close,volume,spread`. Gives what was assumed or wrong in the data, as sentences.
Result<std::vector<std::string>> writeBars(const TableRequest& request, const TextSink& sink,
                                           const Progress& progress = {});

/// `time`, then each output; `params` are `name=value`. The last bar counts as closed.
Result<std::vector<std::string>> writeIndicator(const TableRequest& request, const std::string& name,
                                                const std::vector<std::string>& params, const TextSink& sink,
                                                const Progress& progress = {});

} // namespace gb::workspace
