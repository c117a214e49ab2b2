#include "app/console.h"
#include "app/window/arguments.h"
#include "core/base/text.h"
#include "core/workspace/environment.h"
#include "core/workspace/exports.h"
#include "core/workspace/language.h"
#include "core/workspace/log_file.h"
#include "ui/api/api_host.h"
#include "ui/design/design_view.h"
#include "ui/live/live_view.h"
#include "ui/research/research_view.h"
#include "ui/review/review_view.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/theme/theme.h"
#include "ui/widgets/png.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/views.h"

#include <QApplication>

#include <iostream>

namespace {

using namespace gb;

constexpr int badInput = 1;
constexpr int badUsage = 2;

int complain(const Problem& problem, int status) {
    std::cerr << problem.describe() << '\n';
    return status;
}

/// Qt would abort without one.
bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int saveScreenshot(ui::MainWindow& window, const ui::Views& views, const QString& path) {
    // A change of size climbs one level of layouts with each round of events.
    for (int round = 0; round < 10; ++round) {
        QCoreApplication::sendPostedEvents();
    }
    const auto saved = workspace::saveFile(path.toStdString(), ui::asPng(window.grab().toImage()));
    const std::optional<Problem> problem = views.design->problem() ? views.design->problem() : views.review->problem();
    if (problem || !saved) {
        return complain(problem ? *problem : saved.error(), badInput);
    }
    return 0;
}

int openWindow(const window::Arguments& arguments) {
    ui::Preferences preferences(QString::fromStdString(workspace::workspaceFolder(arguments.workspace.toStdString())));
    workspace::useLanguage(ui::wishedLanguages(preferences));
    std::optional<workspace::LogFile> log;
    if (arguments.screenshot.isEmpty()) {
        log.emplace(preferences.workspaceFolder());
    }
    std::optional<ui::DeferredStyleSheet> unstyled(std::in_place);
    preferences.setTheme(arguments.theme.value_or(preferences.theme()));
    ui::MainWindow window(preferences);
    const ui::Views views = ui::addViews(window);
    unstyled.reset();
    if (!arguments.view.isEmpty() && !window.showView(arguments.view)) {
        return complain({.cause = Text::tr("There is no view called {0}.", arguments.view.toStdString()),
                         .remedy = Text::tr("See glassbox --help.")},
                        badUsage);
    }
    // Armed playbooks trade as soon as the terminal is linked, which a picture must never cause.
    if (arguments.screenshot.isEmpty() && views.live->resume() && arguments.view.isEmpty() && !arguments.run) {
        window.showView(views.live->objectName());
    }
    if (arguments.size) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(*arguments.size);
    }
    const bool forDesign = arguments.run && arguments.run->runFile.isEmpty() && window.currentView() == views.design;
    if (forDesign) {
        views.design->open(*arguments.run);
    }
    if (auto* research = qobject_cast<ui::ResearchView*>(window.currentView()); research != nullptr && arguments.run) {
        research->open(*arguments.run);
    }
    // It runs while the window is laid out. A picture of another view need not wait for it.
    if (arguments.screenshot.isEmpty() || window.currentView() == views.review) {
        views.review->run(arguments.run && !forDesign ? *arguments.run : ui::RunChoice::remembered(preferences));
    }
    window.show();
    if (arguments.screenshot.isEmpty()) {
        window.findChild<ui::ApiHost*>()->resume();
    }
    if (!arguments.screenshot.isEmpty()) {
        // Exiting does not close the window, so taking a picture changes no setting.
        const auto shoot = [&] { QCoreApplication::exit(saveScreenshot(window, views, arguments.screenshot)); };
        if (window.currentView() == views.live) {
            QObject::connect(views.live, &ui::LiveView::settled, &window, shoot, Qt::SingleShotConnection);
        } else {
            QObject::connect(&window.jobs(), &ui::JobBar::settled, &window, shoot, Qt::SingleShotConnection);
        }
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    useUtf8Console();
    const auto arguments = [&] {
        const QCoreApplication withoutDisplay(argc, argv);
        workspace::useLanguage();
        return window::readArguments(QCoreApplication::arguments());
    }();
    if (!arguments) {
        return complain(arguments.error(), badUsage);
    }
    if (!arguments->answer.isEmpty()) {
        std::cout << arguments->answer.toStdString();
        return 0;
    }
    if (!hasDisplay()) {
        if (arguments->screenshot.isEmpty()) {
            return complain({.cause = Text::tr("There is no display for the window."),
                             .remedy = Text::tr("Use glassbox-cli, or add --screenshot F.png.")},
                            badInput);
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Qt is shown none of the arguments, since it would take some of them for its own.
    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral("app.glassbox.Glassbox"));
    return openWindow(*arguments);
}
