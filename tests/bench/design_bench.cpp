#include "core/base/strings.h"
#include "ui/design/design_view.h"
#include "ui/design/playbook_document.h"
#include "ui/design/rerun_driver.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QUndoStack>

#include <benchmark/benchmark.h>

#include <ctime>

namespace {

using namespace gb;

/// The whole view, on one of the real playbooks and real gold.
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

/// Types a digit onto a rule's threshold and deletes it again, in turn, with that rule in the inspector. It waits for
/// the new figures to be painted.
void changeThreshold(benchmark::State& state, const Studio& studio) {
    ui::PlaybookDocument& document = studio.design().document();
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
        studio.settle();
        const auto& shown = studio.design().reruns().latest();
        if (!shown || shown->backtest->playbook != document.playbook()) {
            state.SkipWithError("The edit was not run");
            break;
        }
    }
}

double threadMilliseconds() {
    timespec spent{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return static_cast<double>(spent.tv_sec) * 1e3 + static_cast<double>(spent.tv_nsec) / 1e6;
}

/// Presses the keys of a further term at the end of the last rule's left side; most of them change a finding and the
/// suggestions. An iteration is one key, until all is painted, and `slowest_ms` is the slowest key's mean CPU time.
void typeInRule(benchmark::State& state, const Studio& studio, bool inForm) {
    ui::PlaybookDocument& document = studio.design().document();
    const std::size_t end = document.playbook()->rules.back().left.span.end - 1;
    const std::string keys = " + bar.h1.close";
    std::vector<double> milliseconds(keys.size());
    std::size_t next = 0;
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        if (next == 0) {
            document.undoStack().setIndex(0);
            studio.design().activateWindow();
            document.reveal({end, end});
            if (inForm) {
                auto* field = studio.design().findChild<QTextEdit*>(QString::fromStdString(document.selection()));
                field->setFocus();
                field->moveCursor(QTextCursor::End);
            }
        }
        studio.settle();
        state.ResumeTiming();
        const double start = threadMilliseconds();
        const QChar character = QLatin1Char(keys[next]);
        QKeyEvent key(QEvent::KeyPress, character.toUpper().unicode(), Qt::NoModifier, character);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &key);
        for (int round = 0; round < 3; ++round) { // A layout asks for painting only once it has run.
            QCoreApplication::sendPostedEvents();
        }
        milliseconds[next] += threadMilliseconds() - start;
        next = (next + 1) % keys.size();
    }
    if (document.text().find(keys) == std::string::npos) {
        state.SkipWithError("The keys did not reach the playbook");
    }
    state.counters["slowest_ms"] = {std::ranges::max(milliseconds) * static_cast<double>(keys.size()),
                                    benchmark::Counter::kAvgIterations};
}

using Work = std::function<void(benchmark::State&, const Studio&)>;

void inStudio(benchmark::State& state, const QString& shared, const QString& path, const Work& work) {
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
    work(state, studio);
}

[[maybe_unused]] const bool designRegistered = [] {
    const QString shared = qEnvironmentVariable("GLASSBOX_SHARED");
    const QFileInfoList files =
        shared.isEmpty() ? QFileInfoList() : QDir(shared + "/data/playbooks").entryInfoList(QDir::Files);
    for (const QFileInfo& file : files) {
        const auto add = [&](const std::string& kind, const Work& work) {
            const std::string name = "design/" + kind + '/' + file.baseName().toStdString();
            return benchmark::RegisterBenchmark(name.c_str(), inStudio, shared, file.filePath(), work)
                ->Unit(benchmark::kMillisecond);
        };
        add("threshold", changeThreshold)->MeasureProcessCPUTime()->Iterations(10);
        for (const bool inForm : {false, true}) {
            const auto type = [inForm](benchmark::State& state, const Studio& studio) {
                typeInRule(state, studio, inForm);
            };
            add(inForm ? "keystroke/form" : "keystroke/source", type)->Iterations(45); // Three times through the keys.
        }
    }
    return true;
}();

} // namespace
