#pragma once

#include "core/live/ticket.h"
#include "ui/live/chart/level_lines.h"

#include <QCoreApplication>

#include <map>

namespace gb::ui {

class LiveDesk;
class TicketPanel;

/// Turns positions, orders, proposals, alerts and the ticket into lines for the charts, and a dropped line into a
/// command.
class TradeLevels {
    Q_DECLARE_TR_FUNCTIONS(TradeLevels)

public:
    TradeLevels(LiveDesk& desk, TicketPanel& ticket) : desk_(desk), ticket_(ticket) {}

    /// `symbol` is a chart's, in each of these.
    [[nodiscard]] std::vector<ChartLevel> levelsOf(const std::string& symbol) const;
    /// A position's own line cannot move, so dragging it pulls out the stop or the target that it lacks.
    [[nodiscard]] ChartLevel preview(const std::string& symbol, const ChartLevel& grabbed, double price) const;
    void drop(const ChartLevel& shown);
    /// Call it at each change of the desk, so that a line goes back to where the broker has it.
    void forgetAnswered();

private:
    void addHolding(std::vector<ChartLevel>& levels, const live::HoldingStatus& held) const;
    void addProposal(std::vector<ChartLevel>& levels, const live::InstanceStatus& instance) const;
    /// `proposal` is 0 for the ticket's order.
    void addUnsent(std::vector<ChartLevel>& levels, const live::ManualOrder& order, std::int64_t proposal) const;
    [[nodiscard]] ChartLevel levelOf(const live::HoldingStatus& held, ChartLevel::Kind kind) const;
    [[nodiscard]] live::HoldingStatus asHolding(const live::ManualOrder& draft) const;
    [[nodiscard]] Result<void> check(const live::HoldingStatus& moved, ChartLevel::Kind kind) const;

    LiveDesk& desk_;
    TicketPanel& ticket_;
    /// Where each line was last dropped. It is drawn there only until the broker answers.
    std::map<live::HoldingId, ChartLevel> dropped_;
};

} // namespace gb::ui
