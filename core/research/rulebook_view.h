#pragma once

#include "core/engine/state.h"
#include "core/research/why.h"
#include "core/rulebook/referee.h"

/// What a rulebook saw and decided at one tick, for the conversation and for Why.
namespace gb::research {

using Checklist = std::vector<rulebook::Check>;

RuleAccount accountFor(const rulebook::Check& check, const SymbolSpec& symbol);
/// One check a line, those that failed first.
std::string linesOf(const Checklist& checks, const SymbolSpec& symbol);

/// The model whose orders the instance holds. Nothing unless the run's rulebook trades alone.
std::optional<rulebook::Model> modelOf(const engine::State& state, const engine::Instance& instance);
/// "ICT 2022"
std::string labelOf(rulebook::Model model);

/// One symbol's tick. It points into the run's scenario.
struct RulebookView {
    struct Entry {
        engine::Order order;
        bool approved = false;
        Checklist checks;
    };

    const rulebook::Reading* reading = nullptr;
    engine::Cursor cursor;
    Checklist conditions; ///< The hours, the news and the day's loss.
    std::vector<Entry> entries;
    std::vector<std::optional<rulebook::Model>> seats; ///< By instance.

    /// Without its entries. To be asked once the tick has opened, of a state under a rulebook.
    static RulebookView of(const engine::State& state, std::size_t symbol);

    [[nodiscard]] const rulebook::Rulebook& rules() const { return reading->regime().at(cursor.quote.time); }
    [[nodiscard]] const SymbolSpec& symbol() const { return reading->history().symbol; }
    [[nodiscard]] bool tradesAlone() const { return reading->regime().tradesAlone; }
    /// Whether the models looked for setups.
    [[nodiscard]] bool scanned() const { return tradesAlone() && reading->closedEntryBar(cursor); }
    [[nodiscard]] bool isGo() const;
    /// "09:35 in New York · session: New York · GO · bias bullish, 0.60"
    [[nodiscard]] std::string context() const;
    /// "previous day's high 2650.10 · …"
    [[nodiscard]] std::string levels() const;
    /// What the model lacked on each side that had no setup. Only if it `scanned`.
    [[nodiscard]] std::vector<RuleAccount> misses(rulebook::Model model) const;
    /// The keys in which the rules differ from the version before them.
    [[nodiscard]] std::vector<std::string> changes() const;

    /// The headline of a tick at which no order changed.
    [[nodiscard]] std::string quietHeadline() const;
    [[nodiscard]] std::vector<Why::Check> checks() const;
    /// The story of the setup whose order has filled, if that was placed at an earlier tick.
    [[nodiscard]] std::optional<Why::Check> setupOfFill(const engine::Order& order) const;
};

/// The entry that the event refuses or sends, with every check. To be asked as it happens. Nothing without a rulebook.
std::optional<RulebookView::Entry> entryIn(const engine::Event& event, const engine::State& state);

} // namespace gb::research
