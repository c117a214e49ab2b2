#pragma once

#include "core/live/status.h"
#include "ui/shell/view.h"

#include <QCoreApplication>

namespace gb::ui {

class LiveDesk;

/// The dialogs that put a playbook to work. They return at once.
struct Arming {
    /// `path` is the playbook to start with, or empty. `symbol` is offered if the market has none of the playbook's.
    static void askToArm(const Shell& shell, LiveDesk& desk, const QString& path, const std::string& symbol,
                         QWidget* parent);
    static void askToHandOver(const Shell& shell, LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent);

    Q_DECLARE_TR_FUNCTIONS(Arming)
};

} // namespace gb::ui
