#include "core/workspace/stored/drawings.h"

#include "core/base/text.h"
#include "core/store/database.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gb::workspace {
namespace {
constexpr std::array<std::string_view, 4> kindNames{"horizontal_line", "trend_line", "rectangle", "fibonacci"};
}

Result<std::vector<Drawing>> loadDrawings(const std::string& folder, const std::string& symbol) {
    return store::read(folder, [&](store::Connection& database) {
        auto rows = database.run(
            "SELECT kind, from_time, from_price, to_time, to_price FROM drawings WHERE symbol = ? ORDER BY place",
            symbol);
        std::vector<Drawing> drawings;
        while (rows.next()) {
            const auto kind = std::ranges::find(kindNames, rows.text());
            if (kind == kindNames.end()) {
                database.refuseAsDamaged();
                break;
            }
            drawings.push_back({static_cast<Drawing::Kind>(kind - kindNames.begin()),
                                {rows.whole(), rows.real()},
                                {rows.whole(), rows.real()}});
        }
        return drawings;
    });
}

Result<void> replaceDrawings(const std::string& folder, const std::string& symbol,
                             const std::vector<Drawing>& drawings) {
    if (!std::ranges::all_of(drawings, [](const Drawing& drawing) {
            return std::isfinite(drawing.from.price) && std::isfinite(drawing.to.price);
        })) {
        return fail(Text::tr("A drawing has a point without a price."), Text::tr("Delete it and draw it again."));
    }
    return store::write(folder, [&](store::Connection& database) {
        database.run("DELETE FROM drawings WHERE symbol = ?", symbol);
        store::Statement insert(database, "INSERT INTO drawings (symbol, place, kind, from_time, from_price, to_time, "
                                          "to_price) VALUES (?, ?, ?, ?, ?, ?, ?)");
        for (int place = 0; const auto& [kind, from, to] : drawings) {
            insert.run(symbol, place++, kindNames[static_cast<std::size_t>(kind)], from.time, from.price, to.time,
                       to.price);
        }
    });
}

} // namespace gb::workspace
