#include "charts/rulebook_marks.h"
#include "core/rulebook/regime.h"
#include "tests/ui/design/design_window.h"
#include "tests/ui/rulebook/rulebook_files.h"
#include "ui/review/replay/run_cursor.h"

#include <QSaveFile>

using namespace gb;
using test::Desk;
using test::OpenWindow;

class RulebookReviewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<OpenWindow> app_;

    [[nodiscard]] ui::RunCursor& cursor() const { return *app_->review->findChild<ui::RunCursor*>(); }
    [[nodiscard]] const workspace::Backtest& run() const { return *cursor().run(); }
    [[nodiscard]] const charts::RulebookMarks& marks() const {
        return *app_->chart().state().scene->content().rulebook;
    }
    [[nodiscard]] bool complains() const { return app_->find<QWidget>("errorBanner")->isVisible(); }

    /// As most editors save: another file takes its place.
    void save(const QByteArray& text) const {
        QSaveFile file(desk_->path("rules.yaml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
        QVERIFY(file.commit());
    }
    static QByteArray withLeastRatio(const QByteArray& ratio) {
        return QByteArray(test::busyRules).replace("min_rr: 1", "min_rr: " + ratio);
    }
    [[nodiscard]] std::vector<std::pair<UtcSeconds, Ticks>> entriesUntil(UtcSeconds time) const {
        std::vector<std::pair<UtcSeconds, Ticks>> entries;
        for (const auto& order : run().timelines.front().pendingOrders) {
            if (order.placed <= time) {
                entries.emplace_back(order.placed, order.price);
            }
        }
        return entries;
    }
    [[nodiscard]] std::string wordsAt(UtcSeconds time, std::optional<double> price) const {
        charts::CandleChart& chart = app_->chart();
        chart.showTime(time);
        const QPointF place(chart.frame().xOfTime(time) + 1, price ? chart.frame().price().yOf(*price) : 2);
        QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&chart, &move);
        std::ignore = chart.grab();
        return chart.explanation().toStdString();
    }

private slots:
    void init() {
        desk_ = std::make_unique<Desk>();
        app_ = std::make_unique<OpenWindow>(*desk_);
        app_->drop(
            {test::wanderingPrices(*desk_), test::calendarFile(*desk_), desk_->write("rules.yaml", test::busyRules)});
        QVERIFY2(!complains(), app_->text("errorBanner").c_str());
    }
    void cleanup() { app_.reset(); }

    void aRulebookTradesAloneOrGatesAndIsRemembered() {
        QVERIFY(run().rules->tradesAlone && run().rules->calendar && !run().report.trades.empty());
        QCOMPARE(app_->find<QToolButton>("rulebookButton")->accessibleDescription(), "Busy");
        QCOMPARE(app_->find<QToolButton>("playbookButton")->accessibleDescription(), "No playbook");

        app_->drop({desk_->playbook()});
        QVERIFY(!run().rules && !app_->chart().state().visible->hasRulebook());
        chooseInDialog(*app_, "openRules", desk_->path("rules.yaml"));
        trigger(*app_, "gatePlaybook");
        QVERIFY(!run().rules->tradesAlone && marks().setups.empty() && !marks().windows.empty());
        QCOMPARE(run().playbook->name, "Hourly");

        app_->review->remember();
        const auto again = ui::RunChoice::remembered(app_->preferences).request().value();
        QVERIFY(again.hasPlaybook());
        QCOMPARE(again.rules.value().path, desk_->path("rules.yaml").toStdString());
        QCOMPARE(again.rules.value().calendarPath, desk_->path("news.csv").toStdString());
        trigger(*app_, "noRules");
        QVERIFY(!run().rules);
    }

    void aCalendarWithoutOffsetsAsksForItsClock() {
        chooseInDialog(*app_, "openCalendar",
                       desk_->write("local.csv", "Date,Time,Currency,Impact,Event\n2024-01-11,8:30am,USD,High,CPI\n"));
        VERIFY_CONTAINS(app_->text("errorBanner"), "--calendar-tz");
        app_->enter("--calendar-tz", "America/New_York");
        QCOMPARE(isoTime(marks().news.at(0).time), "2024-01-11T13:30:00Z");
        trigger(*app_, "removeCalendar");
        QVERIFY(marks().news.empty());
    }

    void theChartTellsOfNewsAndSetups() {
        QCOMPARE(marks().news.size(), 1);
        VERIFY_CONTAINS(wordsAt(marks().news.front().time, {}), "USD <b>CPI</b>");
        QCOMPARE(std::ranges::count_if(marks().setups, [](const auto& setup) { return setup.trade.has_value(); }),
                 std::ssize(run().report.trades));

        const charts::SetupMark& refused =
            *std::ranges::find_if(marks().setups, [](const auto& setup) { return !setup.orderEnd && setup.id > 40; });
        const auto entry = *std::prev(marks().partsOf(refused.id).end(), 3);
        const auto tellsOfIt = [&] {
            return wordsAt(refused.from + 600, entry.from.price).find("Refused. ") != std::string::npos;
        };
        QVERIFY(!tellsOfIt());
        cursor().inspect(cursor().tickFrom(refused.from));
        QVERIFY(tellsOfIt());
    }

    void aReplayDrawsNothingOfWhatComesLater() {
        const charts::SetupMark placed = *std::ranges::find_if(
            marks().setups, [](const auto& setup) { return setup.trade > 3U && setup.orderEnd > setup.from + 600; });
        cursor().seek(cursor().tickFrom(placed.from));
        const auto pictureWith = [&](const charts::RulebookMarks& drawn) {
            charts::Scene scene = app_->chart().state().scene->content();
            scene.rulebook = std::make_shared<const charts::RulebookMarks>(drawn);
            app_->chart().growScene(std::make_shared<const charts::IndexedScene>(scene));
            app_->chart().showTime(placed.from);
            return app_->chart().snapshot();
        };
        const QImage whole = pictureWith(marks());
        QVERIFY(app_->chart().state().visible->rulebook().setups.size() < marks().setups.size());

        auto cut = std::make_shared<charts::RulebookMarks>(marks());
        std::erase_if(cut->setups, [&](const auto& setup) { return setup.from > placed.from; });
        for (charts::SetupMark& setup : cut->setups) {
            if (setup.orderEnd > placed.from) {
                setup.orderEnd = placed.from + secondsPerDay;
                setup.trade.reset();
            }
        }
        std::erase_if(cut->levels, [&](const auto& level) { return level.from > placed.from; });
        QVERIFY(pictureWith(*cut) == whole);
        trigger(*app_, "setups");
        QVERIFY(pictureWith(*cut) != whole);
    }

    void aSaveInAPausedReplayAppliesFromTheNextTick() {
        const UtcSeconds next = run().timelines.front().pendingOrders.at(8).placed;
        const engine::Tick tick = cursor().tickFrom(next) - 1;
        cursor().seek(tick);
        const auto before = entriesUntil(next - 1);
        save(withLeastRatio("19.99"));
        QTRY_COMPARE_WITH_TIMEOUT(run().rules->versions.size(), 2, 60'000);
        QCOMPARE(run().rules->versions.back().from, next);
        QCOMPARE(cursor().horizon(), tick);
        QVERIFY(!cursor().playing() && entriesUntil(next) == before);
        cursor().step(1);
        app_->settle();
        VERIFY_CONTAINS(conversation(*app_), "min_rr");

        const std::size_t trades = run().report.trades.size();
        chooseInDialog(*app_, "saveRun", desk_->path("changed.gbrun"));
        app_->drop({desk_->path("changed.gbrun")});
        QVERIFY(run().replay && run().rules->versions.size() == 2 && run().report.trades.size() == trades);
    }

    void aPlayingReplayPlaysOn() {
        cursor().seek(500);
        cursor().play();
        save(withLeastRatio("3"));
        QTRY_COMPARE_WITH_TIMEOUT(run().rules->versions.size(), 2, 60'000);
        QVERIFY(cursor().playing() && cursor().tick() >= 500);
    }

    void outsideAReplayASaveRunsItAllAgain() {
        save(withLeastRatio("3"));
        QTRY_COMPARE_WITH_TIMEOUT(run().rules->first().risk.minRewardToRisk, 3, 60'000);
        QCOMPARE(run().rules->versions.size(), 1);
    }

    void aBadSaveLeavesTheRulesInForce_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("value") << withLeastRatio("high") << "rules.yaml, line 12";
        QTest::newRow("key") << QByteArray(test::busyRules).replace("min_rr", "min_r") << "rules.yaml, line 12";
        QTest::newRow("syntax") << withLeastRatio("[1") << "rules.yaml, line 12";
        QTest::newRow("empty") << QByteArray() << "rules.yaml";
    }

    void aBadSaveLeavesTheRulesInForce() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, place);
        cursor().seek(500);
        const auto before = cursor().run();
        save(text);
        QTRY_VERIFY_WITH_TIMEOUT(complains(), 60'000);
        VERIFY_CONTAINS(app_->text("errorBanner"), "the rules in force stay");
        VERIFY_CONTAINS(app_->text("errorBanner"), place.toStdString());
        save(test::busyRules);
        QTRY_VERIFY_WITH_TIMEOUT(!complains(), 60'000);
        app_->settle();
        QVERIFY(cursor().run() == before);
    }

    void aSaveInDesignReachesTheReplay_data() {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("library") << QByteArray("importCopy");
        QTest::newRow("linked file") << QByteArray("openFile");
    }

    void aSaveInDesignReachesTheReplay() {
        QFETCH(const QByteArray, opening);
        app_->views.design->open({.files = {{desk_->path("XAUUSD_M5.csv").toStdString()}}});
        app_->window.showView("design");
        chooseInDialog(*app_, opening.constData(), desk_->write("other.yaml", test::busyRules));
        trigger(*app_, "openInReview");
        cursor().seek(500);
        app_->window.showView("design");
        ui::PlaybookDocument& document = app_->views.design->document();
        document.type({0, document.text().size()}, withLeastRatio("3").toStdString());
        trigger(*app_, "save");
        QTRY_COMPARE_WITH_TIMEOUT(run().rules->versions.size(), 2, 60'000);
        QCOMPARE(run().rules->versions.back().from, cursor().ticker().timeOf(501));
    }
};

GLASSBOX_TEST(RulebookReviewTest)
#include "rulebook_review_test.moc"
