#pragma once

#include "core/indicators/marks.h"
#include "core/indicators/structure/side.h"

namespace gb::indicators {

/// Where an indicator notes its marks. It does nothing unless it was given a list.
class MarkLog {
public:
    using Id = std::size_t;

    MarkLog() = default;
    explicit MarkLog(std::vector<Mark>& marks) : marks_(&marks) {}

    Id open(MarkKind kind, Side side, std::size_t originBar, std::size_t now, double edge, double otherEdge) {
        if (marks_ == nullptr) {
            return 0;
        }
        marks_->push_back({kind, side.bullish(), originBar, now, Mark::stillStanding, std::max(edge, otherEdge),
                           std::min(edge, otherEdge)});
        return marks_->size() - 1;
    }

    void close(Id mark, std::size_t now) {
        if (marks_ != nullptr) {
            (*marks_)[mark].endBar = now;
        }
    }

private:
    std::vector<Mark>* marks_ = nullptr;
};

} // namespace gb::indicators
