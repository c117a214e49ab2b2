#include "ui/live/chart/trade_levels.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/trading/ticket_panel.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

using LevelKind = ChartLevel::Kind;
using HoldingStage = live::HoldingStatus::Stage;

template <typename Holding>
auto& priceOf(Holding& held, LevelKind kind) {
    return kind == LevelKind::Entry ? held.price : kind == LevelKind::Stop ? held.levels.stop : held.levels.target;
}

live::HoldingStatus withLevel(live::HoldingStatus held, LevelKind kind, double price) {
    priceOf(held, kind) = price;
    return held;
}

} // namespace

std::vector<ChartLevel> TradeLevels::levelsOf(const std::string& symbol) const {
    const live::Status& status = desk_.status();
    const live::QuoteStatus* quote = status.findQuote(symbol);
    std::vector<ChartLevel> levels;
    if (quote == nullptr || !quote->info) {
        return levels;
    }
    for (const live::HoldingStatus& held : status.holdings) {
        if (held.symbol == quote->symbol) {
            addHolding(levels, held);
        }
    }
    if (ticket_.draft().symbol == quote->symbol) {
        addUnsent(levels, ticket_.draft(), 0);
    }
    for (const live::InstanceStatus& instance : status.instances) {
        if (instance.symbol.name == quote->symbol) {
            addProposal(levels, instance);
        }
    }
    for (const live::PriceAlert& alert : status.alerts) {
        if (status.findQuote(alert.symbol) == quote) {
            const QString words = alert.note.empty() ? tr("Alert") : tr("Alert: %1").arg(toQt(alert.note).left(40));
            levels.push_back({alert.id, LevelKind::Alert, alert.price, words, Tone::Warning, false, false});
        }
    }
    return levels;
}

void TradeLevels::addHolding(std::vector<ChartLevel>& levels, const live::HoldingStatus& held) const {
    const auto dropped = dropped_.find(held.id);
    for (const LevelKind kind : {LevelKind::Entry, LevelKind::Stop, LevelKind::Target}) {
        if (dropped != dropped_.end() && dropped->second.kind == kind) {
            ChartLevel& level = levels.emplace_back(levelOf(withLevel(held, kind, dropped->second.price), kind));
            level.text = tr("%1 · sending…").arg(level.text);
            level.firm = false;
        } else if (priceOf(held, kind) > 0) {
            levels.push_back(levelOf(held, kind));
        }
    }
}

void TradeLevels::addProposal(std::vector<ChartLevel>& levels, const live::InstanceStatus& instance) const {
    if (instance.proposal == 0 || !instance.order) {
        return;
    }
    const engine::Order& order = *instance.order;
    const SymbolSpec& spec = instance.symbol;
    const live::ManualOrder asked{spec.name,
                                  order.side,
                                  order.type,
                                  spec.toLots(order.lots),
                                  order.type == engine::OrderType::Market ? 0 : spec.toPrice(order.price),
                                  live::inPrices(order.levels, spec)};
    addUnsent(levels, asked, instance.proposal);
}

void TradeLevels::addUnsent(std::vector<ChartLevel>& levels, const live::ManualOrder& order,
                            std::int64_t proposal) const {
    live::HoldingStatus held = asHolding(order);
    held.id = proposal;
    for (const LevelKind kind : {LevelKind::Entry, LevelKind::Stop, LevelKind::Target}) {
        if ((kind == LevelKind::Entry ? order.price : priceOf(held, kind)) > 0) {
            ChartLevel& level = levels.emplace_back(levelOf(held, kind));
            level.text = proposal != 0 ? tr("Proposed · %1").arg(level.text) : level.text;
        }
    }
}

ChartLevel TradeLevels::levelOf(const live::HoldingStatus& held, LevelKind kind) const {
    const live::Status& status = desk_.status();
    const live::SymbolInfo* info = infoOf(status, held.symbol);
    const bool isDraft = held.id == 0;
    const bool isOpen = held.stage == HoldingStage::Open;
    ChartLevel level{.owner = held.id,
                     .kind = kind,
                     .price = priceOf(held, kind),
                     .tone = Tone::Accent,
                     .movable =
                         isDraft || (held.stage != HoldingStage::Sending && !held.isClosing && !desk_.isBusy(held.id)),
                     .firm = held.stage != HoldingStage::Sending};
    const auto stakeAt = [&](double price) {
        return info == nullptr ? QString()
                               : DeskWords::stake(status, live::profitAt(*info, status.currency, held.side, held.lots,
                                                                         held.price, price));
    };
    if (kind != LevelKind::Entry) {
        level.text = (kind == LevelKind::Stop ? tr("SL  %1") : tr("TP  %1")).arg(stakeAt(level.price));
        level.tone = kind == LevelKind::Stop ? Tone::Down : Tone::Up;
    } else {
        level.text = DeskWords::kind(held.side, isOpen ? engine::OrderType::Market : held.type) + u' ' +
                     DeskWords::lots(held.lots);
        if (isOpen) {
            level.text += QStringLiteral("  ") + DeskWords::money(status, held.profit);
            level.movable = level.movable && (held.levels.stop == 0 || held.levels.target == 0);
        } else if (held.levels.stop > 0) {
            level.text += tr(" · at its stop %1").arg(stakeAt(held.levels.stop));
        }
    }
    level.text = isDraft ? tr("Ticket · %1").arg(level.text) : level.text;
    return level;
}

live::HoldingStatus TradeLevels::asHolding(const live::ManualOrder& draft) const {
    return {.stage = HoldingStage::Sending,
            .symbol = draft.symbol,
            .side = draft.side,
            .type = draft.type,
            .lots = draft.lots,
            .price = entryOf(desk_.status(), draft),
            .levels = draft.levels};
}

Result<void> TradeLevels::check(const live::HoldingStatus& moved, LevelKind kind) const {
    return kind == LevelKind::Entry ? live::checkMove(desk_.status(), moved.id, moved.price)
                                    : live::checkLevels(desk_.status(), moved.id, moved.levels);
}

ChartLevel TradeLevels::preview(const std::string& symbol, const ChartLevel& grabbed, double price) const {
    const live::QuoteStatus* quote = desk_.status().findQuote(symbol);
    const live::HoldingStatus* held = desk_.status().findHolding(grabbed.owner);
    if (quote == nullptr || !quote->info) {
        return grabbed;
    }
    price = onTick(*quote->info, price);
    if (grabbed.owner == 0) {
        return levelOf(asHolding(ticket_.draftWith(grabbed.kind, price)), grabbed.kind);
    }
    if (held == nullptr) {
        return grabbed;
    }
    LevelKind kind = grabbed.kind;
    if (kind == LevelKind::Entry && held->stage == HoldingStage::Open) {
        const bool loses = held->side == engine::Side::Buy ? price < quote->bid : price > quote->ask;
        kind = loses ? LevelKind::Stop : LevelKind::Target;
        if (priceOf(*held, kind) > 0) {
            return grabbed;
        }
    }
    const live::HoldingStatus moved = withLevel(*held, kind, price);
    ChartLevel level = levelOf(moved, kind);
    if (const auto allowed = check(moved, kind); !allowed) {
        level.text = tr("Not here: %1").arg(toQt(allowed.error().cause));
        level.tone = Tone::Warning;
    }
    return level;
}

void TradeLevels::drop(const ChartLevel& shown) {
    if (shown.owner == 0) {
        ticket_.setLevel(shown.kind, shown.price);
        return;
    }
    const live::HoldingStatus* held = desk_.status().findHolding(shown.owner);
    if (held == nullptr || desk_.isBusy(held->id)) {
        return;
    }
    const live::HoldingStatus moved = withLevel(*held, shown.kind, shown.price);
    const std::array summaries{tr("The order was not moved: %1."), tr("The stop was not moved: %1."),
                               tr("The target was not moved: %1.")};
    const QString summary = summaries.at(static_cast<std::size_t>(shown.kind)).arg(DeskWords::holding(moved));
    if (const auto allowed = check(moved, shown.kind); !allowed) {
        desk_.refuse(summary, allowed.error());
        return;
    }
    dropped_[moved.id] = shown;
    desk_.askFor(moved.id, summary, [&](LiveDesk::Session& session) {
        return shown.kind == LevelKind::Entry ? session.moveOrder(moved.id, moved.price)
                                              : session.setLevels(moved.id, moved.levels);
    });
}

void TradeLevels::forgetAnswered() {
    std::erase_if(dropped_, [this](const auto& each) { return !desk_.isBusy(each.first); });
}

} // namespace gb::ui
