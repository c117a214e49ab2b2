#pragma once

#include "core/market/time.h"

#include <string_view>

namespace gb {

/// Trading sessions by UTC hour: Asian 0–8, London 8–12, their overlap with New York 12–16, New York 16–21.
enum class Session { Asian, London, Overlap, NewYork, Other };

Session sessionAt(UtcSeconds time);
/// The name in reports, such as `NEW_YORK`.
std::string_view nameOf(Session session);

} // namespace gb
