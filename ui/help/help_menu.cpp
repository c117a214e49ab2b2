#include "ui/help/help_menu.h"

#include "core/workspace/environment.h"
#include "core/workspace/log_file.h"
#include "ui/help/manual_window.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>

namespace gb::ui {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void showManual(QMainWindow& window, const Preferences& preferences) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(&window);
        QObject::connect(&preferences, &Preferences::themeChanged, manual, &ManualWindow::restyle);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void copyDiagnostics(QMainWindow& window, const Preferences& preferences, JobBar& jobs) {
    const QString display = QStringLiteral("Display: %1, %2x%3 at %4x\n")
                                .arg(QGuiApplication::platformName())
                                .arg(window.screen()->size().width())
                                .arg(window.screen()->size().height())
                                .arg(window.devicePixelRatioF());
    jobs.storage().add(
        &window,
        [folder = preferences.workspaceFolder()] { return Result<std::string>(workspace::diagnostics(folder)); },
        [&window, display](const Result<std::string>& text) {
            if (text) {
                QString all = toQt(*text);
                QGuiApplication::clipboard()->setText(all.insert(all.indexOf(u'\n') + 1, display));
            }
            const QString done =
                Help::tr("The diagnostics are copied. They hold no keys, but name your files and trades.");
            window.statusBar()->showMessage("  " + (text ? done : toQt(text.error().describe())), 10'000);
        });
}

void showAbout(QMainWindow& window, const Preferences& preferences) {
    auto* about = new QMessageBox(&window);
    about->setAttribute(Qt::WA_DeleteOnClose);
    about->setWindowTitle(Help::tr("About Glassbox"));
    about->setIconPixmap(window.windowIcon().pixmap(QSize(56, 56), window.devicePixelRatioF()));
    about->setTextFormat(Qt::PlainText);
    about->setTextInteractionFlags(Qt::TextSelectableByMouse);
    about->setText(
        Help::tr("Glassbox %1, on Qt %2\n\nA trading workstation and backtester. A backtest describes the past; "
                 "it promises nothing about the future.\n\nFree software under the GNU General Public License, "
                 "version 3, with no warranty.\n\nSettings: %3")
            .arg(toQt(workspace::version()), QLatin1String(qVersion()), preferences.path()));
    about->open();
}

} // namespace

QMenu* makeHelpMenu(QMainWindow& window, const Preferences& preferences, JobBar& jobs) {
    auto* menu = new QMenu(Help::tr("Help"), &window);
    menu->addActions({
        makeAction(&window, {"manual", Help::tr("Manual"), Help::tr("F1")}, [&] { showManual(window, preferences); }),
        makeAction(&window, {"copyDiagnostics", Help::tr("Copy diagnostics"), Help::tr("Ctrl+F1")},
                   [&] { copyDiagnostics(window, preferences, jobs); }),
        makeAction(&window, {"about", Help::tr("About Glassbox"), Help::tr("Shift+F1")},
                   [&] { showAbout(window, preferences); }),
    });
    return menu;
}

} // namespace gb::ui
