#include "ui/shell/zone_picker.h"

#include "charts/ticks.h"
#include "core/workspace/data.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QTimeZone>

namespace gb::ui {
namespace {

enum Zone : std::size_t { Server, Utc, NewYork, Local };

struct ZoneWords {
    const char* key;
    const char* onAxis;
    const char* inMenu;
};

constexpr std::array<ZoneWords, 4> zones{{
    {"server", QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "Server"),
     QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "Server time")},
    {"utc", QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "UTC"), QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "UTC")},
    {"new-york", QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "New York"),
     QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "New York time")},
    {"local", QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "Local"), QT_TRANSLATE_NOOP("gb::ui::ZonePicker", "Local time")},
}};

constexpr QLatin1String zoneKey("zone");

} // namespace

QString DisplayZone::text(UtcSeconds time) const {
    return charts::timeText(clock.toLocal(time));
}

ZonePicker::ZonePicker(Preferences& preferences, JobBar& jobs)
    : preferences_(preferences),
      job_(jobs.addJob("zoneJob", tr("Reading the time zone"), [this] { adopt(zone_, clock_); })),
      button_(makeMenuButton({"zone", tr("Zone of all times"), tr("Alt+Z"), "clock"}, "picker")),
      choices_(new QActionGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(button_);
    const QString remembered = preferences.value(zoneKey).toString();
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
        const QKeySequence shortcut(tr("Shift+F%1").arg(zone + 1));
        QAction* action =
            makeAction(this, {zones[zone].key, tr(zones[zone].inMenu), shortcut}, [this, zone] { choose(zone); });
        action->setCheckable(true);
        button_->menu()->addAction(choices_->addAction(action));
    }
    adopt(Server, {});
    for (QAction* action : choices_->actions()) {
        if (action->objectName() == remembered) {
            action->trigger();
        }
    }
}

DisplayZone ZonePicker::zoneFor(const ZoneClock& server) const {
    return {zone_ == Server ? server : clock_, tr(zones[zone_].onAxis)};
}

void ZonePicker::choose(std::size_t zone) {
    if (zone == Server || zone == Utc) {
        job_->cancel();
        adopt(zone, {});
        return;
    }
    const auto read = [zone](const Progress&) {
        return workspace::clockForZone(zone == NewYork ? "America/New_York"
                                                       : QTimeZone::systemTimeZoneId().toStdString());
    };
    job_->start(read, [this, zone](Result<ZoneClock> clock) {
        if (clock) {
            adopt(zone, std::move(*clock));
        } else {
            adopt(zone_, clock_);
            emit failed(toQt(clock.error().cause));
        }
    });
}

void ZonePicker::adopt(std::size_t zone, ZoneClock clock) {
    zone_ = zone;
    clock_ = std::move(clock);
    choices_->actions().at(static_cast<qsizetype>(zone))->setChecked(true);
    setPicked(button_, tr(zones[zone].inMenu));
    preferences_.setValue(zoneKey, QLatin1String(zones[zone].key));
    emit changed();
}

} // namespace gb::ui
