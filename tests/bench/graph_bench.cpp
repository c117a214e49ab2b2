#include "charts/graph/graph_editor.h"
#include "core/workspace/playbooks.h"
#include "ui/chart/playbook_graph.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace gb::charts {
namespace {

/// An item is a frame in which a phase has moved, so that every edge is routed and painted anew.
void dragPhase(benchmark::State& state, const QString& path) {
    const auto loaded = workspace::openRunnablePlaybook(path.toStdString());
    if (!loaded) {
        state.SkipWithError(loaded.error().describe().c_str());
        return;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    GraphEditor editor;
    editor.setColors(ui::paletteOf(ui::Theme::Dark));
    editor.showGraph(ui::PlaybookGraph(*loaded->playbook).graph());
    editor.resize(1'000, 420);
    editor.show();
    QCoreApplication::processEvents();
    const QPointF start = editor.positionOf(GraphItem::phase(editor.graph().phases.size() - 1));
    const auto send = [&editor](QEvent::Type type, QPointF place) {
        QMouseEvent event(type, place, place, Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(&editor, &event);
    };
    send(QEvent::MouseButtonPress, start);
    int frames = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        send(QEvent::MouseMove, start + QPointF(0, 15 * (1 + frames++ % 4)));
        editor.repaint();
    }
    state.SetItemsProcessed(frames);
}

[[maybe_unused]] const bool graphRegistered = [] {
    const QString shared = qEnvironmentVariable("GLASSBOX_SHARED");
    for (const QFileInfo& file :
         shared.isEmpty() ? QFileInfoList() : QDir(shared + "/data/playbooks").entryInfoList(QDir::Files)) {
        benchmark::RegisterBenchmark(qPrintable("dragPhase/" + file.baseName()), dragPhase, file.filePath())
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace gb::charts
