#include "core/research/divergence.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"

namespace gb::research {
namespace {

namespace events = engine::events;
using document::Node;

struct Decision {
    UtcSeconds time = 0;
    std::string what;

    auto operator<=>(const Decision&) const = default;
};

/// An event without what may differ between two runs that decide alike: tickets, money and the names of rules.
struct Essence {
    const playbook::Playbook& playbook;
    const SymbolSpec& symbol;
    bool withPhases = false;

    template <typename Other>
    std::string operator()(const Other& /*event*/) const {
        return {};
    }
    std::string operator()(const events::EntryRefused& refused) const {
        return fmt::format("refused {} {}", nameOf(refused.order.side), refused.refusal.code);
    }
    std::string operator()(const events::OrderPlaced& placed) const { return "placed " + order(placed.order); }
    std::string operator()(const events::OrderEnded& /*ended*/) const { return "ended"; }
    std::string operator()(const events::PositionOpened& opened) const { return "opened " + order(opened.order); }
    std::string operator()(const events::LevelsChanged& changed) const { return "levels " + levels(changed.levels); }
    std::string operator()(const events::PartClosed& part) const {
        return fmt::format("part {} {}", symbol.toLots(part.lots), symbol.toPrice(part.price));
    }
    std::string operator()(const events::TradeClosed& closed) const {
        return fmt::format("closed {} {}", nameOf(closed.trade.exitReason), closed.trade.exitPrice(symbol));
    }
    std::string operator()(const events::ExitAttempted& attempt) const { return attempt.blockedBy ? "held" : ""; }
    std::string operator()(const events::PhaseChanged& moved) const {
        return withPhases ? "phase " + playbook.phases[moved.to].name : "";
    }

    [[nodiscard]] std::string levels(const engine::Levels& both) const {
        return fmt::format("{} {}", symbol.toPrice(both.stop.value_or(0)), symbol.toPrice(both.target.value_or(0)));
    }
    [[nodiscard]] std::string order(const engine::Order& asked) const {
        return fmt::format("{} {} {} {}", nameOf(asked.side), symbol.toLots(asked.lots), symbol.toPrice(asked.price),
                           levels(asked.levels));
    }
};

class DecisionRecorder final : public engine::Recorder {
public:
    DecisionRecorder(const ComparedRun& run, const Divergence& scope) : run_(run), scope_(scope) {}

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true}; }

    void record(const engine::Event& event) override {
        if (!event.instance || event.time < scope_.from || event.time > scope_.until || ended_) {
            return;
        }
        const auto* closed = std::get_if<events::TradeClosed>(&event.what);
        const bool isLastTick = event.tick + 1 == run_.transcript.ticker().tickCount();
        ended_ = (closed != nullptr && closed->trade.exitReason == engine::ExitReason::EndOfData) ||
                 (isLastTick && std::holds_alternative<events::OrderEnded>(event.what));
        const SymbolSpec& symbol = run_.symbols[event.symbol];
        const std::string what = std::visit(Essence{run_.playbook, symbol, scope_.phasesCompared}, event.what);
        if (!what.empty() && !ended_) {
            decisions.push_back({event.time, run_.symbols.size() > 1 ? symbol.name + ' ' + what : what});
        }
    }

    std::vector<Decision> decisions;

private:
    const ComparedRun& run_;
    const Divergence& scope_;
    bool ended_ = false;
};

std::set<std::string> phaseNames(const playbook::Playbook& playbook) {
    std::set<std::string> names;
    for (const playbook::Phase& phase : playbook.phases) {
        names.insert(phase.name);
    }
    return names;
}

std::string brief(const Node* node) {
    if (node == nullptr) {
        return Text::tr("nothing");
    }
    if (node->is(Node::Kind::Object) || node->is(Node::Kind::Array)) {
        return node->is(Node::Kind::Object) ? "{…}" : "[…]";
    }
    return node->is(Node::Kind::String) ? document::jsonString(node->text) : node->text;
}

void compare(const Node* a, const Node* b, const std::string& pointer, std::vector<std::string>& found) {
    const auto bothAre = [&](Node::Kind kind) { return a != nullptr && b != nullptr && a->is(kind) && b->is(kind); };
    if (bothAre(Node::Kind::Object)) {
        for (const Node& member : a->children) {
            compare(&member, b->find(member.key), pointer + '/' + member.key, found);
        }
        for (const Node& member : b->children) {
            if (a->find(member.key) == nullptr) {
                compare(nullptr, &member, pointer + '/' + member.key, found);
            }
        }
    } else if (bothAre(Node::Kind::Array)) {
        for (std::size_t index = 0; index < std::max(a->children.size(), b->children.size()); ++index) {
            const auto item = [&](const Node* array) {
                return index < array->children.size() ? &array->children[index] : nullptr;
            };
            compare(item(a), item(b), fmt::format("{}/{}", pointer, index), found);
        }
    } else if (bothAre(Node::Kind::Number) ? a->number != b->number : brief(a) != brief(b)) {
        found.push_back(fmt::format("{}: {} → {}", pointer, brief(a), brief(b)));
    }
}

} // namespace

Result<Divergence> firstDivergence(const ComparedRun& a, const ComparedRun& b, const Progress& progress) {
    const std::vector<UtcSeconds>& timesOfA = a.transcript.ticker().times;
    const std::vector<UtcSeconds>& timesOfB = b.transcript.ticker().times;
    Divergence divergence{std::max(timesOfA.front(), timesOfB.front()), std::min(timesOfA.back(), timesOfB.back()),
                          phaseNames(a.playbook) == phaseNames(b.playbook)};
    DecisionRecorder ofA(a, divergence);
    DecisionRecorder ofB(b, divergence);
    if (!a.transcript.replayChanges(ofA, progress.part(0, 0.5)) ||
        !b.transcript.replayChanges(ofB, progress.part(0.5, 1))) {
        return cancelled();
    }
    // The order of symbols within a tick is no decision.
    std::ranges::sort(ofA.decisions);
    std::ranges::sort(ofB.decisions);
    const auto [inA, inB] = std::ranges::mismatch(ofA.decisions, ofB.decisions);
    if (inA != ofA.decisions.end()) {
        divergence.time = inA->time;
    }
    if (inB != ofB.decisions.end()) {
        divergence.time = std::min(divergence.time.value_or(inB->time), inB->time);
    }
    return divergence;
}

std::vector<std::string> differencesBetween(const Node& a, const Node& b) {
    std::vector<std::string> found;
    compare(&a, &b, "", found);
    return found;
}

} // namespace gb::research
