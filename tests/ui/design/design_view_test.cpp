#include "tests/ui/design/design_window.h"
#include "ui/design/rerun_driver.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTableWidget>

#include <set>

using namespace gb;
using test::DesignWindow;
using test::Desk;

namespace {

constexpr const char* rule = "/phases/Hourly/transitions/0/conditions/rules/0";

void clickCell(const DesignWindow& app, int column) {
    auto* table = app.find<QTableWidget>("findingsTable");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(0, column)).center());
    app.settle();
}

} // namespace

class DesignViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<DesignWindow> app_;

    void importHourly() const { app_->chooseFile("importCopy", desk_->playbook()); }

private slots:
    void init() {
        desk_ = std::make_unique<Desk>();
        app_ = std::make_unique<DesignWindow>(*desk_);
    }

    void cleanup() { app_.reset(); }

    void aFirstVisitShowsAnExampleAndStoresNothing() {
        QCOMPARE(app_->text("playbookState"), "example");
        VERIFY_CONTAINS(app_->text("editProblem"), "finer");
        app_->trigger("useDesignDemo");
        QVERIFY(app_->shows("editProfit"));
        VERIFY_CONTAINS(app_->text("editNote"), "Synthetic");
        QCOMPARE(QDir(desk_->folder()).entryList(QDir::NoDotAndDotDot | QDir::AllEntries), {"XAUUSD_H1.csv"});
    }

    void anEditShowsItsChangeInTheFiguresTheChartAndTheRules() {
        importHourly();
        app_->find<QDockWidget>("editTradesPanel")->raise();
        QCOMPARE(app_->text("editTrades"), "15");
        QCOMPARE(app_->document().measure(rule)->soleBlocker, 1);
        const auto caption = [this] { return QString::fromStdString(app_->text("editTradeCaption")); };
        QTRY_VERIFY_WITH_TIMEOUT(caption().contains(" of 15"), 60'000);
        app_->retype("\"right\": \"0\"", "\"right\": \"2072\"");
        QCOMPARE(app_->text("editTrades"), "6");
        QCOMPARE(app_->text("editTradesChange"), "−9");
        QCOMPARE(app_->find<QDockWidget>("editResultsPanel")->windowTitle(), "Backtest, against v1");
        QCOMPARE(app_->document().measure(rule)->soleBlocker, 72);
        QTRY_VERIFY_WITH_TIMEOUT(caption().contains(" of 6"), 60'000);
        const std::optional<std::size_t>& selected =
            app_->find<charts::CandleChart>("editChart")->state().selectedTrade;
        const std::size_t before = selected.value();
        app_->click("previousEditTradeButton");
        QCOMPARE(selected, before - 1);

        app_->retype("2072", "2072 +");
        QCOMPARE(app_->text("editTrades"), "6");
        QCOMPARE(app_->find<QDockWidget>("editResultsPanel")->windowTitle(), "Last valid edit, against v1");
    }

    void aChangeThatCannotMatterIsNotRun() {
        app_->drop({desk_->playbook("Hourly", "9999")});
        const auto run = app_->views.design->reruns().latest();
        const document::Finding measured = app_->document().findings().back();
        VERIFY_CONTAINS(measured.cause, "never");
        app_->retype("{", "{\"ui\": {\"note\": 1},\n");
        QCOMPARE(app_->views.design->reruns().latest(), run);
        QCOMPARE(app_->document().findings().back().start.line, measured.start.line + 1);
    }

    void aRunWithoutTradesSaysWhy() {
        app_->drop({desk_->playbook("Hourly", "9999")});
        QVERIFY(app_->shows("editWhyNoTrade"));
        VERIFY_CONTAINS(app_->text("editWhyNoTrade"), "ind.average.value > 9999");
    }

    void aLargeGraphGivesThePanelsBackEvenOnQuitting() {
        const auto graphSize = [this] { return app_->find<QWidget>("graphPanel")->size(); };
        const QSize usual = graphSize();
        app_->click("largeGraphButton");
        QVERIFY(graphSize().width() > usual.width() && graphSize().height() > usual.height());
        app_->click("largeGraphButton");
        QCOMPARE(graphSize(), usual);
        app_->click("largeGraphButton");
        app_->close();
        QVERIFY(DesignWindow(*desk_).shows("sourcePanel"));
    }

    void anImportReadsAsTheFileWasSavedAndLeavesItAlone() {
        const QString text =
            QString::fromUtf8(desk_->read(QFileInfo(desk_->playbook("Größe")).fileName())).replace("\n", "\r\n");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        app_->chooseFile("importCopy", desk_->write("notepad.json", utf16));
        QCOMPARE(app_->source(), text.toStdString());
        QCOMPARE(app_->text("editTrades"), "15");
        app_->retype("- 5", "- 6");
        app_->trigger("save");
        QCOMPARE(app_->library(), {"Größe (v2)"});
        QCOMPARE(desk_->read("notepad.json"), utf16);
    }

    void aFindingLeadsToItsPlaceAndItsFixMendsIt() {
        importHourly();
        const std::string good = app_->source();
        app_->retype("average.value", "average.valeu");
        clickCell(*app_, 1);
        QCOMPARE(app_->document().selection(), std::string(rule) + "/left");
        clickCell(*app_, 2);
        QCOMPARE(app_->source(), good);
    }

    void theLibraryCreatesDuplicatesExportsAndDeletes() {
        app_->trigger("newPlaybook");
        app_->trigger("newPlaybook");
        app_->trigger("new-scalper");
        app_->trigger("duplicatePlaybook");
        QCOMPARE(app_->library(), QStringList({"Band scalper (v1)", "Band scalper copy (v1)", "New playbook (v1)",
                                               "New playbook 2 (v1)"}));
        app_->chooseFile("exportCopy", desk_->path("out.json"));
        QCOMPARE(desk_->read("out.json").toStdString(), app_->source());
        app_->retype("{", "{ ");
        app_->trigger("deletePlaybook");
        QCOMPARE(app_->library().size(), 4);
        app_->click("confirmButton");
        QCOMPARE(app_->library(), QStringList({"Band scalper (v1)", "New playbook (v1)", "New playbook 2 (v1)"}));
    }

    void aStrayKeyIsRemovedFromTheFindings() {
        importHourly();
        const std::string before = app_->source();
        app_->retype("\"symbols\"", "\"zzz\": 1, \"symbols\"");
        clickCell(*app_, 2);
        QCOMPARE(app_->source(), before);
    }

    void aNewPlaybookTakesNoIdThatIsInUse() {
        std::set<std::string> ids;
        for (const char* action : {"newPlaybook", "newPlaybook", "new-scalper", "new-scalper"}) {
            app_->trigger(action);
            app_->retype('"' + app_->document().asRead()->name + '"', "\"Mine\"");
            app_->trigger("save");
            QVERIFY(ids.insert(app_->document().asRead()->id).second);
        }
        importHourly();
        importHourly();
        const QSignalSpy told(app_->views.design, &ui::View::announced);
        app_->trigger("save");
        QVERIFY(told.back().front().toString().contains("has the same id"));
    }

    void aVersionIsComparedAndRestored() {
        importHourly();
        const std::string first = app_->source();
        app_->retype("\"period\": 2", "\"period\": 3");
        app_->trigger("save");
        QCOMPARE(app_->text("playbookState"), "v2 · saved");
        app_->retype("_price - 5", "_price - 6");
        const std::string unsaved = app_->source();
        app_->trigger("history");
        app_->find<QListWidget>("versionList")->setCurrentRow(1);
        app_->settle();
        VERIFY_CONTAINS(app_->text("versionSummary"), "From v1 to the present text: lines added 2, removed 2");
        VERIFY_CONTAINS(app_->find<QPlainTextEdit>("versionDiff")->toPlainText().toStdString(), "2 + \"indicators\"");
        app_->click("restoreButton");
        QCOMPARE(app_->source(), first);
        QCOMPARE(app_->text("playbookState"), "v3 · edited");
        app_->trigger("undo");
        QCOMPARE(app_->source(), unsaved);
        QCOMPARE(app_->text("playbookState"), "v3 · saved");
    }

    void aFileThatCannotBeOpenedLeavesTheWorkInPlace() {
        importHourly();
        app_->drop({desk_->path("missing.json")});
        VERIFY_CONTAINS(app_->text("designError"), "missing.json");
        QCOMPARE(app_->text("playbookTitle"), "Hourly");
    }

    void openInReviewRunsTheUnsavedText() {
        importHourly();
        app_->retype("\"right\": \"0\"", "\"right\": \"2072\"");
        app_->click("openInReviewButton");
        QCOMPARE(app_->window.currentView(), app_->review);
        QCOMPARE(app_->text("tradeCount"), "6");
    }

    void theNextStartFindsThePlaybookAndItsData() {
        app_->trigger("newPlaybook");
        importHourly();
        app_->trigger("new-scalper");
        app_->openRow("Hourly");
        app_->close();
        test::OpenWindow next(*desk_);
        QVERIFY(ui::RunChoice::remembered(next.preferences).files.empty());
        next.window.showView("design");
        next.settle();
        QCOMPARE(next.text("playbookTitle"), "Hourly");
        QCOMPARE(next.text("editTrades"), "15");
    }
};

GLASSBOX_TEST(DesignViewTest)
#include "design_view_test.moc"
