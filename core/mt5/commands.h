#pragma once

#include "core/mt5/settings.h"

namespace gb::mt5 {

/// A flat JSON object in ASCII, with numbers unsigned and in fixed notation: all that the Expert Advisor reads.
class Command {
public:
    explicit Command(std::string type);

    Command& text(std::string_view key, std::string_view value);
    Command& whole(std::string_view key, std::int64_t value);
    Command& decimal(std::string_view key, double value);

    [[nodiscard]] const std::string& type() const { return type_; }
    /// False if a value is one that the terminal would not read, such as a negative price.
    [[nodiscard]] bool isValid() const;
    [[nodiscard]] std::string json() const { return "{" + fields_.substr(1) + "}"; }

private:
    std::string type_;
    std::string fields_;
    bool numbersFit_ = true;
};

Command commandFor(live::RequestId id, const live::TradeRequest& request, const Settings& settings);
Command commandFor(const live::Query& query, const ZoneClock& clock, UtcSeconds now);

} // namespace gb::mt5
