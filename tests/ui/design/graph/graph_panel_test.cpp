#include "charts/graph/graph_editor.h"
#include "core/base/strings.h"
#include "tests/support/folder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"
#include "tests/ui/design/graph/layout_faults.h"
#include "tests/ui/pointer.h"
#include "ui/design/graph/graph_panel.h"
#include "ui/design/playbook_document.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QTextBrowser>
#include <QUndoStack>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using charts::GraphItem;

namespace {

std::string threePhases() {
    return playbookJson({phase("idle", {atHour(1, "wait"), atHour(2, "long", {buy()})}),
                         phase("wait", {atHour(3, "long", {buy()})}), phase("long", {}, {thenIdle})});
}

/// The panel in a window of its own, which like the program's has a use for Escape.
class OpenGraph {
public:
    explicit OpenGraph(const std::string& text) : document(text), panel(document), editor(panel.editor()) {
        ui::makeAction(&panel, {"cancelJobs", "Cancel", QKeySequence::Cancel}, [] {});
        QObject::connect(&document, &ui::PlaybookDocument::editRefused, &panel,
                         [this](const Problem& problem) { refusal = problem.cause; });
        panel.resize(900, 420);
        panel.show();
        activate();
    }

    void activate() {
        panel.activateWindow();
        if (!QTest::qWaitForWindowActive(&panel)) {
            qFatal("The window did not become active");
        }
        editor->setFocus();
    }

    [[nodiscard]] GraphItem phase(const QString& name) const {
        const auto& phases = editor->graph().phases;
        return GraphItem::phase(std::ranges::find(phases, name, &charts::Graph::Phase::name) - phases.begin());
    }
    [[nodiscard]] QPoint at(const QString& name) const { return editor->positionOf(phase(name)); }
    /// Each as `from>to`.
    [[nodiscard]] QString edges() const {
        QStringList all;
        for (const charts::Graph::Edge& edge : editor->graph().edges) {
            all << editor->graph().phases[edge.from].name + u'>' + editor->graph().phases[edge.to].name;
        }
        return all.join(u' ');
    }
    [[nodiscard]] QLineEdit* nameBox() const { return panel.findChild<QLineEdit*>("phaseNameEdit"); }
    [[nodiscard]] QToolButton* button(const QString& name) const {
        return panel.findChild<QToolButton*>(name + "Button");
    }

    void click(GraphItem item) const { QTest::mouseClick(editor, Qt::LeftButton, {}, editor->positionOf(item)); }
    void click(const QString& name) const { QTest::mouseClick(button(name), Qt::LeftButton); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(panel.focusWidget(), key, modifiers);
    }
    void enter(const QString& typed) const {
        QTest::keyClicks(panel.focusWidget(), typed);
        press(Qt::Key_Return);
    }
    void openMenu(QPoint position) const {
        QTest::mouseClick(editor, Qt::RightButton, {}, position);
        QContextMenuEvent event(QContextMenuEvent::Mouse, position, editor->mapToGlobal(position));
        QApplication::sendEvent(editor, &event);
    }
    /// Follows these items through the open menu.
    void pick(const QStringList& path) {
        auto* const top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QAction* found = top->menuAction();
        for (const QString& text : path) {
            const QList<QAction*> items = found->menu()->actions();
            found = items.at(std::ranges::find(items, text, &QAction::text) - items.begin());
        }
        top->close();
        activate();
        found->trigger();
    }

    ui::PlaybookDocument document;
    ui::GraphPanel panel;
    charts::GraphEditor* editor;
    std::string refusal;
};

} // namespace

class GraphPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseBuildsAGraphFromNothing() {
        const std::string blank = playbookJson({});
        OpenGraph graph(blank);
        graph.click("addPhase");
        graph.press(Qt::Key_Return);
        graph.click("addPhase");
        graph.enter("scan");
        QTest::mouseDClick(graph.editor, Qt::LeftButton, {}, QPoint(700, 60));
        graph.enter("held");
        drag(graph.editor, graph.editor->handleOf(graph.phase("idle")), graph.at("scan"));
        QCOMPARE(graph.document.selection(), "/phases/idle/transitions/0");
        drag(graph.editor, graph.editor->handleOf(graph.phase("scan")), graph.at("held"));
        graph.openMenu(graph.at("scan"));
        graph.pick({"After a timeout, go to", "idle"});
        graph.openMenu(graph.at("held"));
        graph.pick({"When the trade closes, go to", "idle"});
        QCOMPARE(graph.edges(), "idle>scan scan>held scan>idle held>idle");
        QVERIFY(graph.document.playbook());
        QVERIFY(graph.document.playbook()->phases[1].timeout && graph.document.playbook()->phases[2].onTradeClosed);
        QCOMPARE(layoutFaults(graph.editor->arrangement()), QString());

        graph.click(GraphItem::edge(3));
        drag(graph.editor, graph.editor->handleOf(GraphItem::edge(3)), graph.at("scan"));
        graph.click(GraphItem::edge(0));
        graph.click("deleteInGraph");
        QCOMPARE(graph.edges(), "scan>held scan>idle held>scan");
        graph.document.undoStack().setIndex(0);
        QCOMPARE(graph.document.text(), blank);
        QVERIFY(graph.editor->graph().phases.empty());
    }

    void theKeyboardDoesTheSame() {
        OpenGraph graph(threePhases());
        graph.press(Qt::Key_Right);
        graph.press(Qt::Key_Right);
        QCOMPARE(graph.document.selection(), "/phases/wait");
        graph.press(Qt::Key_F2);
        graph.enter("scsc");
        graph.press(Qt::Key_C);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        graph.activate();
        QCOMPARE(graph.edges(), "idle>scsc idle>long scsc>long scsc>idle long>idle");

        graph.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(graph.document.playbook()->phases[1].transitions.front().to, 0U);
        QCOMPARE(graph.document.selection(), "/phases/scsc/transitions/0");
        VERIFY_CONTAINS(graph.editor->accessibleDescription().toStdString(), "Order of trying: 1");
        graph.press(Qt::Key_PageDown);
        graph.press(Qt::Key_Delete);
        graph.press(Qt::Key_Delete);
        QCOMPARE(graph.edges(), "idle>scsc idle>long scsc>idle long>idle");

        graph.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        graph.enter("first");
        graph.press(Qt::Key_S);
        QCOMPARE(graph.document.playbook()->initialPhase, 3U);
        graph.press(Qt::Key_Delete);
        VERIFY_CONTAINS(graph.refusal, "starts in");
        graph.document.select("/phases/idle");
        graph.press(Qt::Key_Delete);
        QCOMPARE(graph.edges(), "");
        QCOMPARE(graph.editor->graph().phases.size(), 3U);
    }

    void placesAreSavedAndTidiedAway() {
        OpenGraph graph(threePhases());
        const std::vector<QPointF> before = graph.editor->centres();
        drag(graph.editor, graph.at("wait"), graph.at("wait") + QPoint(0, 110));
        graph.press(Qt::Key_Left, Qt::ShiftModifier);
        const std::vector<QPointF> after = graph.editor->centres();
        QCOMPARE(after[0], before[0]);
        QVERIFY(after[1].y() > before[1].y() + 80);
        QCOMPARE(after[1].x(), before[1].x() - 24);
        QCOMPARE(graph.document.undoStack().count(), 2);
        QCOMPARE(OpenGraph(graph.document.text()).editor->centres(), after);
        graph.click("tidy");
        QCOMPARE(graph.document.text(), threePhases());
        QCOMPARE(graph.editor->centres(), before);
    }

    void escapeGivesUpADragOrAName() {
        OpenGraph graph(threePhases());
        const QPoint place = graph.at("wait");
        QTest::mousePress(graph.editor, Qt::LeftButton, {}, place);
        movePointer(graph.editor, place + QPoint(0, 90), Qt::LeftButton);
        QVERIFY(graph.at("wait") != place);
        graph.press(Qt::Key_Escape);
        QTest::mouseRelease(graph.editor, Qt::LeftButton, {}, place + QPoint(0, 90));
        QCOMPARE(graph.at("wait"), place);

        QTest::mouseDClick(graph.editor, Qt::LeftButton, {}, place);
        graph.enter("idle");
        VERIFY_CONTAINS(graph.refusal, "is taken");
        QVERIFY(graph.nameBox()->isVisible());
        graph.press(Qt::Key_Escape);
        QVERIFY(!graph.nameBox()->isVisible());
        QCOMPARE(graph.document.text(), threePhases());
    }

    void aNameBeingTypedIsEnteredBeforeASave() {
        OpenGraph graph(threePhases());
        graph.click(graph.phase("wait"));
        graph.press(Qt::Key_F2);
        QTest::keyClicks(graph.nameBox(), "<b>&x");
        graph.document.flush();
        QCOMPARE(graph.edges(), "idle><b>&x idle>long <b>&x>long long>idle");
    }

    void brokenTextLeavesTheLastGoodGraphLocked() {
        OpenGraph graph(threePhases());
        const QString edges = graph.edges();
        graph.click(graph.phase("wait"));
        graph.document.type({0, 0}, "x");
        drag(graph.editor, graph.at("wait"), graph.at("wait") + QPoint(0, 90));
        graph.press(Qt::Key_Delete);
        QCOMPARE(graph.edges(), edges);
        QCOMPARE(graph.document.text(), 'x' + threePhases());
        QVERIFY(!graph.button("addPhase")->isEnabled());
        graph.document.undoStack().undo();
        QVERIFY(graph.button("addPhase")->isEnabled());
    }

    void findingsAndCountsShowOnTheirEdges() {
        OpenGraph graph(threePhases());
        const auto measured = std::make_shared<workspace::Measurements>(graph.document.playbook()->document);
        measured->parts["/phases/wait/transitions/0"].taken = 39;
        graph.document.setMeasurements(measured);
        QCOMPARE(graph.editor->counts(), (std::vector<std::int64_t>{-1, -1, 39, -1}));

        const std::size_t rule = graph.document.text().rfind("_hour");
        graph.document.type({rule, rule + 5}, "_huor");
        QCOMPARE(graph.editor->graph().edges[2].badge.errors, 1);
        QCOMPARE(graph.editor->graph().edges[0].badge.errors, 0);
        VERIFY_CONTAINS(graph.editor->describe(GraphItem::edge(2)).toStdString(), "Error: ");
        graph.document.reveal({rule, rule + 5});
        QCOMPARE(graph.editor->selected(), GraphItem::edge(2));
    }

    void mirrorIsOneStepAndSaysWhyItCannot() {
        const std::string text = readFile(sourcePath("resources/examples/trend-pullback.json"));
        OpenGraph graph(text);
        graph.click("mirror");
        QVERIFY(graph.edges().contains("idle>wait_rally"));
        QVERIFY(graph.edges().contains("wait_turn_short>in_position_short"));
        auto* notice = graph.panel.findChild<QWidget*>("graphNotice");
        QVERIFY(!notice->isVisible());
        graph.click("mirror");
        QVERIFY(notice->isVisible());
        VERIFY_CONTAINS(notice->findChild<QTextBrowser*>()->toPlainText().toStdString(), "already buys and sells");
        graph.document.undoStack().undo();
        QCOMPARE(graph.document.text(), text);
        QVERIFY(!notice->isVisible());

        graph.document.select("/phases/wait_turn/transitions/0");
        graph.press(Qt::Key_M);
        QVERIFY(graph.edges().contains("wait_turn>in_position_short"));
        QVERIFY(notice->isVisible());
    }

    void anyEditsLeaveAClearValidGraphAndCanBeUndone() {
        OpenGraph graph(threePhases());
        QVERIFY(rc::check([&graph](std::uint64_t seed) {
            Dice dice(seed);
            const std::string original = randomPlaybook(dice);
            graph.document.reset(original);
            for (int step = 0; step < 3; ++step) {
                const charts::Graph& shown = graph.editor->graph();
                const bool isEdge = !shown.edges.empty() && dice.chance(50);
                const auto count = static_cast<int>(isEdge ? shown.edges.size() : shown.phases.size());
                graph.click(GraphItem{isEdge, static_cast<std::size_t>(dice.between(0, count - 1))});
                const std::string action =
                    dice.oneOf({"addPhase", "deleteInGraph", "startPhase", "tryEarlier", "tryLater"});
                graph.panel.findChild<QAction*>(action.c_str())->trigger();
                graph.document.flush();
            }
            RC_ASSERT(graph.document.playbook() != nullptr);
            RC_ASSERT(layoutFaults(graph.editor->arrangement()).toStdString() == "");
            const std::string edited = graph.document.text();
            graph.document.undoStack().setIndex(0);
            RC_ASSERT(graph.document.text() == original);
            graph.document.undoStack().setIndex(graph.document.undoStack().count());
            RC_ASSERT(graph.document.text() == edited);
        }));
    }

    void theViewerTellsOfClicksAndFindsARunsEdges() {
        const ui::PlaybookGraph source(
            *loadPlaybook(playbookJson({phase("idle", {atHour(1, "idle"), transition("idle", allOf({"_hour == 2"}), {},
                                                                                     R"("priority": 1)")})}))
                 .playbook);
        QCOMPARE(source.edgeOf(0, ui::PlaybookGraph::Cause::Transition, 0), 1U);
        QCOMPARE(source.edgeOf(0, ui::PlaybookGraph::Cause::Timeout, 0), std::nullopt);
        charts::PhaseGraph viewer;
        viewer.resize(400, 220);
        viewer.setGraph(source.graph());
        std::vector<std::size_t> clicked;
        connect(&viewer, &charts::PhaseGraph::edgeClicked, this, [&](std::size_t edge) { clicked.push_back(edge); });
        const QTransform fitted = viewer.view();
        turnWheel(&viewer, viewer.positionOf(GraphItem::edge(1)), 2);
        QVERIFY(viewer.view().m11() > fitted.m11());
        QTest::mouseClick(&viewer, Qt::LeftButton, {}, viewer.positionOf(GraphItem::edge(1)));
        QTest::keyClick(&viewer, Qt::Key_PageUp);
        QTest::keyClick(&viewer, Qt::Key_Return);
        QCOMPARE(clicked, (std::vector<std::size_t>{1, 0}));
        QTest::keyClick(&viewer, Qt::Key_0);
        QCOMPARE(viewer.view(), fitted);
    }
};

GLASSBOX_TEST(GraphPanelTest)
#include "graph_panel_test.moc"
