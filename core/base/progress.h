#pragma once

#include <functional>
#include <utility>

namespace gb {

/// Long work calls `report` every few milliseconds, and stops with `cancelled()` when it answers false.
class Progress {
public:
    using Listener = std::function<bool(double fraction)>;

    Progress() = default;
    explicit Progress(Listener listener) : listener_(std::move(listener)) {}

    [[nodiscard]] bool report(double fraction) const { return !listener_ || listener_(fraction); }

    /// For one part of the work, whose 0 to 1 is `from` to `to` of the whole.
    [[nodiscard]] Progress part(double from, double to) const {
        return Progress([whole = *this, from, to](double done) { return whole.report(from + (to - from) * done); });
    }

private:
    Listener listener_;
};

} // namespace gb
