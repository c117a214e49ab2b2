#pragma once

#include "core/research/why.h"
#include "core/workspace/backtest.h"
#include "ui/shell/zone_picker.h"

class QAction;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class ContentSlot;
class JobBar;
class Sheet;

/// Tells why the playbook traded or did not in one candle.
class WhyPanel : public QObject {
    Q_OBJECT

public:
    /// The widget has no parent until it is put in a panel.
    WhyPanel(JobBar& jobs, QObject* parent);

    [[nodiscard]] QWidget* widget() const;

    /// Says what the panel is for; `action` may be null.
    void clear(QAction* action);
    void explain(const std::shared_ptr<const workspace::Backtest>& run, std::size_t symbol, UtcSeconds from,
                 UtcSeconds until);
    /// Writes it again, in this zone and the present theme.
    void restyle(const DisplayZone& zone);

private:
    workspace::LatestJob* job_;
    Sheet* sheet_;
    ContentSlot* slot_;
    DisplayZone zone_;
    std::optional<research::Why> why_;
};

} // namespace gb::ui
