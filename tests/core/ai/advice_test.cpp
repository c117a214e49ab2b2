#include "core/workspace/ai/chats.h"
#include "core/workspace/ai/trade_question.h"
#include "core/workspace/live/session.h"
#include "core/workspace/stored/journal.h"
#include "core/workspace/stored/kept_runs.h"
#include "tests/app/shell.h"
#include "tests/support/ai/mock_provider.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonValue>

#include <set>

namespace gb::test {
namespace {

using workspace::Advice;
using workspace::AdviceRequest;
using workspace::Guarded;
using Verdict = workspace::Evidence::Verdict;

constexpr int studyDays = 120;
constexpr int studySeenHours = 24 * 84;

/// It buys at one o'clock each day, and closes at `exitHour`.
std::string morningBuyer(int exitHour = 3, const Pieces& more = {}) {
    const std::string entry = buy({member("lot", "0.05"), member("sl", "_price - 50")});
    Pieces members{R"("symbols": ["XAUUSD"])"};
    members.insert(members.end(), more.begin(), more.end());
    return playbookJson({phase("idle", {atHour(1, "held", {entry})}),
                         phase("held", {atHour(exitHour, "idle", {closeTrade})}, {thenIdle})},
                        members);
}

std::string withSwapped(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string movingTo(const std::string& level) {
    const std::string rule =
        R"({"name": "move", "when": )" + allOf({"_price > 0"}) + ", " + member("modify_sl", level) + "}";
    return withSwapped(morningBuyer(), thenIdle, thenIdle + R"(, "position_management": [)" + rule + "]");
}

/// The price climbs through each day by a dollar an hour, and in the last 30% by `laterSlope`.
std::shared_ptr<History> climbingDays(double laterSlope, int days = studyDays) {
    std::vector<double> prices(static_cast<std::size_t>(24) * days);
    for (int hour = 0; double& price : prices) {
        price = 2000 + (hour < studySeenHours ? 1 : laterSlope) * (hour % 24);
        ++hour;
    }
    return hourly(flatAt(prices), 10);
}

/// A workspace, a playbook with its prices, and a provider.
struct Study {
    explicit Study(ai::Provider provider = ai::Provider::Anthropic) : mock(provider) {
        shell.write("my.json", morningBuyer());
        usePrices(1);
    }

    void usePrices(double laterSlope, int days = studyDays) const {
        shell.write("XAUUSD.csv", csvOf(*climbingDays(laterSlope, days)));
    }
    [[nodiscard]] Result<Advice> ask(const Progress& progress = {}) const {
        return workspace::askForAdvice(request, mock.access(), {progress});
    }
    Advice propose(const std::string& playbook) {
        mock.propose(playbook);
        return ask().value();
    }
    [[nodiscard]] std::string prompt() const { return workspace::briefingFor(request).value().prompt.asText(); }
    [[nodiscard]] std::shared_ptr<const workspace::Backtest> run() const {
        return workspace::runBacktest(*request.trial).value();
    }

    Shell shell;
    MockProvider mock;
    std::string folder = shell.path("workspace");
    AdviceRequest request{folder,
                          morningBuyer(),
                          {{true, "Improve it"}},
                          workspace::BacktestRequest{shell.path("my.json"), {{{shell.path("XAUUSD.csv")}}}, {}, true}};
};

std::string guardCodes(const std::string& before, const std::string& after) {
    const auto proposal = workspace::makeProposal(before, after);
    std::string codes = proposal ? "" : proposal.error().describe();
    for (const auto& change : proposal.value_or(workspace::Proposal()).guarded) {
        codes += (codes.empty() ? "" : " ") + change.code;
    }
    return codes;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void aBuiltPlaybookIsTestedAndHasNoAutonomy() {
        for (const auto provider : {ai::Provider::Anthropic, ai::Provider::OpenAi}) {
            Study study(provider);
            QVERIFY(workspace::createLibraryEntry(study.folder, morningBuyer()));
            study.request.playbook.clear();
            study.request.turns = {{true, "My problem: buy when RSI is low"}};
            const Advice advice =
                study.propose(morningBuyer(3, {R"("autonomy": "full_auto")", R"("risk": {"max_lot": 9})"}));
            QCOMPARE(study.mock.violations(), "");
            QCOMPARE(advice.briefing.skills, (Pieces{"RSI", "ATR"}));
            const workspace::Proposal& proposal = advice.proposal.value();
            QCOMPARE(proposal.loaded.playbook->autonomy, playbook::Autonomy::SignalOnly);
            QCOMPARE(proposal.loaded.playbook->id, "test-2");
            VERIFY_CONTAINS(proposal.cautions.at(0), "max_lot");
            QCOMPARE(proposal.evidence.seen.after.trades, 84);
            QCOMPARE(proposal.evidence.withheld.after.trades, 36);
            for (const char* part : {"`evaluate_on`", "## SMC_Structure", "output `histogram`", "keep it narrow"}) {
                VERIFY_CONTAINS(study.mock.prompts().at(0), part);
            }
        }
    }

    void aBuiltPlaybookTakesNoIdThatHasAChatOrAnExample() {
        Study study;
        QVERIFY(workspace::addToChat(study.folder, "test", study.propose(morningBuyer(5))));
        study.request.playbook.clear();
        for (const std::string id : {"test", "scalper"}) {
            const Advice advice = study.propose(withSwapped(morningBuyer(), "test", id));
            QCOMPARE(advice.proposal.value().loaded.playbook->id, id + "-2");
        }
    }

    void theRefinerIsToldTheResults() {
        Study study;
        const std::string hold = R"("hold_rules": [{"name": "stay", "when": )" + allOf({"_hour < 2"}) + "}]";
        study.request.playbook = withSwapped(morningBuyer(), thenIdle, thenIdle + ", " + hold);
        const std::string prompt = study.prompt();
        for (const char* part : {"win_rate", "conditions", "## Blockers", "`_hour == 1`: ", "- stay: true on"}) {
            VERIFY_CONTAINS(prompt.substr(prompt.find("# Backtest from")), part);
        }
        QCOMPARE(QByteArray::fromStdString(prompt).count("\"ticket\":"), 10);
    }

    void theVerdictSaysWhetherAGainCarriesOver() {
        Study study;
        const auto proposal = study.propose(morningBuyer(5)).proposal.value();
        QCOMPARE(proposal.evidence.verdict(), Verdict::CarriedOver);
        QCOMPARE(proposal.evidence.seen.before.netProfit(), 84 * 950);
        QCOMPARE(proposal.evidence.withheld.after.netProfit(), 36 * 1950);
        QCOMPARE(proposal.changes.size(), 1U);
        QCOMPARE(proposal.changes[0].before + " > " + proposal.changes[0].after, "_hour == 3 > _hour == 5");
        QCOMPARE(proposal.source(), morningBuyer(5));
        QCOMPARE(study.propose(morningBuyer(2)).proposal->evidence.verdict(), Verdict::NoGain);
        study.usePrices(-1);
        const auto reversed = study.propose(morningBuyer(5)).proposal.value();
        VERIFY_CONTAINS(reversed.evidence.verdictText(), "does not carry over");
        study.usePrices(1, 60);
        const auto brief = study.propose(morningBuyer(5)).proposal.value();
        VERIFY_CONTAINS(brief.evidence.verdictText(), "Too few trades");
        study.request.trial.reset();
        QCOMPARE(study.propose(morningBuyer(5)).proposal->evidence.verdict(), Verdict::Untested);
    }

    void noWithheldPriceChangesAByteOfAnyRequest() {
        std::set<Pieces> sent;
        for (const double slope : {1.0, -3.0, 17.0}) {
            Study study;
            study.usePrices(slope);
            study.mock.propose("{");
            // The journal then holds the withheld trades too, and the chat the figures of that period.
            QVERIFY(workspace::keepRun(study.folder, *study.run(), {}));
            QVERIFY(workspace::addToChat(study.folder, "test", study.propose(morningBuyer(5))));
            study.request.turns = workspace::turnsOf(workspace::readChat(study.folder, "test").value());
            study.request.turns.push_back({true, "And now?"});
            study.request.trial.reset();
            QCOMPARE(study.propose(morningBuyer(6)).proposal->evidence.withheld.after.trades, 36);
            sent.insert(study.mock.prompts());
        }
        QCOMPARE(sent.size(), 1U);
        VERIFY_CONTAINS(sent.begin()->at(2), "_hour == 3 -> _hour == 5");
    }

    void paperTradesOfTheWithheldPeriodAreLeftOut() {
        const Study study;
        auto session = workspace::LiveSession::start({.folder = study.folder, .replayed = {climbingDays(1)}}).value();
        QVERIFY(session->arm(loadPlaybook(morningBuyer()).playbook, playbook::Autonomy::FullAuto).get());
        session->play();
        QTRY_VERIFY_WITH_TIMEOUT(session->hasEnded(), 120'000);
        session.reset();
        QVERIFY(workspace::readJournal(study.folder, journal::Source::Paper)->entries->size() > 100);
        const std::string prompt = study.prompt();
        VERIFY_CONTAINS(prompt, "The journal of paper trading");
        for (int hour = studySeenHours; hour < 24 * studyDays; hour += 24) {
            QVERIFY(prompt.find(isoDate(hourAt(hour))) == std::string::npos);
        }
    }

    void aWithheldTradeIsToldOnlyAtThePriceOfTheWithheldPeriod() {
        Study study;
        const auto run = study.request.trialRun = study.run();
        study.request.trade = workspace::questionAbout(*run, 3, morningBuyer()).value();
        VERIFY_CONTAINS(study.prompt(), "## Its signal, 2025-03-07T01:00");
        VERIFY_CONTAINS(study.request.trade->explanation, "✓ _hour");
        study.request.trade = workspace::questionAbout(*run, 100, morningBuyer()).value();
        VERIFY_CONTAINS(study.ask().error().cause, "withheld from the model");
        QVERIFY(study.mock.requests().empty());
        study.request.trade->mayShortenWithheld = true;
        const Advice advice = study.propose(morningBuyer(5));
        QCOMPARE(advice.proposal->evidence.withheld.after.trades, 19);

        study.request.trade.reset();
        study.request.turns = workspace::turnsOf({workspace::exchangeOf(advice)});
        study.request.turns.push_back({true, "And now?"});
        QCOMPARE(study.propose(morningBuyer(6)).proposal->evidence.withheld.after.trades, 19);
        // On a shorter period, the chat so far would tell of its withheld part.
        study.request.trialRun.reset();
        study.request.trial->settings.to = hourAt(studySeenHours);
        QCOMPARE(workspace::briefingFor(study.request)->prompt.turns.size(), 1U);
    }

    void aFaultyPlaybookGoesBackTwice() {
        Study study;
        const std::string tagged = "<playbook_update>" + morningBuyer(5) + "</playbook_update>";
        const std::vector<std::pair<std::string, std::string>> faults{
            {tagged + tagged, "more than one"},
            {"<playbook_update>{", "not closed"},
            {"<playbook_update>{,}</playbook_update>", "error at"},
            {withSwapped(tagged, "_hour", "_huor"), "_huor"}};
        for (const auto& [reply, fault] : faults) {
            study.mock.say(reply);
            const Advice mended = study.propose(morningBuyer(5));
            QVERIFY(mended.proposal && mended.repairs == 1 && mended.usage.replyTokens == 90);
            VERIFY_CONTAINS(mended.briefing.prompt.turns.back().text, fault);
            for (int round = 0; round < 3; ++round) {
                study.mock.say(reply);
            }
            const Advice given = study.ask().value();
            QVERIFY(given.outcome == Advice::Outcome::Invalid && !given.proposal);
            VERIFY_CONTAINS(given.trouble->describe(), fault);
        }
        study.mock.say("Trade less.");
        QCOMPARE(study.ask()->outcome, Advice::Outcome::Answered);
        QCOMPARE(study.mock.prompts().size(), 21U);
        QCOMPARE(study.mock.violations(), "");

        study.mock.say(faults[0].first);
        study.mock.answer({"", MockAnswer::End::Silent});
        QVERIFY(
            study.ask(Progress([&](double /*done*/) { return study.mock.prompts().size() < 23; })).error().cancelled);
    }

    void anUnfinishedReplyProposesNothingThoughItsTagClosed() {
        Study study;
        for (const auto end : {MockAnswer::End::CutOff, MockAnswer::End::Declined, MockAnswer::End::Broken}) {
            study.mock.answer({"<playbook_update>" + morningBuyer(5) + "</playbook_update>", end});
            const Advice advice = study.ask().value();
            QVERIFY(advice.trouble && !advice.proposal);
        }
    }

    void riskierChangesAreGuarded() {
        const std::string base = morningBuyer();
        const std::vector<std::pair<std::string, std::string>> cases{
            {withSwapped(base, "\"test\"", "\"other\""), "id"},
            {withSwapped(base, "XAUUSD", "EURUSD"), "symbols"},
            {morningBuyer(3, {R"("autonomy": "full_auto")"}), "autonomy"},
            {morningBuyer(3, {R"("risk": {"max_lot": 5, "max_drawdown_pct": 90})"}), "risk risk"},
            {morningBuyer(3, {R"("risk": {"max_daily_trades": 1})"}), ""},
            {withSwapped(base, "0.05", "0.06"), "size"},
            {withSwapped(base, "0.05", "_price / 100"), "size"},
            {withSwapped(base, "\"lot\"", "\"risk_pct\""), "size"},
            {withSwapped(base, "0.05", "0.01"), ""},
            {withSwapped(base, ", " + member("sl", "_price - 50"), ""), "stop"},
            {withSwapped(base, "_price - 50", "1"), "stop"},
            {withSwapped(withSwapped(base, "BUY", "SELL"), "- 50", "+ 50"), "direction"},
            {withSwapped(base, "\"idle\": {", phase("more", {atHour(1, "idle")}) + ", \"idle\": {"), "phases"}};
        for (const auto& [changed, codes] : cases) {
            QCOMPARE(guardCodes(base, changed), codes);
        }
        const auto sizedBy = [](const std::string& lots) {
            const std::string variable = R"("variables": {"lots": {"type": "float", "default": )" + lots + "}}";
            return withSwapped(morningBuyer(3, {variable}), "\"0.05\"", "\"var.lots\"");
        };
        QCOMPARE(guardCodes(sizedBy("0.01"), sizedBy("0.09")), "size");
    }

    void aStopCannotBeRemovedInARoundaboutWay() {
        QCOMPARE(guardCodes(morningBuyer(), movingTo("1")), "stop");
        QCOMPARE(guardCodes(morningBuyer(), movingTo("trade.open_price")), "");
        QCOMPARE(guardCodes(morningBuyer(), movingTo("var.initial_sl + 1")), "");
        QCOMPARE(guardCodes(movingTo("1900"), withSwapped(movingTo("1900"), "_hour", "_dow")), "");

        const auto fixedAt = [](const std::string& level) { return withSwapped(morningBuyer(), "_price - 50", level); };
        QCOMPARE(guardCodes(fixedAt("1900"), fixedAt("1950")), "");
        QCOMPARE(guardCodes(fixedAt("1900"), fixedAt("19")), "stop");

        const auto storing = [](const std::string& level) {
            const std::string declared = morningBuyer(3, {R"("variables": {"level": {"default": 1}})"});
            return withSwapped(withSwapped(declared, "_price - 50", "var.level"), R"({"open_trade")",
                               R"({"set_var": "level", "expr": ")" + level + R"("}, {"open_trade")");
        };
        QCOMPARE(guardCodes(morningBuyer(), storing("_price - 60")), "");
        QCOMPARE(guardCodes(morningBuyer(), storing("var.level + 1")), "stop");
        QCOMPARE(guardCodes(storing("_price - 60"), storing("1")), "stop");
        QCOMPARE(guardCodes(storing("1900"), storing("1")), "stop");
    }

    void aStopThatMayGetWiderIsACaution() {
        const auto cautions = [](const std::string& before, const std::string& after) {
            return workspace::makeProposal(before, after).value().cautions.size();
        };
        const auto stopAt = [](const std::string& level) {
            const std::string declared = morningBuyer(3, {R"("variables": {"times": {"default": 2}, "level": {}})"});
            const std::string measured = withSwapped(
                declared, R"("indicators": [)",
                R"("indicators": [{"id": "atr", "name": "ATR", "timeframe": "H1", "params": {"period": 14}})");
            return withSwapped(withSwapped(measured, "_price - 50", level), R"({"open_trade")",
                               R"({"set_var": "level", "expr": "bar.h1.low - 7"}, {"open_trade")");
        };
        // Each is nearer than its partner.
        for (const auto& [near, wide] : std::vector<std::pair<std::string, std::string>>{
                 {"_price - 50", "_price - 51"},
                 {"_price * 0.99", "_price - _price / 50"},
                 {"_price - ind.atr.value * 1.5", "_price - var.times * ind.atr.value"},
                 {"lowest(bar.h1.low, 5)", "-(_spread - lowest(bar.h1.low, 5))"},
                 {"min(var.level, _price)", "min(var.level, _price) - abs(_hour - 3)"}}) {
            QCOMPARE(cautions(stopAt(near), stopAt(wide)), 1U);
            QCOMPARE(cautions(stopAt(wide), stopAt(near)), 0U);
            QCOMPARE(guardCodes(stopAt(near), stopAt(wide)), "");
            const auto selling = [&](const std::string& level) { return withSwapped(stopAt(level), "BUY", "SELL"); };
            QCOMPARE(cautions(selling(wide), selling(near)), 1U);
        }
        const std::string base = stopAt("var.level - ind.atr.value * var.times");
        for (const auto& [from, to, count] : std::vector<std::tuple<std::string, std::string, std::size_t>>{
                 {"low - 7", "low - 8", 1},
                 {"low - 7", "low - 6", 0},
                 {"\"default\": 2", "\"default\": 3", 1},
                 {"14", "20", 1},
                 {"_hour", "_dow", 0},
                 {"\"BUY\"", "\"BUY\", " + member("stop", "_price + 9"), 1}}) {
            QCOMPARE(cautions(base, withSwapped(base, from, to)), count);
        }
        for (const auto& [level, count] :
             std::vector<std::pair<std::string, std::size_t>>{{"trade.open_price", 0},
                                                              {"var.initial_sl + 1", 0},
                                                              {"trade.open_price + trade.direction * _spread", 0},
                                                              {"var.initial_sl - 1", 1},
                                                              {"trade.sl - _spread", 1},
                                                              {"_price - 90", 1}}) {
            QCOMPARE(cautions(morningBuyer(), movingTo(level)), count);
            QCOMPARE(cautions(movingTo(level), withSwapped(movingTo(level), "_hour", "_dow")), 0U);
        }
    }

    void aPhaseNamedLikeTheLayoutIsAmongTheChanges() {
        const auto leavingAt = [](int hour) {
            return playbookJson({phase("idle", {atHour(1, "ui")}), phase("ui", {atHour(hour, "idle")})});
        };
        QCOMPARE(workspace::makeProposal(leavingAt(2), leavingAt(3)).value().changes.size(), 1U);
    }

    void applyingNeedsTheUsersSayAndAnUnchangedPlaybook() {
        Study study;
        const auto key = workspace::createLibraryEntry(study.folder, morningBuyer())->key;
        const auto riskier = study.propose(morningBuyer(5, {R"("autonomy": "full_auto")"})).proposal.value();
        const auto plain = study.propose(morningBuyer(5)).proposal.value();
        VERIFY_CONTAINS(applyProposal(study.folder, key, riskier, Guarded::Refuse).error().cause, "explicit say");
        QCOMPARE(applyProposal(study.folder, key, plain, Guarded::Refuse)->version, 2);
        VERIFY_CONTAINS(applyProposal(study.folder, key, riskier, Guarded::AcceptedByUser).error().cause, "changed");
        QCOMPARE(workspace::readVersion(study.folder, key).value(), morningBuyer(5));
        QCOMPARE(workspace::readVersion(study.folder, key, 1).value(), morningBuyer());
    }

    void everyWorkspaceFormatKeepsItsLibraryAndTakesAChat() {
        const Advice advice =
            workspace::takePastedAdvice({Folder().path(), "", {{true, "Build it"}}}, morningBuyer()).value();
        for (const std::string format : {"1", "2", "3"}) {
            const Folder folder;
            std::ignore = folder.write(
                "glassbox.db", readFile(sourcePath("tests/core/workspace/stored/fixtures/format-" + format + ".db")));
            QVERIFY(workspace::addToChat(folder.path(), "another", advice));
            QCOMPARE(workspace::readChat(folder.path(), "another")->at(0).question, "Build it");
            QCOMPARE(workspace::listKeptRuns(folder.path())->size(), 1U);
            QCOMPARE(workspace::readJournal(folder.path(), journal::Source::Backtest)->entries->size(), 2U);
            if (format == "3") {
                QCOMPARE(workspace::readAiSettings(folder.path())->refineModel, "small");
                const auto exchange = workspace::readChat(folder.path(), "test")->at(0);
                QCOMPARE(exchange.words, "Hold longer.");
                QCOMPARE(exchange.proposal.value().guarded.at(0).code, "autonomy");
                QCOMPARE(exchange.proposal->evidence.withheld.after.trades, 3);
                QVERIFY(workspace::readSentPrompt(folder.path(), exchange.key)->ends_with("Better?\n"));
            }
        }
    }

    void theCommandLineBuildsAndRefines() {
        for (const auto provider : {ai::Provider::Anthropic, ai::Provider::OpenAi}) {
            Study study(provider);
            study.mock.exportToEnvironment();
            study.mock.propose(morningBuyer());
            const Outcome built = study.shell.run("build \"Buy at one\" --data XAUUSD.csv --out new.json --json");
            QCOMPARE(built.errors, "");
            const auto json = QJsonDocument::fromJson(QByteArray::fromStdString(built.out));
            QVERIFY(json["config"]["id"] == "test" && json["evidence"]["withheld"]["after"]["trades"] == 36);
            QCOMPARE(study.shell.run("lint new.json").status, 0);

            study.mock.propose(morningBuyer(5), "Hold \x1b[31mlonger.");
            const Outcome refined = study.shell.run("refine Better? --playbook my.json --data XAUUSD.csv --continue");
            VERIFY_CONTAINS(refined.out, "+ _hour == 5");
            VERIFY_CONTAINS(refined.out, "The gain carries over");
            VERIFY_CONTAINS(study.mock.prompts().back(), "Buy at one");
            QVERIFY(refined.out.find('\x1b') == std::string::npos);
            QCOMPARE(study.shell.read("my.json"), morningBuyer());
            QCOMPARE(study.shell.run("refine --playbook my.json --apply").status, 0);
            QCOMPARE(study.shell.read("my.json"), morningBuyer(5));
            VERIFY_CONTAINS(study.shell.run("refine --playbook my.json --apply").errors, "no open proposal");

            study.mock.propose(withSwapped(morningBuyer(5), "0.05", "0.09"));
            const Outcome guarded = study.shell.run("refine More! --playbook my.json --apply");
            VERIFY_CONTAINS(guarded.errors, "explicit say");
            QCOMPARE(study.shell.run("refine More! --playbook my.json --out ./my.json").status, 2);
            QCOMPARE(study.shell.read("my.json"), morningBuyer(5));
            QCOMPARE(study.shell.run("refine --playbook my.json --apply --accept-guarded").status, 0);
            VERIFY_CONTAINS(study.shell.read("my.json"), "0.09");
            VERIFY_CONTAINS(study.shell.run("build Buy --data gone.csv").errors, "gone.csv");
            QCOMPARE(study.mock.prompts().size(), 3U);
            QCOMPARE(study.mock.violations(), "");
        }
    }

    void withNoKeyAnyChatServesAndMeetsTheSameChecks() {
        const Study study;
        const QString refine = "refine Better? --playbook my.json --data XAUUSD.csv ";
        VERIFY_CONTAINS(study.shell.run(refine).errors, "No API key is set");
        VERIFY_CONTAINS(study.shell.run(refine + "--print-prompt").out, "## Blockers");
        const auto paste = [&](const std::string& reply) {
            study.shell.write("reply.txt", reply);
            return study.shell.run(refine + "--reply reply.txt --apply");
        };
        VERIFY_CONTAINS(paste(morningBuyer(5).substr(0, 200)).errors, "cannot be used");
        VERIFY_CONTAINS(paste(morningBuyer(5, {R"("autonomy": "full_auto")"})).errors, "explicit say");
        QCOMPARE(study.shell.read("my.json"), morningBuyer());
        const Outcome fenced = paste("Try {this}:\r\n```json\r\n" + morningBuyer(5) + "\r\n```\r\n{ok}");
        VERIFY_CONTAINS(fenced.out, "carries over");
        QCOMPARE(study.shell.read("my.json"), morningBuyer(5));
    }

    void theKeyReachesNoFileOrOutput() {
        Study study;
        study.mock.exportToEnvironment();
        const std::string key = MockProvider::key;
        study.mock.propose(withSwapped(morningBuyer(5), "Test", key), "Your key is " + key);
        study.mock.answer({.text = "Bad key " + key, .status = 401});
        qputenv("QT_LOGGING_RULES", "*=true");
        std::string everything;
        for (const char* more : {"--apply --json", ""}) {
            const Outcome outcome = study.shell.run(QString("refine %1 --playbook my.json %2").arg(key.c_str(), more));
            everything += outcome.out + outcome.errors;
        }
        qunsetenv("QT_LOGGING_RULES");
        VERIFY_CONTAINS(everything, "Bad key [key]");
        everything += workspace::readSentPrompt(study.folder, 1).value();
        for (QDirIterator file(study.shell.path().c_str(), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            everything += readFile(file.next().toStdString());
        }
        QVERIFY(everything.find(key) == std::string::npos);
    }

    void aBacktestOrALiveRunAsksNoModel() {
        Study study;
        study.mock.exportToEnvironment();
        study.usePrices(1, 5);
        QCOMPARE(study.shell.run("backtest --playbook my.json --data XAUUSD.csv --journal").status, 0);
        const Outcome live = study.shell.run("live --arm my.json --data XAUUSD.csv");
        QCOMPARE(live.status, 0);
        QVERIFY(!workspace::readJournal(study.folder, journal::Source::Paper)->entries->empty());
        QVERIFY(study.mock.requests().empty());
    }
};

GLASSBOX_TEST(AdviceTest)

} // namespace gb::test

#include "advice_test.moc"
