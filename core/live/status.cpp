#include "core/live/status.h"

namespace gb::live {

std::vector<std::string> Status::held() const {
    std::vector<std::string> symbols;
    for (const HoldingStatus& holding : holdings) {
        if (holding.owner != HoldingStatus::Owner::Foreign) {
            symbols.push_back(holding.symbol);
        }
    }
    for (const InstanceStatus& instance : instances) {
        const bool followsSignal = !paper && instance.autonomy == playbook::Autonomy::SignalOnly;
        if (instance.order && (instance.proposal != 0 || followsSignal)) {
            symbols.push_back(instance.symbol.name);
        }
    }
    return symbols;
}

const QuoteStatus* Status::findQuote(std::string_view symbol) const {
    auto found = std::ranges::find(quotes, symbol, &QuoteStatus::symbol);
    found = found == quotes.end() ? std::ranges::find(quotes, symbol, &QuoteStatus::asked) : found;
    return found == quotes.end() || symbol.empty() ? nullptr : &*found;
}

const HoldingStatus* Status::findHolding(HoldingId id) const {
    const auto found = std::ranges::find(holdings, id, &HoldingStatus::id);
    return found == holdings.end() ? nullptr : &*found;
}

} // namespace gb::live
