#pragma once

#include "core/market/zone_clock.h"

#include <QWidget>

class QActionGroup;
class QToolButton;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class JobBar;
class Preferences;

/// The zone in which times are written.
struct DisplayZone {
    ZoneClock clock;
    QString name;

    /// `4 Feb 2025 09:15`
    [[nodiscard]] QString text(UtcSeconds time) const;
};

/// The one setting for the zone of all times: the data's server, UTC, New York or this computer's.
class ZonePicker : public QWidget {
    Q_OBJECT

public:
    ZonePicker(Preferences& preferences, JobBar& jobs);

    [[nodiscard]] DisplayZone zoneFor(const ZoneClock& server) const;

signals:
    void changed();
    void failed(const QString& message);

private:
    void choose(std::size_t zone);
    void adopt(std::size_t zone, ZoneClock clock);

    Preferences& preferences_;
    workspace::LatestJob* job_;
    QToolButton* button_;
    QActionGroup* choices_;
    std::size_t zone_ = 0;
    ZoneClock clock_;
};

} // namespace gb::ui
