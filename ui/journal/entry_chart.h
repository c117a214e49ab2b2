#pragma once

#include "core/journal/entry.h"
#include "ui/runs/run_scene.h"
#include "ui/shell/view.h"
#include "ui/widgets/content_slot.h"

namespace gb::charts {
class CandleChart;
}

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

/// An entry's trade on the chart of its kept run, or else on the bars that the workspace has. They are read only while
/// the chart is in sight.
class EntryChart : public QWidget {
    Q_OBJECT

public:
    explicit EntryChart(const Shell& shell);

    /// `runPath` is empty for an entry that has no run.
    void showEntry(const journal::Entry& entry, const std::string& runPath);
    void showHint(const QString& hint, QAction* action);
    void restyle();

signals:
    /// Another trade of the same run was clicked.
    void ticketClicked(gb::engine::Ticket ticket);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Place {
        std::string path;
        std::string symbol;
        std::int64_t entry = 0; ///< The key of a trade that has no run, and so a scene of its own.

        bool operator==(const Place&) const = default;
    };

    void catchUp();
    void load();

    Shell shell_;
    workspace::LatestJob* job_;
    charts::CandleChart* chart_;
    ContentSlot* slot_;
    QAction* retry_;
    std::optional<Place> wanted_;
    journal::Entry entry_;
    Place loading_;
    Place loaded_;
    RunScene scene_;
    ZoneClock serverClock_;
};

} // namespace gb::ui
