#include "core/workspace/history/store.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

using namespace gb;
using namespace gb::test;

namespace {

class DataWindow : public OpenWindow {
public:
    explicit DataWindow(const Desk& desk) : OpenWindow(desk) {
        QTest::keyClick(&window, Qt::Key_6, Qt::ControlModifier);
        settle();
    }

    /// Waits for the dialog, which reads again a moment after the last change.
    void awaitPreview() const {
        QVERIFY(QTest::qWaitFor([this] { return text("importSummary") != "Reading…"; }, 60'000));
    }
    void pick(const QString& name, const QString& label) const {
        auto* picker = find<QComboBox>(name);
        picker->showPopup();
        picker->view()->setCurrentIndex(picker->model()->index(picker->findText(label), 0));
        QTest::keyClick(picker->view(), Qt::Key_Return);
        QCOMPARE(picker->currentText(), label);
    }
    void finish(const QString& button) const {
        click(button);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    [[nodiscard]] bool canImport() const { return find<QWidget>("importButton")->isEnabled(); }
    [[nodiscard]] Bar firstCandle(const QString& chart) const {
        return find<charts::CandleChart>(chart)->state().scene->bars().at(0);
    }
    [[nodiscard]] QString cell(int row, int column) const {
        return find<QTableView>("historyTable")->model()->index(row, column).data().toString();
    }
};

} // namespace

class DataViewTest : public QObject {
    Q_OBJECT

private slots:
    void correctsTheDatesTheColumnsAndTheClockBeforeImporting() {
        const Desk desk;
        DataWindow app(desk);
        VERIFY_CONTAINS(app.text("historyTableHint"), "No prices have been imported");
        app.drop({desk.write(
            "prices.csv",
            "time,open,high,low,close\n01/02/2024 10:00,2.5,4.0,2.0,3.5\n01/02/2024 11:00,3.5,4.0,2.0,3.0\n")});
        VERIFY_CONTAINS(app.text("importError"), "--date-order");
        QVERIFY(!app.canImport());

        app.pick("--date-order", "Day first");
        app.pick("column2", "Close");
        QCOMPARE(app.find<QComboBox>("column5")->currentText(), "Not read");
        app.pick("column5", "Open");
        app.enter("--tz", "+02:00");
        app.awaitPreview();
        const Bar corrected{*fromCivil({2024, 2, 1, 8}), 3.5, 4, 2, 2.5};
        QCOMPARE(app.firstCandle("importChart"), corrected);
        VERIFY_CONTAINS(app.text("importError"), "--symbol");

        app.enter("--symbol", "<b>OIL");
        QVERIFY(!app.canImport());
        app.awaitPreview();
        QCOMPARE(app.text("importSummary"), "Bars of <b>OIL: 2 new.");
        VERIFY_CONTAINS(app.text("importReport"), "<b>OIL has no contract size");
        QVERIFY(workspace::listHistory(desk.folder().toStdString()).empty());
        app.finish("importButton");
        QVERIFY(app.window.findChild<QDialog*>("importDialog") == nullptr);
        QCOMPARE(app.cell(0, 0), "<b>OIL");
        QCOMPARE(app.firstCandle("historyChart"), corrected);
    }

    void conflictsWaitForAChoiceAndCancelStoresNothing() {
        const Desk desk;
        DataWindow app(desk);
        const QByteArray rows =
            "time,open,high,low,close\n2024-02-01 10:00,2.5,4.0,2.0,3.5\n2024-02-01 11:00,3.5,4.0,2.0,3.0\n";
        app.drop({desk.write("XAGUSD.csv", rows)});
        app.finish("importButton");
        const QByteArray stored = desk.read("history/XAGUSD.gbbars");
        const QString other = desk.write("XAGUSD 2.csv", QByteArray(rows).replace("2.5", "2.7"));
        for (const QString button : {"cancelImportButton", "importButton"}) {
            QCOMPARE(desk.read("history/XAGUSD.gbbars"), stored);
            app.drop({other});
            VERIFY_CONTAINS(app.text("importReport"), "2024-02-01T10:00:00Z: stored");
            QVERIFY(!app.canImport());
            app.pick("onConflict", "Take the file's bars");
            app.finish(button);
        }
        QCOMPARE(app.firstCandle("historyChart").open, 2.7);
    }

    void everyDataMenuOffersTheImportedHistory() {
        const Desk desk;
        DataWindow app(desk);
        app.drop({desk.prices()});
        app.finish("importButton");
        for (const auto& [view, name] : {std::pair("research", "dataButton"), std::pair("design", "designDataButton"),
                                         std::pair("review", "dataButton"), std::pair("review", "dataButton")}) {
            app.window.showView(view);
            app.settle();
            const auto* button = app.find<QToolButton>(name);
            button->menu()->popup({});
            app.settle();
            QList<QAction*> items = button->menu()->actions();
            button->menu()->hide();
            items.removeIf([](const QAction* item) { return !item->text().contains("XAUUSD"); });
            QCOMPARE(items.size(), 1);
            items.front()->trigger();
            app.settle();
            QCOMPARE(button->accessibleDescription(), "XAUUSD.gbbars");
        }
        app.drop({desk.playbook()});
        QCOMPARE(app.text("tradeCount"), "15");
    }

    void editsBacktestsAndDeletesASymbol() {
        const Desk desk;
        DataWindow app(desk);
        app.drop({desk.prices()});
        app.finish("importButton");
        QCOMPARE(app.cell(0, 2), "120");
        app.enter("leastLot", "0.015");
        VERIFY_CONTAINS(app.text("dataError"), "not a whole number of lot steps");
        app.enter("leastLot", "0.1");
        app.enter("contractSize", "10");
        QVERIFY(app.find<QWidget>("dataError")->isHidden());
        const SymbolSpec spec = workspace::listHistory(desk.folder().toStdString()).at(0).symbol;
        QCOMPARE(spec.minimumLots, 10);
        QCOMPARE(spec.contractSize, 10.0);

        app.click("backtestHistoryButton");
        QCOMPARE(app.window.currentView(), app.review);
        QCOMPARE(app.find<QToolButton>("dataButton")->text().trimmed(), "XAUUSD.gbbars");
        app.drop({desk.playbook()});
        QVERIFY(!app.review->problem());
        QCOMPARE(app.chart().state().scene->bars().size(), 120U);

        app.window.showView("data");
        app.settle();
        app.click("deleteHistoryButton");
        app.click("confirmButton");
        QVERIFY(app.find<QWidget>("historyTableHint")->isVisible());
        QVERIFY(workspace::listHistory(desk.folder().toStdString()).empty());
    }
};

GLASSBOX_TEST(DataViewTest)
#include "data_view_test.moc"
