#pragma once

#include "core/research/why.h"
#include "ui/review/replay/run_cursor.h"
#include "ui/shell/zone_picker.h"

class QAction;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class ContentSlot;
class JobBar;
class Sheet;

/// Tells why the playbook traded or did not at the cursor.
class WhyPanel : public QObject {
    Q_OBJECT

public:
    /// The widget has no parent until it is put in a panel.
    WhyPanel(RunCursor& cursor, JobBar& jobs, QObject* parent);

    [[nodiscard]] QWidget* widget() const;

    /// Says what the panel is for; `action` may be null.
    void clear(QAction* action);
    /// For a candle that has no tick, and so cannot have the cursor.
    void showWarmUp();
    /// Writes it again, in this zone and the present theme.
    void restyle(const DisplayZone& zone);

private:
    void follow();
    void showHint(const QString& hint, QAction* action = nullptr);

    RunCursor& cursor_;
    workspace::LatestJob* job_;
    Sheet* sheet_;
    ContentSlot* slot_;
    DisplayZone zone_;
    std::optional<research::Why> why_;
};

} // namespace gb::ui
