#pragma once

#include "core/engine/trade.h"

#include <memory>
#include <variant>

namespace gb::engine {

class Desk;
struct Cursor;

/// An instance's order or position, as it will be once the broker has done what was asked.
struct Position {
    enum class Stage : std::uint8_t { None, Pending, Open };

    Stage stage = Stage::None;
    Ticket ticket = 0;
    Side side = Side::Buy;
    LotSteps lots = 0;
    Ticks entryPrice = 0;
    UtcSeconds entryTime = 0;
    Levels levels;
    std::optional<Ticks> initialStop;

    [[nodiscard]] bool isOpen() const { return stage == Stage::Open; }
    [[nodiscard]] bool exists() const { return stage != Stage::None; }
};

/// The management rule behind an intent. `index` is the strategy's own, and comes back with a refusal.
struct RuleTag {
    std::string_view name;
    std::size_t index = 0;
};

namespace intents {

/// Sends an order that the gate has approved. After an Exit, it waits until that close is confirmed.
struct Enter {
    Order order;
};
/// Closes the position or cancels the order, and keeps trying until that is done.
struct Exit {
    ExitReason reason = ExitReason::SignalExit;
};
struct SetLevels {
    Levels levels;
    StopKind stopKind = StopKind::Moved;
    RuleTag rule;
};
struct ClosePart {
    LotSteps lots = 0;
    RuleTag rule;
};

} // namespace intents

using Intent = std::variant<intents::Enter, intents::Exit, intents::SetLevels, intents::ClosePart>;

/// One strategy on one symbol, holding at most one order or position. It states intents at a desk and never learns
/// which broker answers. An answer can come during `Desk::send` or many ticks later.
class Strategy {
public:
    virtual ~Strategy() = default;

    [[nodiscard]] virtual std::unique_ptr<Strategy> clone() const = 0;

    /// Called at each opening of its symbol, but not while an entry is unanswered.
    virtual void step(Desk& desk) = 0;
    /// Lets history skip idle bars. While it holds nothing: at how many of the next `most` openings, each closing only
    /// a base bar, `step` is certain to change nothing. 0 is always a right answer.
    [[nodiscard]] virtual std::size_t quietOpenings(const Cursor& cursor, std::size_t most) const = 0;
    /// The same while it holds an open position that meets neither of its levels.
    [[nodiscard]] virtual std::size_t quietOpeningsInPosition(const Cursor& /*cursor*/, std::size_t /*most*/) const {
        return 0;
    }
    /// The broker has filled or placed its entry.
    virtual void onEntryAccepted(Desk& desk) = 0;
    /// Its entry came to nothing after the gate had approved it.
    virtual void onEntryRefused(Desk& desk) = 0;
    virtual void onChangeRefused(const RuleTag& rule) = 0;
    /// Its order or position has ended and it holds no other. Never called during `step`.
    virtual void onPositionEnded(Desk& desk) = 0;
};

} // namespace gb::engine
