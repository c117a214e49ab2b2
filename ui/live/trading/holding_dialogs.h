#pragma once

#include "core/live/status.h"

#include <QCoreApplication>

class QWidget;

namespace gb::ui {

class LiveDesk;

/// These return at once, and send their command if the user goes ahead.
struct HoldingDialogs {
    static void changeLevels(LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent);
    static void closePart(LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent);
    /// Half of it, rounded down to the lot step.
    static double halfOf(const live::Status& status, const live::HoldingStatus& held);
    /// The problem of one that has gone while its dialog was open.
    static tl::unexpected<Problem> gone();

    Q_DECLARE_TR_FUNCTIONS(HoldingDialogs)
};

} // namespace gb::ui
