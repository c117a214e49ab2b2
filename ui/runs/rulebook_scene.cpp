#include "ui/runs/rulebook_scene.h"

#include "charts/rulebook_marks.h"
#include "core/rulebook/environment.h"
#include "core/rulebook/regime.h"
#include "core/rulebook/words.h"
#include "core/sim/wording.h"
#include "core/workspace/scenery.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace gb::ui {
namespace {

using rulebook::Scenery;

QString withCapital(const std::string& words) {
    const QString text = toQt(words);
    return text.left(1).toUpper() + text.mid(1);
}

/// Draws and tells one symbol's setups on demand.
struct SetupTeller {
    std::vector<Scenery::Proposal> proposals;
    std::shared_ptr<const rulebook::Regime> regime;
    std::shared_ptr<const History> history;

    [[nodiscard]] static QString titleOf(const rulebook::Setup& setup) {
        return (setup.side == engine::Side::Buy ? tr("%1 buy") : tr("%1 sell"))
            .arg(toQt(rulebook::sessionLabel(nameOf(setup.model))));
    }

    /// The base bars of the entry candle that opens at this time, or the slower bar that holds it.
    [[nodiscard]] charts::SetupPart candleAt(UtcSeconds time, Timeframe timeframe) const {
        const Bars& bars = history->bars;
        const std::size_t first = std::min(bars.firstAtOrAfter(time + 1 - secondsOf(bars.timeframe)), bars.size() - 1);
        const std::size_t count = std::max(bars.firstAtOrAfter(time + secondsOf(timeframe)), first + 1) - first;
        return {charts::SetupPart::Kind::Displacement,
                {bars.time[first], std::ranges::max(std::span(bars.high).subspan(first, count))},
                {bars.time[first + count - 1], std::ranges::min(std::span(bars.low).subspan(first, count))},
                SetupTeller::tr("Displacement")};
    }

    [[nodiscard]] std::vector<charts::SetupPart> partsOf(std::size_t id) const {
        using Kind = charts::SetupPart::Kind;
        const Scenery::Proposal& proposal = proposals[id];
        const rulebook::Setup& setup = proposal.setup;
        std::vector<charts::SetupPart> parts;
        const auto add = [&](Kind kind, rulebook::Point from, rulebook::Point to, const QString& name) {
            parts.push_back({kind,
                             {from.time, history->symbol.toPrice(from.price)},
                             {to.time, history->symbol.toPrice(to.price)},
                             name});
        };
        if (const auto& sweep = setup.sweep) {
            const rulebook::Liquidity& pool = sweep->liquidity;
            add(Kind::Sweep, {pool.since, pool.price}, {sweep->reclaimed, pool.price},
                tr("Swept the %1").arg(toQt(labelOf(pool.kind))));
        }
        if (const auto& shift = setup.shift) {
            add(Kind::Shift, shift->swing, {shift->time, shift->swing.price}, tr("Shift"));
        }
        if (const auto& gap = setup.gap) {
            add(Kind::Gap, {gap->from, gap->top}, {gap->time, gap->bottom}, tr("Gap"));
        }
        if (const auto& leg = setup.leg) {
            add(Kind::Leg, leg->from, leg->to, tr("Leg"));
        }
        if (const auto& push = setup.displacement) {
            parts.push_back(candleAt(push->time, regime->at(proposal.time).entryTimeframe));
        }
        const auto addLevel = [&](Kind kind, Ticks price, const QString& name) {
            add(kind, {proposal.time, price}, {proposal.time, price}, name);
        };
        addLevel(Kind::Entry, setup.entry, proposal.refusal ? tr("%1, refused").arg(titleOf(setup)) : titleOf(setup));
        addLevel(Kind::Stop, setup.stop, tr("Stop"));
        addLevel(Kind::Target, setup.target, tr("Target"));
        return parts;
    }

    [[nodiscard]] QString storyOf(std::size_t id) const {
        const Scenery::Proposal& proposal = proposals[id];
        QStringList lines{tr("%1, on New York's clock").arg(titleOf(proposal.setup))};
        for (const std::string& step : rulebook::storyOf(proposal.setup, regime->at(proposal.time), history->symbol)) {
            lines.append(toQt(step));
        }
        if (proposal.refusal) {
            lines.append(tr("Refused. %1").arg(toQt(sim::refusalSentence(*proposal.refusal, history->symbol))));
        }
        return lines.join(u'\n');
    }

    Q_DECLARE_TR_FUNCTIONS(SetupTeller)
};

} // namespace

std::shared_ptr<const charts::RulebookMarks> marksOf(Scenery scenery,
                                                     const std::shared_ptr<const rulebook::Regime>& regime,
                                                     const std::shared_ptr<const History>& history,
                                                     std::span<const engine::Trade> trades) {
    const auto marks = std::make_shared<charts::RulebookMarks>();
    for (const Scenery::Window& window : scenery.windows) {
        marks->windows.push_back({window.from, window.until, toQt(rulebook::sessionLabel(window.name)), window.allowed,
                                  window.name == rulebook::silverBulletSession});
    }
    for (const Scenery::Blackout& news : scenery.news) {
        marks->news.push_back({news.from, news.until, news.event->time,
                               toQt(news.event->currency + ' ' + news.event->title).simplified().left(120)});
    }
    for (const rulebook::Level& level : scenery.levels) {
        marks->levels.push_back(
            {level.from, level.until, history->symbol.toPrice(level.price), withCapital(labelOf(level.kind))});
    }
    std::map<engine::Ticket, std::size_t> tradeOfTicket;
    for (std::size_t index = 0; index < trades.size(); ++index) {
        tradeOfTicket[trades[index].ticket] = index;
    }
    for (const Scenery::Proposal& proposal : scenery.setups) {
        charts::SetupMark mark{
            .id = marks->setups.size(), .from = proposal.time, .buy = proposal.setup.side == engine::Side::Buy};
        if (!proposal.refusal) {
            mark.orderEnd = proposal.orderUntil.value_or(std::numeric_limits<UtcSeconds>::max());
        }
        if (const auto trade = tradeOfTicket.find(proposal.ticket); proposal.filled && trade != tradeOfTicket.end()) {
            mark.trade = trade->second;
        }
        marks->setups.push_back(mark);
    }
    const auto teller = std::make_shared<const SetupTeller>(SetupTeller{std::move(scenery.setups), regime, history});
    marks->partsOf = [teller](std::size_t id) { return teller->partsOf(id); };
    marks->storyOf = [teller](std::size_t id) { return teller->storyOf(id); };
    return marks;
}

Result<void> addRulebook(charts::Scene& scene, const workspace::Backtest& run, std::size_t symbol,
                         const Progress& progress) {
    if (run.rules->tradesAlone) {
        scene.phaseChanges.clear();
    }
    if (!run.replay) {
        return {};
    }
    return workspace::sceneryOf(run, symbol, progress).map([&](Scenery scenery) {
        scene.rulebook = marksOf(std::move(scenery), run.rules, run.histories[symbol], run.report.trades);
    });
}

} // namespace gb::ui
