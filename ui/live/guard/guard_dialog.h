#pragma once

#include "core/engine/risk.h"
#include "ui/live/desk_dialog.h"

class QCheckBox;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

/// Sets the account guard's limits.
class GuardDialog : public DeskDialog {
    Q_OBJECT

public:
    static void show(LiveDesk& desk, QWidget* parent);

private:
    GuardDialog(LiveDesk& desk, QWidget* parent);

    QCheckBox* addSwitch(const char* name, const QString& title, bool on);
    void lookUpZone();
    [[nodiscard]] Result<engine::LossLimits> typedLimits() const;
    [[nodiscard]] QString consequences(const engine::LossLimits& limits) const;

    LiveDesk& desk_;
    workspace::LatestJob* zoneJob_;
    Result<void> zoneIsKnown_;
    QLineEdit* balance_ = nullptr;
    QLineEdit* daily_ = nullptr;
    QLineEdit* resetTime_ = nullptr;
    QLineEdit* zone_ = nullptr;
    QLineEdit* total_ = nullptr;
    QCheckBox* trails_ = nullptr;
    QCheckBox* closes_ = nullptr;
    QLineEdit* margin_ = nullptr;
};

} // namespace gb::ui
