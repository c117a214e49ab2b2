#include "ui/widgets/figures.h"

#include "core/base/strings.h"

#include <cmath>

namespace gb::ui {

QString numberText(std::optional<double> number, int decimals) {
    if (!number) {
        return QStringLiteral("–");
    }
    const bool negative = *number <= -0.5 * std::pow(10, -decimals);
    return (negative ? QStringLiteral("−") : QString()) + QString::fromStdString(grouped(std::abs(*number), decimals));
}

QString signedText(std::optional<double> number, int decimals) {
    const bool positive = number >= 0.5 * std::pow(10, -decimals);
    return (positive ? QStringLiteral("+") : QString()) + numberText(number, decimals);
}

QString countText(std::int64_t count) {
    return numberText(static_cast<double>(count), 0);
}

QString percentText(std::optional<double> percent, int decimals) {
    return numberText(percent, decimals) + (percent ? QStringLiteral("%") : QString());
}

QString shareText(std::optional<double> share, int decimals) {
    return percentText(share ? std::optional(100 * *share) : share, decimals);
}

Tone toneOf(std::optional<double> gain) {
    if (gain.value_or(0) == 0) {
        return Tone::Plain;
    }
    return *gain > 0 ? Tone::Up : Tone::Down;
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace gb::ui
