#include "tests/support/mishaps.h"
#include "tests/ui/window_fixture.h"

#include <QProcess>
#include <QSemaphore>
#include <QTabBar>

using namespace gb;
using test::Desk;
using test::OpenWindow;

namespace {

/// The contrast ratio of the Web Content Accessibility Guidelines.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

struct Ending {
    int status;
    std::string out;
    std::string errors;
};

/// Runs the program with no display.
Ending runProgram(const Desk& desk, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("GLASSBOX_WORKSPACE", desk.folder());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../../bin/glassbox", arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadableInBothThemes() {
        for (const ui::Theme theme : {ui::Theme::Dark, ui::Theme::Light}) {
            const charts::Palette& p = ui::paletteOf(theme);
            for (const QColor& ink : {p.text, p.dim, p.accent, p.up, p.down, p.warning, p.violet, p.cyan, p.pink}) {
                QVERIFY2(contrast(ink, p.panel) >= 4.5, qPrintable(ink.name()));
            }
        }
    }

    void aDeferredStyleSheetIsThatOfTheLastTheme() {
        ui::applyTheme(ui::Theme::Light);
        const QString light = qApp->styleSheet();
        ui::applyTheme(ui::Theme::Dark);
        {
            const ui::DeferredStyleSheet deferred;
            ui::applyTheme(ui::Theme::Light);
            QVERIFY(qApp->styleSheet() != light);
        }
        QCOMPARE(qApp->styleSheet(), light);
        ui::applyTheme(ui::Theme::Dark);
        QVERIFY(qApp->styleSheet() != light);
    }

    void theThemeReachesWidgetsAndCharts() {
        const Desk desk;
        OpenWindow app(desk);
        app.drop({desk.playbook(), desk.prices()});
        app.find<QDockWidget>("equityPanel")->raise();
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            app.click("themeButton");
            for (const char* name : {"chart", "equityChart", "tradesTable"}) {
                const QPoint corner = app.find<QWidget>(name)->mapTo(&app.window, QPoint(1, 1));
                QCOMPARE(app.window.grab().toImage().pixelColor(corner), ui::paletteOf(theme).panel);
            }
        }
    }

    void aPanelsKeyBringsItToTheFrontBeforeItClosesIt() {
        const Desk desk;
        OpenWindow app(desk);
        const auto* report = app.find<QDockWidget>("reportPanel");
        QVERIFY(report->visibleRegion().isEmpty());
        QTest::keyClick(&app.window, Qt::Key_F9);
        QTRY_VERIFY(!report->visibleRegion().isEmpty());
        QTest::keyClick(&app.window, Qt::Key_F9);
        QVERIFY(report->isHidden());
    }

    void everyControlHasANameAndNoShortcutIsShared() {
        const Desk desk;
        const OpenWindow app(desk);
        for (const ui::View* view : app.window.findChildren<ui::View*>()) {
            QSet<QKeySequence> taken;
            const auto isFree = [&taken](const QKeySequence& key) {
                return key.isEmpty() || (!taken.contains(key) && *taken.insert(key) == key);
            };
            for (const QAction* action : app.window.actions() + view->actions()) {
                QVERIFY2(!action->shortcut().isEmpty(), qPrintable(action->text()));
            }
            for (const QAction* action : app.window.actions() + view->findChildren<QAction*>()) {
                QVERIFY2(action->shortcutContext() != Qt::WindowShortcut ||
                             std::ranges::all_of(action->shortcuts(), isFree),
                         qPrintable(action->text()));
            }
            const auto topBar = app.find<QWidget>("themeButton")->parentWidget()->findChildren<QToolButton*>();
            for (const QToolButton* button : topBar + view->findChildren<QToolButton*>()) {
                const bool ours = button->objectName().endsWith("Button");
                QVERIFY2(!ours || !button->accessibleName().isEmpty(), qPrintable(button->objectName()));
                QVERIFY2(button->menu() == nullptr || !ours || isFree(button->shortcut()),
                         qPrintable(button->objectName()));
            }
        }
    }

    void eachViewHasItsOwnNumber() {
        const Desk desk;
        OpenWindow app(desk);
        QCOMPARE(app.window.currentView(), app.review);
        for (const auto& [key, name] : {std::pair(Qt::Key_2, "design"), std::pair(Qt::Key_3, "review")}) {
            QTest::keyClick(&app.window, key, Qt::ControlModifier);
            QCOMPARE(app.window.currentView()->objectName(), name);
        }
    }

    void panelsThatShareAPlaceShowTheirTabsInTheTitle() {
        const Desk desk;
        OpenWindow app(desk);
        app.window.showView("design");
        app.settle();
        auto* tabs = app.find<QDockWidget>("sourcePanel")->findChild<QTabBar*>("panelTabs");
        auto* trades = app.find<QDockWidget>("editTradesPanel");
        QVERIFY(trades->visibleRegion().isEmpty());
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        app.settle();
        QVERIFY(!trades->visibleRegion().isEmpty());
        trades->close();
        app.settle();
        QVERIFY(!tabs->isVisible());
    }

    void theNextStartFindsEverythingAsItWas() {
        const Desk desk;
        {
            OpenWindow app(desk);
            app.drop({desk.playbook(), desk.prices("a=b, XAUUSD.csv")});
            app.enter("--commission", "10");
            app.find<QAction>("volume")->trigger();
            app.find<QDockWidget>("equityPanel")->close();
            app.find<QDockWidget>("reportPanel")->setFloating(true);
            app.window.close();
        }
        const OpenWindow app(desk);
        app.review->run(ui::RunChoice::remembered(app.preferences));
        app.settle();
        QCOMPARE(app.text("netProfit"), "+420.00");
        QVERIFY(!app.chart().state().shows(charts::Overlay::Volume));
        QVERIFY(!app.find<QDockWidget>("equityPanel")->isVisible());
        QVERIFY(app.find<QDockWidget>("reportPanel")->isFloating());
        app.find<QAction>("resetLayout")->trigger();
        QVERIFY(app.find<QDockWidget>("equityPanel")->isVisible());
        QVERIFY(!app.find<QDockWidget>("reportPanel")->isFloating());
    }

    void opensSettingsOfFormatOne() {
        const Desk desk;
        QVERIFY(QFile::copy(test::sourcePath("tests/ui/fixtures/window-1.ini").c_str(), desk.path("window.ini")));
        const OpenWindow app(desk);
        app.settle();
        QCOMPARE(ui::colors().panel, ui::paletteOf(ui::Theme::Light).panel);
        QCOMPARE(app.chart().state().zoneName, "New York");
        QVERIFY(!app.chart().state().shows(charts::Overlay::Sessions));
        QVERIFY(!app.find<QDockWidget>("equityPanel")->isVisible());
        const auto request = ui::RunChoice::remembered(app.preferences).request();
        VERIFY_OK(request);
        QCOMPARE(request->playbookPath, ":/examples/london-breakout.json");
        QCOMPARE(request->data.files.at(0).path, "/prices/gold.csv");
        QCOMPARE(request->data.files.at(0).symbol, "XAUUSD");
        QCOMPARE(request->settings.costs.commissionPerLot, 7.0);
        QVERIFY(!request->settings.account.drawdownPause);
    }

    void aLayoutThatLacksAPanelIsArrangedAfresh() {
        const Desk desk;
        QRect usual;
        {
            OpenWindow app(desk);
            app.settle();
            usual = app.find<QDockWidget>("tradesPanel")->geometry();
            app.find<QDockWidget>("tradesPanel")->setFloating(true);
            app.find<QDockWidget>("whyPanel")->setObjectName("retiredPanel");
            app.window.close();
        }
        const OpenWindow app(desk);
        app.settle();
        QVERIFY(app.find<QDockWidget>("whyPanel")->isVisible());
        QCOMPARE(app.find<QDockWidget>("tradesPanel")->geometry(), usual);
    }

    void closingWaitsForTheWritesThatAreQueued() {
        const Desk desk;
        OpenWindow app(desk);
        QSemaphore disk;
        const auto slowWrite = [&disk] {
            disk.acquire();
            return Result<void>();
        };
        app.window.jobs().storage().add(&app.window, slowWrite, [](const Result<void>&) {});
        const bool closedAtOnce = app.window.close();
        disk.release();
        QVERIFY(!closedAtOnce);
        QVERIFY(QTest::qWaitFor([&app] { return !app.window.isVisible(); }, 60'000));
    }

    void leavesNewerOrForeignSettingsUntouched() {
        for (const QByteArray content : {"[General]\nformat=2\ntheme=light\n", "\x01\x02 not settings\n"}) {
            const Desk desk;
            desk.write("window.ini", content);
            OpenWindow app(desk);
            VERIFY_CONTAINS(app.text("windowNotice"), "left as it is");
            QVERIFY(app.preferences.theme() == ui::Theme::Dark);
            app.window.close();
            QCOMPARE(desk.read("window.ini"), content);
        }
    }

    void theProgramAnswersWithoutADisplay() {
        const Desk desk;
        VERIFY_CONTAINS(runProgram(desk, {"--help"}).out, "--screenshot");
        VERIFY_CONTAINS(runProgram(desk, {"--version"}).out, "glassbox ");
        if (!test::onWindows) { // It always has one.
            VERIFY_CONTAINS(runProgram(desk, {}).errors, "no display");
        }
        QCOMPARE(runProgram(desk, {"--size", "big"}).status, 2);
        QCOMPARE(runProgram(desk, {"--view", "nowhere", "--screenshot", desk.path("x.png")}).status, 2);
    }

    void theProgramTakesAScreenshotOrSaysWhatIsWrong() {
        const Desk desk;
        const QStringList shot{"--screenshot", desk.path("shot.png"), "--size", "1280x700", "--view", "review"};
        QCOMPARE(runProgram(desk, shot + QStringList{desk.playbook(), "--data", "XAUUSD=" + desk.prices()}).status, 0);
        QCOMPARE(QImage(desk.path("shot.png")).size(), QSize(1'280, 700));
        QVERIFY(!QFile::exists(desk.path("window.ini")));
        const Ending bad = runProgram(desk, shot + QStringList{desk.playbook(), desk.path("missing.csv")});
        QCOMPARE(bad.status, 1);
        VERIFY_CONTAINS(bad.errors, "missing.csv");
    }
};

GLASSBOX_TEST(ShellTest)
#include "shell_test.moc"
