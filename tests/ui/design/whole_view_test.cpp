#include "charts/graph/graph_editor.h"
#include "core/workspace/exports.h"
#include "tests/ui/design/design_window.h"
#include "tests/ui/design/inspector/form_driver.h"
#include "tests/ui/pointer.h"
#include "ui/design/rerun_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QUndoStack>
#include <QWindow>

using namespace gb;
using test::DesignWindow;
using test::Desk;
using test::FormDriver;

namespace {

/// The window, worked through its graph and its forms.
class Designer : public DesignWindow {
public:
    using DesignWindow::DesignWindow;

    FormDriver forms{window};
    charts::GraphEditor* graph = views.design->findChild<charts::GraphEditor*>();

    [[nodiscard]] charts::GraphItem phase(const QString& name) const {
        const auto& phases = graph->graph().phases;
        return charts::GraphItem::phase(std::ranges::find(phases, name, &charts::Graph::Phase::name) - phases.begin());
    }

    void clickPhase(const QString& name) const {
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->positionOf(phase(name)));
    }

    void addPhase(const QString& name) const {
        click("addPhaseButton");
        QTest::keyClicks(window.focusWidget(), name);
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    }

    /// Returns the new transition's pointer.
    [[nodiscard]] QString join(const QString& from, const QString& to) const {
        click("fitGraphButton");
        clickPhase(from);
        test::drag(graph, graph->handleOf(phase(from)), graph->positionOf(phase(to)));
        return QString::fromStdString(document().selection());
    }

    void fillRule(const QString& rule, const QString& left, const QString& sign, const QString& right) const {
        forms.enter(rule + "/left", left);
        forms.pick(rule + "/operator", sign);
        forms.enter(rule + "/right", right);
    }

    void addFirstRule(const QString& condition, const QString& left, const QString& sign, const QString& right) const {
        forms.press(condition + "/rules:add");
        fillRule(condition + "/rules/0", left, sign, right);
    }

    void addTimeout(const QString& name, const QString& bars) const {
        clickPhase(name);
        forms.press("/phases/" + name + "/timeout");
        forms.enter("/phases/" + name + "/timeout/bars", bars);
    }

    /// At the start of the text, with real keys.
    void typeInSource(const QString& keys) const {
        auto* editor = find<QWidget>("sourceText");
        editor->setFocus();
        QTest::keyClick(editor, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(editor, keys);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        // With no window manager, a list of suggestions takes the activation that shortcuts need.
        window.windowHandle()->requestActivate();
        QVERIFY(QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == window.windowHandle(); }));
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }
};

void declareNames(const FormDriver& forms) {
    forms.open(FormDriver::Indicators);
    forms.press("/indicators:add:RSI");
    forms.enter("/indicators/0/params/period", "7");
    forms.open(FormDriver::Indicators);
    forms.press("/indicators:add:ATR");
    forms.open(FormDriver::Variables);
    forms.press("/variables:add");
    forms.enter("/variables/variable:name", "floor");
    forms.open(FormDriver::Risk);
    forms.enter("/risk/max_daily_trades", "2");
}

void buildEntry(const Designer& app) {
    const QString arm = app.join("idle", "armed");
    app.addFirstRule(arm + "/conditions", "ind.rsi.value", "<", "25");
    app.forms.press(arm + "/actions:add:set_var");
    app.forms.enter(arm + "/actions/0/expr", "_price - ind.atr.value * 2");

    const QString enter = app.join("armed", "long");
    const QString either = enter + "/conditions/rules/1";
    app.addFirstRule(enter + "/conditions", "_price", ">", "var.floor");
    app.forms.press(enter + "/conditions/rules:addGroup");
    app.fillRule(either + "/rules/0", "ind.rsi.value", "crosses_above", "40");
    app.forms.press(either + "/rules:add");
    app.fillRule(either + "/rules/1", "bar.m15.close", ">", "bar.m15.high[1]");
    app.forms.press(enter + "/actions:add:open_trade");
    const QString order = enter + "/actions/0/open_trade";
    app.forms.enter(order + "/sl", "var.floor");
    app.forms.pick(order + ":size", "risk_pct");
    app.forms.enter(order + "/risk_pct", "0.5");
    app.addTimeout("armed", "4");
}

void buildExit(const Designer& app) {
    const QString leave = app.join("long", "rest");
    app.addFirstRule(leave + "/conditions", "ind.rsi.value", ">", "65");
    app.forms.press(leave + "/actions:add:close_trade");

    app.clickPhase("long");
    app.forms.press("/phases/long/on_trade_closed");
    app.forms.pick("/phases/long/on_trade_closed/to", "rest");
    app.forms.press("/phases/long/position_management:add");
    app.forms.enter("/phases/long/position_management/0/name", "breakeven");
    app.forms.press("/phases/long/position_management/0/once");
    app.addFirstRule("/phases/long/position_management/0/when", "trade.r", ">", "0.5");
    app.forms.press("trail1");
    app.forms.press("/phases/long/hold_rules:add");
    app.forms.enter("/phases/long/hold_rules/0/name", "strong");
    app.addFirstRule("/phases/long/hold_rules/0/when", "ind.rsi.value", ">", "72");
    app.addTimeout("rest", "12");
}

} // namespace

/// The graph, the forms and the source together.
class WholeViewTest : public QObject {
    Q_OBJECT

private slots:
    void fourPhasesBuiltWithMouseAndFormsTradeAsTheirJsonDoes() {
        const Desk desk;
        const Designer app(desk);
        app.trigger("newPlaybook");
        app.trigger("useDesignDemo");
        app.find<QDockWidget>("sourcePanel")->close();
        const std::string blank = app.source();
        declareNames(app.forms);
        for (const char* name : {"armed", "long", "rest"}) {
            app.addPhase(name);
        }
        buildEntry(app);
        buildExit(app);
        app.settle();
        QVERIFY2(app.document().playbook(), app.source().c_str());

        workspace::BacktestRequest request{.playbookPath = test::sourcePath("tests/ui/design/four-phases.json"),
                                           .data = {.demo = true}};
        request.settings.account.drawdownPause = false;
        const auto written = workspace::runBacktest(request);
        VERIFY_OK(written);
        const sim::Report& report = (*written)->report;
        QVERIFY(report.trades.size() > 100 && report.holds.total.blocked > 0);
        QVERIFY(std::ranges::count(report.trades, "breakeven", &engine::Trade::stopRule) > 0);
        QCOMPARE(workspace::tradesCsv(*app.views.design->reruns().latest()->backtest), workspace::tradesCsv(**written));
        QCOMPARE(app.graph->counts().at(1), report.metrics.trades);

        const std::string built = app.source();
        QUndoStack& history = app.document().undoStack();
        history.setIndex(0);
        QCOMPARE(app.source(), blank);
        history.setIndex(history.count());
        QCOMPARE(app.source(), built);
    }

    void oneUndoKeyServesAllThreeWhereverTheFocusIs() {
        const Desk desk;
        const Designer app(desk);
        app.chooseFile("importCopy", desk.playbook());
        const std::string original = app.source();
        app.addPhase("spare");
        app.forms.open(FormDriver::Risk);
        app.forms.enter("/risk/max_lot", "2");
        app.typeInSource(" ");
        const std::string edited = app.source();
        const int steps = app.document().undoStack().count();
        QCOMPARE(steps, 4);
        app.forms.open(FormDriver::Risk);
        for (QWidget* focused : {app.find<QWidget>("sourceText"), app.forms.find("/risk/max_lot"),
                                 static_cast<QWidget*>(app.graph), app.find<QWidget>("libraryList")}) {
            focused->setFocus();
            const int before = app.document().undoStack().index();
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(app.document().undoStack().index(), before - 1);
        }
        QCOMPARE(app.source(), original);
        for (int step = 0; step < steps; ++step) {
            app.press(Qt::Key_Y, Qt::ControlModifier);
        }
        QCOMPARE(app.source(), edited);
    }

    void closingAsksAboutANameThatWasRefused() {
        const Desk desk;
        Designer app(desk);
        app.chooseFile("importCopy", desk.playbook());
        app.clickPhase("open");
        app.forms.enter("/phases/open:name", "Hourly");
        app.clickPhase("Hourly");
        app.close();
        QVERIFY(app.window.isVisible());
        VERIFY_CONTAINS(app.views.design->workAtRisk().toStdString(), "“Hourly” was not accepted");
        app.find<QDialog>("confirmation")->reject();

        app.clickPhase("open");
        app.forms.enter("/phases/open:name", "holding");
        app.close();
        QVERIFY(!app.window.isVisible());
    }

    void whatIsStillBeingTypedSurvivesClosing_data() {
        QTest::addColumn<QString>("place");
        for (const char* place : {"graph", "name field", "rule field", "source"}) {
            QTest::newRow(place) << place;
        }
    }

    void whatIsStillBeingTypedSurvivesClosing() {
        QFETCH(const QString, place);
        const Desk desk;
        {
            Designer app(desk);
            app.chooseFile("importCopy", desk.playbook());
            if (place == "graph") {
                app.click("addPhaseButton");
                QTest::keyClicks(app.window.focusWidget(), "unfinished");
            } else if (place == "name field") {
                app.clickPhase("open");
                app.forms.type("/phases/open:name", "unfinished");
            } else if (place == "rule field") {
                QTest::mouseClick(app.graph, Qt::LeftButton, {}, app.graph->positionOf(charts::GraphItem::edge(0)));
                app.forms.type("/phases/Hourly/transitions/0/conditions/rules/0/right", "(unfinished +");
            } else {
                app.typeInSource("unfinished");
                QCOMPARE(app.graph->graph().phases.size(), 2);
            }
            app.close();
        }
        const DesignWindow app(desk);
        VERIFY_CONTAINS(app.source(), "unfinished");
        QCOMPARE(app.text("playbookState"), "v1 · edited");
    }
};

GLASSBOX_TEST(WholeViewTest)
#include "whole_view_test.moc"
