#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gb::ai {

/// Reads server-sent events from bytes that may be cut anywhere. Both providers repeat an event's name in its data, so
/// only that is kept.
class EventStream {
public:
    /// The data of each event that these bytes complete.
    std::vector<std::string> feed(std::string_view bytes);

private:
    void endLine(std::vector<std::string>& events);

    std::string line_;
    std::string data_;
    bool afterReturn_ = false;
};

} // namespace gb::ai
