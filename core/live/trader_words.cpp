#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/trader.h"
#include "core/research/narration.h"

// What a trader tells the user.
namespace gb::live {

namespace events = engine::events;

void Trader::tell(Notice::Level level, std::string text) {
    context_.tell(level, std::move(text), team_.playbook->id, record_.symbol);
}

void Trader::record(const engine::Event& event) {
    const auto* received = std::get_if<events::InputReceived>(&event.what);
    const auto* answer = received != nullptr ? std::get_if<engine::Answer>(&received->input.what) : nullptr;
    if (const auto* refused = answer != nullptr ? std::get_if<engine::Answer::Refused>(&answer->what) : nullptr) {
        // An exit is refused again and again while the market is closed.
        if (std::exchange(lastRefusal_, refused->reason) != refused->reason || answer->request == answer->ticket) {
            tell(Notice::Level::Alert, Text::tr("Not carried out: {0}", refused->reason));
        }
        return;
    }
    if (answer != nullptr) {
        lastRefusal_.clear();
    }
    std::string sentence = research::narrate(event, *team_.playbook, prices_.spec());
    if (sentence.empty()) {
        return;
    }
    const bool isSignal = team_.autonomy == playbook::Autonomy::SignalOnly &&
                          (std::holds_alternative<events::LevelsChanged>(event.what) ||
                           std::holds_alternative<events::PartClosed>(event.what) ||
                           std::holds_alternative<events::TradeClosed>(event.what) ||
                           std::holds_alternative<events::OrderEnded>(event.what));
    const bool alerts = isSignal || std::holds_alternative<events::Halted>(event.what);
    tell(alerts ? Notice::Level::Alert : Notice::Level::Info,
         isSignal ? Text::tr("Signal: {0}", sentence) : std::move(sentence));
}

/// The rules that held for its latest entry.
std::string Trader::reasons() const {
    const journal::Entry& signal = follower_->memory().ordered;
    std::vector<std::string> held;
    for (std::size_t index = 0; signal.setup && index < signal.checks.size(); ++index) {
        const journal::Rule& rule = signal.setup->rules[index];
        if (const journal::Check& check = signal.checks[index]; check.passed) {
            held.push_back(fmt::format("{} ({:g} {} {:g})", rule.description.empty() ? rule.text() : rule.description,
                                       check.left, rule.comparison, check.right));
        }
    }
    return Text::tr("Because: {0}.", joined(held, "; "));
}

InstanceStatus Trader::status() const {
    InstanceStatus status{team_.playbook->id, team_.playbook->file, prices_.spec(), team_.autonomy,
                          saved().machine.place};
    engine::State shared = state();
    shared.ledgers.front() = team_.ledger;
    const auto halt = shared.halt(0);
    status.obstacle = halt ? halt->code : obstacle(false);
    if (const auto& holding = instance().holding) {
        status.order = holding->order;
        status.order->origin = {}; // It points into the playbook.
        status.isOpen = holding->stage == engine::Holding::Stage::Open;
        shared.market.open(0, prices_.latest());
        status.profit = shared.floatingProfit(instance());
    }
    if (record_.proposal) {
        status.proposal = record_.proposal->number;
        status.proposalExpires = record_.proposal->expires;
    }
    return status;
}

} // namespace gb::live
