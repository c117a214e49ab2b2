#pragma once

#include "core/mt5/settings.h"

#include <chrono>
#include <memory>

namespace gb::mt5 {

/// The link to the Expert Advisor in a MetaTrader 5 terminal on this computer.
class Bridge : public live::Link {
public:
    /// Sleeps until a message comes, or for this long. The only call that waits; `poll` follows it.
    virtual void wait(std::chrono::milliseconds longest) = 0;
    /// Lets the next program trade at once. It is the last call, and all that was sent before it still leaves.
    virtual void release() = 0;
    /// Whether anything listens on the command port.
    [[nodiscard]] virtual bool isConnected() const = 0;
    [[nodiscard]] virtual const Counters& counters() const = 0;
};

/// The terminal need not be running yet.
Result<std::unique_ptr<Bridge>> openBridge(Settings settings);

} // namespace gb::mt5
