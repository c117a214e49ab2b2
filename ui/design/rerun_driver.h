#pragma once

#include "core/workspace/design/rerun.h"
#include "ui/runs/run_choice.h"

#include <QObject>

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class JobBar;
class PlaybookDocument;

/// Runs the backtest again after each valid edit that can matter, and hands the document what it measured.
class RerunDriver : public QObject {
    Q_OBJECT

public:
    RerunDriver(PlaybookDocument& document, JobBar& jobs);

    /// Reads the data again. The choice's playbook is not used.
    void setData(const RunChoice& choice);
    /// The saved text that edits are compared with.
    void setBaseline(const std::string& text);

    /// Of the last valid edit; null until one has run on this data.
    [[nodiscard]] const std::shared_ptr<const workspace::Rerun>& latest() const { return latest_; }
    /// Null when the saved text cannot run on the same data, or has not yet.
    [[nodiscard]] const std::shared_ptr<const workspace::Rerun>& baseline() const { return baseline_; }
    /// Why the last valid edit has no run. It may be that the user cancelled it.
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

signals:
    void changed();

private:
    void noteEdit();
    void advance();
    void readData();
    void runBaseline();
    void dropRuns();
    void stop(const Problem& problem);
    void publishFindings();

    PlaybookDocument& document_;
    workspace::LatestJob* dataJob_;
    workspace::LatestJob* runJob_;
    workspace::LatestJob* baselineJob_;

    RunChoice choice_;
    std::optional<std::vector<std::string>> symbols_; ///< For which the data was last asked.
    std::shared_ptr<workspace::Rerunner> rerunner_;
    std::shared_ptr<const playbook::Playbook> wanted_;
    std::shared_ptr<const playbook::Playbook> running_;
    std::vector<document::Finding> lint_; ///< The present text's findings without the measured ones.
    std::string baselineText_;
    bool baselineAsked_ = false;
    std::shared_ptr<const workspace::Rerun> latest_;
    std::shared_ptr<const workspace::Rerun> baseline_;
    std::optional<Problem> problem_;
};

} // namespace gb::ui
