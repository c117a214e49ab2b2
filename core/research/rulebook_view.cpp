#include "core/research/rulebook_view.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/engine/gate.h"
#include "core/research/conversation/dealing.h"
#include "core/research/narration.h"
#include "core/rulebook/changes.h"
#include "core/rulebook/check_words.h"
#include "core/rulebook/words.h"
#include "core/sim/wording.h"

namespace gb::research {
namespace {

using engine::Side;
using rulebook::Model;

void markFailed(Checklist& checks, const engine::Refusal& refusal) {
    const auto own = std::ranges::find(checks, refusal.code, [](const auto& check) { return check.facts.code; });
    (own == checks.end() ? checks.emplace_back() : *own) = {refusal, false};
}

void addChecklist(const Checklist& checks, const SymbolSpec& symbol, Why::Check& card) {
    for (const rulebook::Check& check : checks) {
        card.lines.push_back({accountFor(check, symbol)});
    }
}

void addStory(const rulebook::Setup& setup, const rulebook::Rulebook& rules, const SymbolSpec& symbol,
              Why::Check& card) {
    card.title = Text::tr(setup.side == Side::Buy ? Text::trLater("{0}: buy setup") : Text::trLater("{0}: sell setup"),
                          labelOf(setup.model));
    for (std::string& sentence : storyOf(setup, rules, symbol)) {
        card.lines.push_back({{.passed = true, .description = std::move(sentence)}});
    }
}

/// The entry's checklist, after the story of its setup if a model found it.
Why::Check entryCard(const RulebookView& view, const RulebookView::Entry& entry) {
    Why::Check card{Text::tr("The rulebook's checklist"),
                    entry.approved ? Why::Check::Verdict::Passed : Why::Check::Verdict::Stopped,
                    entry.approved ? Text::tr("Approved") : Text::tr("Refused")};
    if (const rulebook::Setup* setup = view.reading->setupBehind(entry.order, view.cursor.quote.time)) {
        addStory(*setup, view.rules(), view.symbol(), card);
    }
    addChecklist(entry.checks, view.symbol(), card);
    return card;
}

Checklist checklistOf(const engine::State& state, const engine::Instance& instance, const engine::Order& order,
                      const engine::Refusal* refusal) {
    Checklist checks = rulebook::Referee::of(state)->checklist(order, instance, state);
    if (refusal == nullptr) {
        return checks;
    }
    // A playbook's order may be a reversal, or have a lot that is yet to be capped, so only a model's is asked again.
    if (modelOf(state, instance)) {
        for (const engine::Refusal& each :
             engine::Gate::objections(order, engine::Replaces::Nothing, instance, state)) {
            markFailed(checks, each);
        }
    }
    markFailed(checks, *refusal);
    return checks;
}

} // namespace

std::optional<RulebookView::Entry> entryIn(const engine::Event& event, const engine::State& state) {
    const auto* refused = std::get_if<engine::events::EntryRefused>(&event.what);
    const engine::Order* order = refused != nullptr ? &refused->order : entrySentIn(event);
    if (order == nullptr || !event.instance || !state.overseer) {
        return std::nullopt;
    }
    return RulebookView::Entry{
        *order, refused == nullptr,
        checklistOf(state, state.instances[*event.instance], *order, refused != nullptr ? &refused->refusal : nullptr)};
}

RuleAccount accountFor(const rulebook::Check& check, const SymbolSpec& symbol) {
    const std::string demand = rulebook::demandOf(check.facts.code);
    return {check.passed, demand.empty() ? sim::refusalLabel(check.facts.code) : demand,
            check.passed ? rulebook::passSentence(check.facts) : sim::refusalSentence(check.facts, symbol)};
}

std::string linesOf(const Checklist& checks, const SymbolSpec& symbol) {
    std::vector<std::string> lines;
    for (const bool passed : {false, true}) {
        for (const rulebook::Check& check : checks) {
            if (check.passed == passed) {
                lines.push_back(lineFor(accountFor(check, symbol)));
            }
        }
    }
    return joined(lines, "\n");
}

std::optional<Model> modelOf(const engine::State& state, const engine::Instance& instance) {
    const rulebook::Referee* referee = rulebook::Referee::of(state);
    return referee == nullptr || referee->seats().empty()
               ? std::nullopt
               : std::optional(referee->seats()[&instance - state.instances.data()]);
}

std::string labelOf(Model model) {
    return rulebook::sessionLabel(nameOf(model));
}

RulebookView RulebookView::of(const engine::State& state, std::size_t symbol) {
    const rulebook::Referee& referee = *rulebook::Referee::of(state);
    RulebookView view{&referee.reading(symbol), state.market.cursor(symbol), referee.conditions(symbol, state)};
    for (const engine::Instance& instance : state.instances) {
        view.seats.push_back(modelOf(state, instance));
    }
    return view;
}

bool RulebookView::isGo() const {
    return std::ranges::all_of(conditions, &rulebook::Check::passed);
}

std::string RulebookView::context() const {
    const UtcSeconds now = cursor.quote.time;
    std::vector<std::string> parts{
        Text::tr("{0} in New York", rulebook::clockText(rulebook::minuteOn(rules().newYork, now))),
        Text::tr("session: {0}", rulebook::sessionLabel(hoursAt(rules(), now).session)), isGo() ? "GO" : "NO-GO"};
    if (tradesAlone()) {
        parts.push_back(Text::tr("bias {0}", labelOf(reading->bias(cursor))));
    }
    return joined(parts, " · ");
}

std::string RulebookView::levels() const {
    std::vector<std::string> parts;
    for (const rulebook::Level& level : reading->levels(cursor)) {
        parts.push_back(labelOf(level.kind) + ' ' + OrderWords{symbol()}.price(level.price));
    }
    return joined(parts, " · ");
}

std::vector<RuleAccount> RulebookView::misses(Model model) const {
    std::vector<RuleAccount> sides;
    for (const Side side : {Side::Buy, Side::Sell}) {
        const auto isOwn = [&](const rulebook::Setup& setup) { return setup.model == model && setup.side == side; };
        if (std::ranges::none_of(reading->newSetups(cursor), isOwn)) {
            const auto miss =
                reading->scannerAt(cursor).missAt(reading->closedEntryBar(cursor).value_or(0), model, side);
            sides.push_back(
                {false, side == Side::Buy ? Text::tr("Buy") : Text::tr("Sell"), sentenceFor(miss, rules(), symbol())});
        }
    }
    return sides;
}

std::vector<std::string> RulebookView::changes() const {
    const rulebook::Regime& regime = reading->regime();
    const std::size_t version = regime.versionAt(cursor.quote.time);
    return version == 0 ? std::vector<std::string>() : changesBetween(*regime.versions[version - 1].rulebook, rules());
}

std::string RulebookView::quietHeadline() const {
    return !scanned() ? Text::tr("Waiting for a close of {0}", nameOf(rules().entryTimeframe))
           : reading->scannerAt(cursor).models().empty() ? Text::tr("No model is enabled")
                                                         : Text::tr("No setup");
}

std::vector<Why::Check> RulebookView::checks() const {
    using Verdict = Why::Check::Verdict;
    std::vector<Why::Check> cards;
    cards.reserve(entries.size());
    for (const Entry& entry : entries) {
        cards.push_back(entryCard(*this, entry));
    }
    for (const Model model : scanned() ? reading->scannerAt(cursor).models() : std::vector<Model>()) {
        if (std::vector<RuleAccount> sides = misses(model); sides.size() == 2) {
            cards.push_back({labelOf(model), Verdict::Failed, Text::tr("No setup"), {{sides[0]}, {sides[1]}}});
        }
    }
    if (entries.empty()) {
        cards.push_back({Text::tr("The rulebook's environment"), isGo() ? Verdict::Passed : Verdict::Failed,
                         isGo() ? "GO" : "NO-GO"});
        addChecklist(conditions, symbol(), cards.back());
    }
    if (tradesAlone()) {
        const rulebook::Bias bias = reading->bias(cursor);
        cards.push_back({Text::tr("Bias"),
                         bias.side ? Verdict::Passed : Verdict::Failed,
                         labelOf(bias),
                         {{{bias.side.has_value(), reasonsFor(bias, rules().bias)}}}});
    }
    return cards;
}

std::optional<Why::Check> RulebookView::setupOfFill(const engine::Order& order) const {
    // A gap can better the price, so the levels tell which setup it was.
    const auto isIts = [&](const rulebook::Setup& setup) {
        return nameOf(setup.model) == order.origin && setup.stop == order.levels.stop &&
               setup.target == order.levels.target;
    };
    if (std::ranges::any_of(reading->newSetups(cursor), isIts)) {
        return std::nullopt;
    }
    const rulebook::Regime& regime = reading->regime();
    for (std::size_t version = regime.versionAt(cursor.quote.time) + 1; version-- > 0;) {
        const std::vector<rulebook::Setup>& all = reading->scanner(version).setups();
        const rulebook::Rulebook& then = *regime.versions[version].rulebook;
        const UtcSeconds lastClosed = cursor.quote.time - secondsOf(then.entryTimeframe);
        const auto known = std::ranges::upper_bound(all, lastClosed, {}, &rulebook::Setup::time);
        if (const auto setup = std::find_if(std::reverse_iterator(known), all.rend(), isIts); setup != all.rend()) {
            Why::Check card{{}, Why::Check::Verdict::Passed, Text::tr("Approved")};
            addStory(*setup, then, symbol(), card);
            return card;
        }
    }
    return std::nullopt;
}

} // namespace gb::research
