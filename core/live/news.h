#pragma once

#include "core/live/context.h"
#include "core/rulebook/regime.h"

namespace gb::live {

/// The calendar that armed rulebooks go by: the user's file while it covers the present, and else the terminal's.
class News {
public:
    News(Link& link, Context& context) : link_(link), context_(context) {}

    /// Asks the terminal, if that is due. It is called only while a rulebook has its news filter on.
    void work();
    void take(const Reply& reply);

    /// Null until there is one.
    [[nodiscard]] std::shared_ptr<const rulebook::Calendar> calendar() const;
    /// Whether `calendar` would make these rules decide otherwise than their own, now or soon.
    [[nodiscard]] bool outdates(const rulebook::Regime& rules) const;

private:
    [[nodiscard]] bool usesFile() const;

    Link& link_;
    Context& context_;
    std::shared_ptr<const rulebook::Calendar> terminals_;
    std::optional<QueryId> query_;
    AskCalendar asked_;
    UtcMillis askAt_ = 0;
    bool failing_ = false;
};

/// With only the events that can matter to a day's recording from then on.
std::shared_ptr<const rulebook::Calendar> calendarAround(const rulebook::Calendar& calendar, UtcSeconds time);

} // namespace gb::live
