#include "tests/support/terminal/terminal.h"

namespace gb::terminal {

std::optional<double> Globals::get(const std::u16string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Globals::set(const std::u16string& name, std::optional<double> value) {
    onDisk_.emplace(name, get(name));
    if (value) {
        values_[name] = *value;
    } else {
        values_.erase(name);
    }
}

void Globals::revert() {
    for (const auto& [name, value] : std::exchange(onDisk_, {})) {
        set(name, value);
    }
    flush();
}

bool Terminal::start() {
    if (!expert_) {
        expert_ = loadExpert(*this);
    }
    if (!expert_->init(inputs)) {
        std::exchange(expert_, nullptr)->deinit(mql::REASON_INITFAILED);
    }
    return isRunning();
}

void Terminal::stop() {
    if (expert_) {
        std::exchange(expert_, nullptr)->deinit(mql::REASON_REMOVE);
    }
    desktop.globals.flush();
}

void Terminal::suspend() {
    expert_->deinit(mql::REASON_CHARTCHANGE);
}

void Terminal::crash() {
    expert_.reset();
    wire.cut();
    desktop.globals.revert();
    desktop.marketWatch.clear();
}

void Terminal::runTimer() {
    if (!isRunning()) {
        return;
    }
    wire.takeIn();
    wire.letOut();
    try {
        if (server.takeChange() && !desktop.losesTransactions) {
            expert_->tradeTransaction();
        }
        expert_->timer();
    } catch (const Crash&) {
        expert_.reset();
    }
}

} // namespace gb::terminal
