#pragma once

#include "ui/research/experiment.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/view.h"
#include "ui/widgets/record_table.h"
#include "ui/widgets/sheet.h"

class QBoxLayout;
class QLineEdit;

namespace gb::ui {

class ContentSlot;

/// What the view's pages ask it when they start.
struct ResearchSources {
    std::function<Result<Experiment>()> experiment;
    std::function<Candidate()> unchanged;
    std::function<Candidate()> selected; ///< The unchanged one, if no combination is selected.
    std::function<research::Objective()> objective;
};

/// One tab of Research: a row of controls, the action that starts it, and its last result.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    struct Spec {
        ActionSpec start;
        QString title;
        QString doing;   ///< In the status bar.
        QString hint;    ///< Until there is a result.
        QString failure; ///< Over a problem.
    };

    AnalysisPage(View* view, const Shell& shell, ResearchSources sources, Spec spec);

    [[nodiscard]] QAction* startAction() const { return start_; }
    /// Draws the result again, for another theme or zone.
    virtual void restyle() = 0;

signals:
    void starting();
    void failed(const QString& summary, const gb::Problem& problem);
    void warned(const QStringList& sentences);
    void announced(const QString& message);
    void reviewRequested(const gb::ui::RunChoice& choice);

protected:
    virtual void start() = 0;

    void addControl(const QString& label, QWidget* control);
    /// Return in it starts the analysis.
    QLineEdit* addField(const char* name, const QString& label, const QString& text);
    /// Comes after the controls. `tools` go at the right of them.
    void setBody(QWidget* body, const QList<QAction*>& tools = {});
    void refuse(const Problem& problem) { emit failed(spec_.failure, problem); }
    void showWarnings(const std::vector<std::string>& warnings);
    /// `text` is called on another thread.
    void exportCsv(const QString& name, const std::function<std::string()>& text);

    /// `work` is as for a job, and `show` gets its value.
    template <typename Work, typename Show>
    void launch(Work work, Show show) {
        job_->start(std::move(work), [this, shown = std::move(show)](auto result) {
            if (result) {
                showBody();
                shown(std::move(*result));
            } else {
                refuse(result.error());
            }
        });
    }

    [[nodiscard]] const Shell& shell() const { return shell_; }
    [[nodiscard]] const ResearchSources& sources() const { return sources_; }

private:
    void showBody();

    Shell shell_;
    ResearchSources sources_;
    Spec spec_;
    QAction* start_;
    workspace::LatestJob* job_;
    QBoxLayout* controls_;
    ContentSlot* slot_ = nullptr;
    QList<QAction*> tools_;
};

/// A whole number from `least` up; `name` is its field's.
Result<std::size_t> readCount(const QLineEdit* field, int least);
/// Names the field in a problem with its text.
Problem inField(const QWidget* field, Problem problem);

/// A column of figures, in which a record may have none.
RecordTable::Column figureColumn(const QString& title, const std::function<std::optional<double>(std::size_t)>& figure,
                                 int decimals, bool isGain = false);
void addScore(Page& page, const research::Score& score);
/// Two widgets with a divider that can be dragged; they share the room as their weights do.
QWidget* splitOf(Qt::Orientation orientation, std::pair<QWidget*, int> first, std::pair<QWidget*, int> second);

} // namespace gb::ui
