#pragma once

#include "core/live/link.h"
#include "core/playbook/memento.h"

/// What a live engine shows of itself. These are copies, so any thread may read them.
namespace gb::live {

struct Notice {
    enum class Level : std::uint8_t { Info, Alert };

    Level level = Level::Info;
    UtcSeconds time = 0;
    std::string playbookId; ///< Empty for what concerns the whole account.
    std::string symbol;
    std::string text;
};

struct InstanceStatus {
    std::string playbookId;
    std::string playbookFile;
    SymbolSpec symbol;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    playbook::Memento::Place place;
    std::string obstacle;               ///< The code that an entry would be refused with now, whatever it is.
    std::optional<engine::Order> order; ///< Its proposal, its order or its position.
    bool isOpen = false;
    Cents profit = 0;
    std::int64_t proposal = 0; ///< The number to approve or reject; 0 without one.
    UtcMillis proposalExpires = 0;
};

struct Status {
    LinkStatus link;
    bool paper = false;
    bool killSwitch = false;
    std::size_t arming = 0; ///< Playbooks that wait for the terminal or for their history.
    std::optional<Cents> balance;
    std::vector<InstanceStatus> instances;
    std::vector<std::string> strays; ///< The symbols of this workspace's trades that no playbook manages.

    /// The symbol of each position and order, those that the broker has yet to answer included.
    [[nodiscard]] std::vector<std::string> held() const {
        std::vector<std::string> symbols = strays;
        for (const InstanceStatus& instance : instances) {
            if (instance.order) {
                symbols.push_back(instance.symbol.name);
            }
        }
        return symbols;
    }
};

/// `signal_only`, `semi_auto` or `full_auto`.
constexpr std::string_view nameOf(playbook::Autonomy autonomy) {
    constexpr std::array<std::string_view, 3> names{"signal_only", "semi_auto", "full_auto"};
    return names[static_cast<std::size_t>(autonomy)];
}

} // namespace gb::live
