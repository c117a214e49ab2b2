#pragma once

#include "core/live/prices.h"

namespace gb::live {

/// Puts the backtest's simulated broker where the terminal would be. It fills on ticks where there are any, and on
/// bars alone it fills exactly as a backtest does.
class PaperDealer {
public:
    /// It works on the record's `paper`, and adds to its `answers`.
    PaperDealer(InstanceRecord& record, Context& context) : record_(record), context_(context) {}

    /// `market` is the engine's, in the forming bar.
    void submit(const engine::Request& request, const engine::Market& market, const engine::Quote& quote);
    void onQuote(const engine::Market& market, const engine::Quote& quote, bool opensBar);
    void onBar(const engine::Market& market, const engine::BarRange& range);

private:
    template <typename Call>
    bool withBroker(Call call);

    InstanceRecord& record_;
    Context& context_;
};

} // namespace gb::live
