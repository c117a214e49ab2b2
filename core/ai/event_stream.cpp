#include "core/ai/event_stream.h"

#include <utility>

namespace gb::ai {

std::vector<std::string> EventStream::feed(std::string_view bytes) {
    std::vector<std::string> events;
    for (const char byte : bytes) {
        const bool endsReturn = std::exchange(afterReturn_, byte == '\r') && byte == '\n';
        if (byte != '\r' && byte != '\n') {
            line_ += byte;
        } else if (!endsReturn) {
            endLine(events);
        }
    }
    return events;
}

void EventStream::endLine(std::vector<std::string>& events) {
    const std::string line = std::exchange(line_, {});
    if (line.starts_with("data:")) {
        data_.append(line, line.starts_with("data: ") ? 6 : 5);
        data_ += '\n';
    } else if (line.empty() && !data_.empty()) {
        data_.pop_back();
        events.push_back(std::exchange(data_, {}));
    }
}

} // namespace gb::ai
