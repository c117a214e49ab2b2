#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/lint/checks.h"
#include "core/playbook/lint/truth.h"

namespace gb::playbook {
namespace {

bool closesByTimeout(const Playbook& playbook, std::size_t phase) {
    const auto& timeout = playbook.phases[phase].timeout;
    return timeout && (timeout->to == noPhase || playbook.timeoutCloses(*timeout));
}

/// For each phase: whether it, or one that a position can be carried on to, manages or closes positions.
std::vector<bool> findMinders(const Playbook& playbook) {
    std::vector<bool> minds(playbook.phases.size());
    const auto mindsThere = [&](std::size_t phase) { return phase == noPhase || minds[phase]; };
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t index = minds.size(); index-- > 0;) {
            const Phase& phase = playbook.phases[index];
            const auto passesOn = [&](const Transition& each) {
                return each.closes || each.lostAction || (each.entry() == nullptr && mindsThere(each.to));
            };
            const bool keptByTimeout =
                phase.timeout && (phase.timeout->to == noPhase ||
                                  (!playbook.timeoutCloses(*phase.timeout) &&
                                   (minds[phase.timeout->to] || closesByTimeout(playbook, phase.timeout->to))));
            if (!minds[index] &&
                (phase.managesTrades() || keptByTimeout || std::ranges::any_of(phase.transitions, passesOn))) {
                minds[index] = true;
                grew = true;
            }
        }
    }
    return minds;
}

struct PhaseChecker {
    const Playbook& playbook;
    const Flow& flow;
    document::Findings& findings;
    std::vector<bool> minders = findMinders(playbook);

    [[nodiscard]] bool looksAfterPosition(std::size_t index) const {
        return index == noPhase || minders[index] || closesByTimeout(playbook, index);
    }

    void checkWaysOut(std::size_t index) const {
        const Phase& phase = playbook.phases[index];
        const std::string name = inQuotes(phase.name);
        const auto deadEnd = [&](std::string cause, std::string remedy) {
            findings.warn(codes::deadEndPhase, phase.span, std::move(cause), std::move(remedy));
        };
        if (!phase.transitions.empty() && phase.evaluateOn.empty()) {
            deadEnd(Text::tr(R"("evaluate_on" of {0} is empty, so its transitions are never tried.)", name),
                    Text::tr("Name a timeframe in it."));
        } else if (phase.timeout) {
            return;
        } else if (phase.transitions.empty() && !phase.onTradeClosed) {
            deadEnd(Text::tr("Nothing leads out of the phase {0}, so the playbook stops there for good.", name),
                    Text::tr("Add a transition, a timeout or on_trade_closed."));
        } else if (flow.complete() && flow[index].flat &&
                   std::ranges::all_of(phase.transitions, [&](const Transition& each) {
                       return needsPosition(playbook, each.condition);
                   })) {
            deadEnd(
                Text::tr("Every way out of the phase {0} needs a position, but the playbook can be there without one.",
                         name),
                phase.onTradeClosed ? Text::tr("Add a timeout, or enter it only with open_trade.")
                                    : Text::tr("Add on_trade_closed, for when a stop or target ends the trade."));
        }
    }

    void checkTransition(std::size_t index, const Transition& transition) const {
        const actions::OpenTrade* entry = transition.entry();
        if (entry != nullptr && !entry->stop && !entry->riskPercent) {
            findings.warn(codes::noStopLoss, entry->span,
                          Text::tr("This order has no stop, so nothing at the broker limits its loss."),
                          Text::tr(R"(Add "sl".)"));
        }
        const bool carries = entry != nullptr ? Flow::holdsAfter(transition, false) == true
                                              : flow[index].holding && playbook.phases[index].managesTrades() &&
                                                    !transition.closes && !transition.lostAction;
        if (carries && !looksAfterPosition(transition.to)) {
            findings.warn(
                codes::unmanagedPosition, entry != nullptr ? entry->span : transition.span,
                Text::tr(
                    "This takes a position to the phase {0}, which neither manages it, closes it nor notices its end.",
                    inQuotes(playbook.phases[transition.to].name)),
                entry != nullptr ? Text::tr("Go to a phase with on_trade_closed, position_management or close_trade.")
                                 : Text::tr("Add close_trade to its actions."));
        }
    }

    void checkTimeout(const Timeout& timeout) const {
        if (timeout.to == noPhase || playbook.timeoutCloses(timeout)) {
            return;
        }
        const std::string to = inQuotes(playbook.phases[timeout.to].name);
        if (!timeout.close) {
            findings.warn(codes::timeoutKeepsPosition, timeout.span,
                          Text::tr("This timeout leaves an open position open, because {0} manages trades.", to),
                          Text::tr(R"(Say which you mean with "close": true or "close": false.)"));
        } else if (!looksAfterPosition(timeout.to)) {
            findings.warn(codes::timeoutKeepsPosition, timeout.span,
                          Text::tr("This timeout keeps an open position, but {0} does not look after it.", to),
                          Text::tr(R"(Set "close": true, or give that phase on_trade_closed.)"));
        }
    }
};

} // namespace

void checkPhases(const Playbook& playbook, const Flow& flow, document::Findings& findings) {
    const PhaseChecker checker{playbook, flow, findings};
    for (std::size_t index = 0; index < playbook.phases.size(); ++index) {
        const Phase& phase = playbook.phases[index];
        if (flow.complete() && !flow[index].visited) {
            findings.warn(codes::unreachablePhase, phase.span,
                          Text::tr("No path leads to the phase {0}.", inQuotes(phase.name)),
                          Text::tr("Add a transition to it, or remove it."));
        }
        checker.checkWaysOut(index);
        for (const Transition& transition : phase.transitions) {
            checker.checkTransition(index, transition);
        }
        if (phase.timeout && flow[index].holding) {
            checker.checkTimeout(*phase.timeout);
        }
    }
}

} // namespace gb::playbook
