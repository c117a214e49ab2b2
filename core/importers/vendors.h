#pragma once

#include <string>
#include <string_view>

namespace gb::importers {

struct Columns;
struct Table;

/// Whose file it is, and what that tells that the file does not.
struct Vendor {
    enum class Stamps { Open, Close, Unsure, Chosen };

    std::string name;         ///< Empty if it is not known.
    std::string zone = "UTC"; ///< The clock of its times that state none.
    bool zoneIsSure = false;  ///< Else it is only the usual one, and the weekends may show another.
    bool metaTrader = false;  ///< Its times, Unix times too, are on the broker's clock.
    Stamps stamps = Stamps::Open;
    bool askPrices = false;
};

Vendor identifyVendor(const std::string& path, const Table& table, const Columns& columns);

/// `2024.01.31`
bool isMetaTraderDate(std::string_view text);

} // namespace gb::importers
