#pragma once

#include "core/live/prices.h"
#include "core/live/warm_up.h"

#include <set>

namespace gb::live {

/// The broker's symbols as far as they are needed: their names, their quotes, and for some their bars.
class Symbols {
public:
    /// By the broker's names. The watchlist, the charts and the alerts are added to these.
    struct Needs {
        std::set<std::string> traded; ///< They are warm already.
        std::set<std::string> warm;
        std::set<std::string> quoted;
    };

    Symbols(Link& link, Context& context) : link_(link), context_(context) {}

    void restore(std::map<std::string, SymbolRecord> stored);
    void useNames(SymbolNames names);
    void show(std::vector<std::pair<std::string, Timeframe>> charts);

    /// Asks, subscribes and warms up, as far as that can be done now.
    void work(Needs needs);
    void take(const Reply& reply);
    void take(const PriceTick& tick);

    /// Whether names can be matched and history read.
    [[nodiscard]] bool isReady() const;
    /// Only while it is ready.
    [[nodiscard]] const Result<std::string>& brokerName(const std::string& wanted) const;
    /// False while it has to wait.
    Result<bool> warm(const std::string& symbol);

    /// Null until it is warm.
    [[nodiscard]] Prices* find(const std::string& symbol);
    [[nodiscard]] const Prices& at(const std::string& symbol) const { return prices_.at(symbol); }
    /// Of a symbol that is needed; else an empty one.
    [[nodiscard]] QuoteStatus quote(const std::string& symbol) const;
    /// The same, by the user's name for it.
    [[nodiscard]] QuoteStatus quoteOfAsked(const std::string& asked) const;
    /// Fills in the names, quotes and charts.
    void describe(Status& status) const;

private:
    struct Followed {
        enum class Stream : std::uint8_t { None, Ticks, Bars };

        Stream stream = Stream::None;
        std::shared_ptr<const SymbolInfo> info;
        UtcMillis askAt = 0;
        PriceTick tick;
        std::string problem;
    };
    struct Chart {
        std::string symbol;
        Timeframe timeframe = Timeframe::M1;
        std::size_t closedCount = 0;
        std::shared_ptr<const Bars> closed;
    };

    [[nodiscard]] bool isInRightZone() const;
    void askNames();
    void warmNext(const std::vector<std::string>& inOrder);
    void follow(const std::string& symbol, bool traded);
    void takeInfo(SymbolInfo info);
    [[nodiscard]] ChartStatus statusOf(Chart& chart) const;

    Link& link_;
    Context& context_;
    std::map<std::string, Prices> prices_;
    std::map<std::string, WarmUp> warmUps_;
    std::map<std::string, Followed> followed_;
    std::map<QueryId, std::string> subscribing_;
    mutable std::vector<Chart> charts_; ///< Their candles are copied as they are asked for.
    std::shared_ptr<const ZoneClock> clock_ = std::make_shared<const ZoneClock>(context_.settings.clock);

    SymbolNames names_;
    std::shared_ptr<const std::vector<std::string>> offered_;
    mutable std::map<std::string, Result<std::string>> matched_;
    std::optional<QueryId> namesQuery_;
    UtcMillis askNamesAt_ = 0;
};

} // namespace gb::live
