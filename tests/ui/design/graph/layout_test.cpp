#include "charts/graph/phase_graph.h"
#include "core/workspace/playbooks.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"
#include "tests/ui/design/graph/layout_faults.h"
#include "ui/chart/playbook_graph.h"
#include "ui/theme/theme.h"

#include <QDir>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::charts;
using namespace gb::test;

namespace {

LayoutRequest randomRequest(Dice& dice, int nodes, int edges, bool placed) {
    LayoutRequest request{.downwards = dice.chance(25)};
    const auto anyNode = [&] { return static_cast<std::size_t>(dice.between(0, nodes - 1)); };
    for (int node = 0; node < nodes; ++node) {
        request.nodes.push_back({QSizeF(dice.between(60, 200), 48)});
        if (placed && dice.chance(80)) {
            request.nodes.back().centre = QPoint{dice.between(-300, 300), dice.between(-200, 200)};
        }
    }
    for (int edge = 0; edge < edges; ++edge) {
        request.edges.push_back({anyNode(), anyNode(), QSizeF(dice.between(30, 150), 19), 230});
    }
    if (dice.chance(90)) {
        request.start = anyNode();
    }
    return request;
}

bool isOnRim(QPointF point, const QRectF& box) {
    return box.contains(point) && !box.adjusted(1, 1, -1, -1).contains(point);
}

/// Where one edge runs along another or under its label.
int sharedStretches(const GraphLayout& layout) {
    int shared = 0;
    const auto stretch = [](const Route& route, qsizetype corner) {
        return QRectF(route.points[corner - 1], route.points[corner]).normalized().adjusted(-0.25, -0.25, 0.25, 0.25);
    };
    for (const Route& route : layout.edges) {
        for (const Route& other : layout.edges) {
            for (qsizetype corner = 1; &route != &other && corner < route.points.size(); ++corner) {
                shared += stretch(route, corner).intersects(other.label) ? 1 : 0;
                for (qsizetype theirs = 1; theirs < other.points.size(); ++theirs) {
                    const QRectF common = stretch(route, corner) & stretch(other, theirs);
                    shared += std::max(common.width(), common.height()) > 1 ? 1 : 0;
                }
            }
        }
    }
    return shared;
}

/// In each theme, if GLASSBOX_PICTURES names a folder.
void savePictures(PhaseGraph& widget) {
    const QString folder = qEnvironmentVariable("GLASSBOX_PICTURES");
    if (folder.isEmpty()) {
        return;
    }
    for (const auto& [theme, name] : {std::pair(ui::Theme::Dark, "dark"), std::pair(ui::Theme::Light, "light")}) {
        widget.setColors(ui::paletteOf(theme));
        widget.grab().save(QString("%1/%2-%3-%4.png").arg(folder, QTest::currentDataTag(), name).arg(widget.width()));
    }
}

} // namespace

class GraphLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlaybookIsClearAtAnySize_data() {
        QTest::addColumn<QString>("path");
        for (const std::string& folder : {sourcePath("resources/examples"), sharedPath("data/playbooks")}) {
            for (const QFileInfo& file :
                 folder.empty() ? QFileInfoList() : QDir(folder.c_str()).entryInfoList({"*.json"})) {
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
            }
        }
    }

    void everyPlaybookIsClearAtAnySize() {
        QFETCH(QString, path);
        const auto loaded = workspace::openPlaybook(path.toStdString());
        VERIFY_OK(loaded);
        PhaseGraph widget;
        widget.setGraph(ui::PlaybookGraph(loaded->document->root()).graph());
        widget.setCounts(std::vector<std::int64_t>(widget.graph().edges.size(), 128));
        for (const QSize size : {QSize(1200, 480), QSize(400, 220)}) {
            widget.resize(size);
            savePictures(widget);
            QCOMPARE(layoutFaults(widget.arrangement()), QString());
            QCOMPARE(sharedStretches(widget.arrangement()), 0);
            QVERIFY(QRectF(widget.rect()).contains(widget.view().mapRect(widget.arrangement().bounds)));
            QVERIFY2(widget.view().m11() >= 0.6, qPrintable(QString::number(widget.view().m11())));
        }
    }

    void layersRunOnFromTheStart() {
        const QSizeF box(96, 48);
        const QSizeF label(60, 19);
        const GraphLayout layout = layOut({.nodes = {{box}, {box}, {box}, {box}},
                                           .edges = {{0, 2, label}, {2, 1, label}, {2, 3, label}, {1, 0, label}},
                                           .start = 2});
        QVERIFY(layout.nodes[2].right() < layout.nodes[1].left());
        QVERIFY(layout.nodes[1].right() < layout.nodes[0].left());
        QCOMPARE(layout.nodes[1].left(), layout.nodes[3].left());
        QCOMPARE(layout.edges[3].points.size(), 2);
    }

    void aNewPhaseMovesNoOther() {
        const QSizeF box(96, 48);
        LayoutRequest request{.nodes = {{box}, {box}, {box}}, .edges = {{0, 1}, {0, 2}}, .start = 0};
        const GraphLayout before = layOut(request);
        request.nodes.push_back({box});
        std::vector<QRectF> after = layOut(request).nodes;
        QVERIFY(after.back().top() > before.bounds.bottom());
        after.pop_back();
        QCOMPARE(after, before.nodes);
    }

    void anyGraphIsClearWhereverItsNodesArePut() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            const int nodes = dice.between(1, 7);
            const int edges = dice.between(0, 10);
            const LayoutRequest request = randomRequest(dice, nodes, edges, dice.chance(50));
            const GraphLayout layout = layOut(request);
            RC_ASSERT(layoutFaults(layout).toStdString() == "");
            for (std::size_t edge = 0; edge < request.edges.size(); ++edge) {
                RC_ASSERT(isOnRim(layout.edges[edge].points.front(), layout.nodes[request.edges[edge].from]));
                RC_ASSERT(isOnRim(layout.edges[edge].points.back(), layout.nodes[request.edges[edge].to]));
            }
            if (dice.chance(20)) {
                RC_ASSERT(layout == layOut(request));
            }
        }));
    }

    void randomPlaybooksAreClearInAnyRoom() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            PhaseGraph widget;
            widget.setGraph(ui::PlaybookGraph(*loadPlaybook(randomPlaybook(dice)).playbook).graph());
            widget.resize(dice.between(200, 1'200), dice.between(150, 600));
            RC_ASSERT(layoutFaults(widget.arrangement()).toStdString() == "");
        }));
    }

    void aThousandPhasesGetPlainRoutes() {
        Dice dice(1);
        const GraphLayout layout = layOut(randomRequest(dice, 1'000, 3'000, false));
        QCOMPARE(layout.edges.size(), 3'000U);
        QCOMPARE(layoutFaults(layout, false), QString());
    }
};

GLASSBOX_TEST(GraphLayoutTest)
#include "layout_test.moc"
