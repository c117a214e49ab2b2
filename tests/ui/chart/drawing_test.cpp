#include "charts/candle_chart.h"
#include "core/market/resampler.h"
#include "tests/support/test.h"
#include "tests/ui/pointer.h"
#include "ui/chart/drawing_shapes.h"
#include "ui/chart/drawing_tools.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace gb;
using workspace::Drawing;
using Drawings = std::vector<Drawing>;

namespace {

constexpr UtcSeconds hour(int index) {
    return 1'704'067'200 + index * secondsPerHour;
}

/// Two hundred hours between 80 and 120, in whole prices so that a pixel names one exactly.
std::shared_ptr<const charts::IndexedScene> sceneOf(const QString& symbol, Timeframe timeframe = Timeframe::H1,
                                                    bool synthetic = false) {
    Bars bars{.timeframe = Timeframe::H1};
    for (int index = 0; index < 200; ++index) {
        bars.append({hour(index), 99, index % 40 == 0 ? 120.0 : 102, index % 40 == 0 ? 80.0 : 98, 101});
    }
    return std::make_shared<const charts::IndexedScene>(
        charts::Scene{.symbol = symbol,
                      .synthetic = synthetic,
                      .digits = 0,
                      .bars = std::make_shared<const Bars>(resample(bars, timeframe, {}))});
}

/// A chart with its tools, as a view holds them.
struct Board {
    Board(const ui::Preferences& preferences, ui::JobBar& jobBar) : jobs(jobBar), tools(chart, preferences, jobBar) {
        chart->setColors(ui::colors());
        tools.resize(900, 500);
        tools.show();
        chart->setScene(sceneOf("GOLD"));
        settle();
    }

    void settle() const {
        QVERIFY(QTest::qWaitFor([this] { return !jobs.storage().busy(); }));
        QCoreApplication::processEvents();
    }
    [[nodiscard]] QPoint at(int index, double price) const {
        return ui::pixelOf(chart->frame(), {hour(index), price}).toPoint();
    }
    void press(const char* button) const { QTest::mouseClick(tools.findChild<QWidget*>(button), Qt::LeftButton); }
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { QTest::keyClick(chart, key, modifiers); }
    void click(int index, double price, Qt::KeyboardModifiers modifiers = {}) const {
        test::movePointer(chart, at(index, price));
        QTest::mouseClick(chart, Qt::LeftButton, modifiers, at(index, price));
    }
    void drawLevel(double price) const {
        type(Qt::Key_H);
        click(150, price);
    }
    [[nodiscard]] bool marks(int index, double price) const {
        const QImage shown = chart->snapshot();
        type(Qt::Key_D);
        const QImage hidden = chart->snapshot();
        type(Qt::Key_D);
        const QRect around(at(index, price) - QPoint(2, 2), QSize(5, 5));
        return shown.copy(around) != hidden.copy(around);
    }
    [[nodiscard]] std::string problem() const {
        const auto* banner = tools.findChild<ui::Banner*>();
        return banner->isVisible() ? banner->findChild<ui::Sheet*>()->toPlainText().toStdString() : "";
    }

    ui::JobBar& jobs;
    charts::CandleChart* chart = new charts::CandleChart;
    ui::DrawingTools tools;
};

struct Workspace {
    [[nodiscard]] Drawings saved(const std::string& symbol = "GOLD") {
        [[maybe_unused]] const bool settled = QTest::qWaitFor([this] { return !jobs.storage().busy(); });
        return workspace::loadDrawings(preferences.workspaceFolder(), symbol).value();
    }

    QTemporaryDir folder;
    ui::Preferences preferences{folder.filePath("workspace")};
    ui::JobBar jobs;
};

Drawing level(double price) {
    return {Drawing::Kind::HorizontalLine, {hour(150), price}, {hour(150), price}};
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsDrawnAndSavedWithoutChoosingACandle() {
        Workspace desk;
        const Board board(desk.preferences, desk.jobs);
        const QSignalSpy chosen(board.chart, &charts::CandleChart::candleChosen);
        board.press("drawLevelButton");
        board.click(150, 118);
        board.press("drawTrendButton");
        test::drag(board.chart, board.at(130, 105), board.at(150, 115));
        board.type(Qt::Key_R);
        board.click(165, 110);
        board.click(175, 104);
        board.type(Qt::Key_F);
        board.click(160, 83, Qt::ControlModifier);
        board.click(202, 96);
        QVERIFY(desk.saved() == (Drawings{level(118),
                                          {Drawing::Kind::TrendLine, {hour(130), 105}, {hour(150), 115}},
                                          {Drawing::Kind::Rectangle, {hour(165), 110}, {hour(175), 104}},
                                          {Drawing::Kind::Fibonacci, {hour(160), 80}, {hour(202), 96}}}));
        QVERIFY(board.marks(110, 118) && board.marks(140, 110) && board.marks(170, 104) && board.marks(170, 88));
        QVERIFY(!board.marks(140, 114));
        QCOMPARE(chosen.size(), 0);
        board.click(170, 107);
        QCOMPARE(chosen.size(), 1);
    }

    void aDrawingIsMovedReshapedDeletedAndBroughtBack() {
        Workspace desk;
        const Board board(desk.preferences, desk.jobs);
        board.type(Qt::Key_R);
        test::drag(board.chart, board.at(130, 115), board.at(150, 105));
        const std::size_t firstBar = board.chart->frame().firstBar;
        test::drag(board.chart, board.at(140, 115), board.at(145, 117));
        test::drag(board.chart, board.at(155, 117), board.at(170, 112));
        const Drawings reshaped{{Drawing::Kind::Rectangle, {hour(135), 112}, {hour(170), 107}}};
        QVERIFY(desk.saved() == reshaped);
        QCOMPARE(board.chart->frame().firstBar, firstBar);
        board.type(Qt::Key_Delete);
        QVERIFY(desk.saved().empty());
        board.type(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.saved() == reshaped);
        board.press("redoDrawingButton");
        QVERIFY(desk.saved().empty());
    }

    void escapeDropsWhatIsHalfDone() {
        Workspace desk;
        const Board board(desk.preferences, desk.jobs);
        board.drawLevel(110);
        QTest::mousePress(board.chart, Qt::LeftButton, {}, board.at(150, 110));
        test::movePointer(board.chart, board.at(150, 90), Qt::LeftButton);
        board.type(Qt::Key_Escape);
        QTest::mouseRelease(board.chart, Qt::LeftButton, {}, board.at(150, 90));
        board.type(Qt::Key_T);
        board.click(130, 90);
        board.type(Qt::Key_Escape);
        board.click(140, 85);
        QVERIFY(desk.saved() == Drawings{level(110)});
    }

    void drawingsStayWithTheirSymbolOnAnyTimeframe() {
        Workspace desk;
        const Board board(desk.preferences, desk.jobs);
        board.type(Qt::Key_T);
        test::drag(board.chart, board.at(128, 105), board.at(152, 115));
        for (const auto& other : {sceneOf("SILVER"), sceneOf("GOLD", Timeframe::H1, true)}) {
            board.chart->setScene(other);
            board.settle();
            QVERIFY(!board.marks(140, 110));
        }
        board.chart->setScene(sceneOf("GOLD", Timeframe::H4));
        QCOMPARE(board.at(140, 110).x(), qRound(board.chart->frame().xOfBar(35)));
        QVERIFY(board.marks(140, 110));
    }

    void chartsAndWindowsKeepEachOthersDrawings() {
        Workspace desk;
        ui::JobBar otherWindow;
        const Board board(desk.preferences, desk.jobs);
        const Board beside(desk.preferences, desk.jobs);
        const Board elsewhere(desk.preferences, otherWindow);
        board.drawLevel(110);
        QVERIFY(beside.marks(140, 110));
        board.settle();
        elsewhere.drawLevel(90);
        elsewhere.settle();
        QVERIFY(desk.saved() == (Drawings{level(110), level(90)}));
    }

    void quittingAtOnceLosesNothing() {
        Workspace desk;
        {
            ui::JobBar jobs;
            const Board board(desk.preferences, jobs);
            board.drawLevel(110);
            board.drawLevel(90);
        }
        QCOMPARE(desk.saved().size(), 2U);
        QVERIFY(Board(desk.preferences, desk.jobs).marks(140, 90));
    }

    void whatCouldNotBeReadIsNeverReplaced() {
        Workspace desk;
        QVERIFY(workspace::replaceDrawings(desk.preferences.workspaceFolder(), "GOLD", {level(110)}));
        const QDir folder(QString::fromStdString(desk.preferences.workspaceFolder()));
        QFile database(folder.filePath(folder.entryList(QDir::Files).at(0)));
        const auto swapContent = [&database](const QByteArray& content) {
            const QByteArray before = database.open(QIODevice::ReadWrite) ? database.readAll() : QByteArray();
            database.resize(0);
            database.write(content);
            database.close();
            return before;
        };
        const QByteArray damage(4'096, 'x');
        const QByteArray sound = swapContent(damage);
        const Board board(desk.preferences, desk.jobs);
        VERIFY_CONTAINS(board.problem(), "The drawings of GOLD could not be read");
        board.drawLevel(90);
        board.settle();
        VERIFY_CONTAINS(board.problem(), "are not saved");
        QVERIFY(board.marks(140, 90));
        QCOMPARE(swapContent(sound), damage);
        board.press("retryDrawingsButton");
        QVERIFY(desk.saved() == (Drawings{level(110), level(90)}));
        QCOMPARE(board.problem(), "");
    }
};

GLASSBOX_TEST(DrawingTest)
#include "drawing_test.moc"
