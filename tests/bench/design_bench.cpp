#include "core/base/strings.h"
#include "ui/design/design_view.h"
#include "ui/design/playbook_document.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

using namespace gb;

/// The whole view, on one of the real playbooks and a year of gold.
class Studio {
public:
    Studio(const QString& shared, const QString& playbook) : preferences_(folder_.path()), window_(preferences_) {
        design_ = window_.addView<ui::DesignView>();
        design_->open({.playbook = playbook,
                       .files = {{(shared + "/data/bars/XAUUSD_M5_2025.csv").toStdString(), "XAUUSD"}},
                       .settings = {{"--tz", "Europe/Athens"}}});
        window_.resize(1'600, 900);
        window_.show();
        settle();
    }

    void settle() const {
        while (window_.jobs().busy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }

    [[nodiscard]] ui::DesignView& design() const { return *design_; }

private:
    QTemporaryDir folder_;
    ui::Preferences preferences_;
    ui::MainWindow window_;
    ui::DesignView* design_ = nullptr;
};

/// Types a digit onto a rule's threshold and deletes it again, in turn, with that rule in the inspector.
/// `toResults` waits for the new figures; without it, only the findings are waited for. Both include painting.
void editThreshold(benchmark::State& state, const QString& shared, const QString& path, bool toResults) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    ui::applyTheme(ui::Theme::Light); // So that the window, in applying its own, styles this new application.
    const Studio studio(shared, path);
    ui::PlaybookDocument& document = studio.design().document();
    if (const auto problem = studio.design().problem(); problem || !document.playbook()) {
        state.SkipWithError(problem ? problem->describe().c_str() : "The playbook has errors");
        return;
    }
    const std::vector<playbook::Rule>& rules = document.playbook()->rules;
    const auto numeric = std::ranges::find_if(
        rules, [](const playbook::Rule& rule) { return parseNumber(rule.right.text()).value_or(0) != 0; });
    const document::Span threshold = (numeric == rules.end() ? rules.front() : *numeric).right.span;
    const std::size_t at = threshold.end - (document.text()[threshold.begin] == '"' ? 1 : 0);
    const std::string added =
        numeric == rules.end() || numeric->right.text().find('.') == std::string::npos ? ".5" : "5";
    document.reveal(threshold);
    studio.settle();
    bool typed = false;
    for ([[maybe_unused]] auto pass : state) {
        document.type({at, at + (typed ? added.size() : 0)}, typed ? "" : added);
        typed = !typed;
        if (toResults) {
            studio.settle();
        } else {
            QCoreApplication::sendPostedEvents();
            state.PauseTiming();
            studio.settle();
            state.ResumeTiming();
        }
    }
}

[[maybe_unused]] const bool registered = [] {
    const QString shared = qEnvironmentVariable("GLASSBOX_SHARED");
    const QFileInfoList files =
        shared.isEmpty() ? QFileInfoList() : QDir(shared + "/data/playbooks").entryInfoList(QDir::Files);
    for (const bool toResults : {false, true}) {
        for (const QFileInfo& file : files) {
            const std::string name =
                (toResults ? "design/threshold/" : "design/keystroke/") + file.baseName().toStdString();
            auto* each = benchmark::RegisterBenchmark(name.c_str(), editThreshold, shared, file.filePath(), toResults);
            each->Iterations(20)->Unit(benchmark::kMillisecond);
            if (toResults) {
                each->MeasureProcessCPUTime();
            }
        }
    }
    return true;
}();

} // namespace
