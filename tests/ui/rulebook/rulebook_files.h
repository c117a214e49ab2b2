#pragma once

#include "tests/ui/window_fixture.h"

#include <QRandomGenerator>

namespace gb::test {

inline constexpr UtcSeconds wanderingStart = 1'704'672'000; ///< Monday 2024-01-08.

/// Ten days of M5 bars in UTC that wander, with a strong candle now and then.
inline QString wanderingPrices(const Desk& desk) {
    QRandomGenerator random(8);
    QString text = "time,open,high,low,close,volume,spread\n";
    for (int bar = 0, cents = 200'000; bar < 10 * 288; ++bar) {
        const int close = cents + random.bounded(-100, 101) * (random.bounded(8) == 0 ? 4 : 1);
        const int high = std::max(cents, close) + random.bounded(40);
        const int low = std::min(cents, close) - random.bounded(40);
        text += QString::fromStdString(isoTime(wanderingStart + std::int64_t{300} * bar));
        for (const int price : {std::exchange(cents, close), high, low, close}) {
            text += ',' + QString::number(price / 100.0, 'f', 2);
        }
        text += ",100,10\n";
    }
    return desk.write("XAUUSD_M5.csv", text.toUtf8());
}

inline constexpr const char* busyRules = "meta:\n"
                                         "  description: Busy  # Its name.\n"
                                         "bias:\n"
                                         "  neutral_threshold: 0.1\n"
                                         "environment:\n"
                                         "  killzones:\n"
                                         "    allowed: [ASIA, LONDON, NEW_YORK]\n"
                                         "entry_models:\n"
                                         "  fvg_only:\n"
                                         "    enabled: true\n"
                                         "risk:\n"
                                         "  min_rr: 1\n"
                                         "  max_rr: 20\n";

inline QString calendarFile(const Desk& desk) {
    return desk.write("news.csv", "DateTime,Currency,Impact,Event\n"
                                  "2024-01-08T06:00:00Z,USD,Low,First\n"
                                  "2024-01-11T13:30:00Z,USD,High,<b>CPI</b>\n"
                                  "2024-01-17T06:00:00Z,JPY,High,Last\n");
}

} // namespace gb::test
