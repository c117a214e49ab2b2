#include "core/ai/client.h"
#include "core/ai/event_stream.h"
#include "tests/support/ai/mock_provider.h"
#include "tests/support/test.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <rapidcheck.h>

namespace gb::test {
namespace {

using ai::Ending;
using ai::Provider;
using StreamEnd = MockAnswer::End;

constexpr std::array bothProviders{Provider::Anthropic, Provider::OpenAi};

Result<ai::Reply> askAt(const ai::Endpoint& endpoint, const Progress& progress = {}) {
    return ai::ask(endpoint, {"claude-opus-5-5"}, {{"Rules", "Skills"}, "Journal", {{true, "Why?"}}}, progress);
}

Result<ai::Reply> askOnce(MockProvider& mock, const std::vector<MockAnswer>& answers, const Progress& progress = {}) {
    for (const MockAnswer& answer : answers) {
        mock.answer(answer);
    }
    return askAt(mock.access().endpoint(), progress);
}

} // namespace

class ClientTest : public QObject {
    Q_OBJECT

private slots:
    void aReplyIsTheSameHoweverItsBytesAreCut() {
        const std::string text = "Größer als 5 € 📈\n<playbook_update>{}</playbook_update>";
        for (const Provider provider : bothProviders) {
            MockProvider mock(provider);
            for (const std::size_t size : {0, 1, 7}) {
                const auto reply = askOnce(mock, {{.text = text, .crlf = size == 1, .bytesPerWrite = size}});
                VERIFY_OK(reply);
                QCOMPARE(reply->text, text);
                QCOMPARE(reply->ending, Ending::Finished);
                QVERIFY(reply->usage.promptTokens == 123 && reply->usage.replyTokens == 45);
            }
            QVERIFY(!askOnce(mock, {{.text = "a", .usage = false}})->usage.promptTokens);
            QCOMPARE(mock.violations(), "");
        }
        QVERIFY(rc::check("events survive any cut", [] {
            const std::string bytes = ": hi\r\n\r\nevent: a\r\ndata: é\r\ndata:b\r\n\r\ndata: c\n\ndata: unfinished\n";
            ai::EventStream stream;
            std::vector<std::string> events;
            for (std::size_t at = 0; at < bytes.size();) {
                const std::string piece = bytes.substr(at, *rc::gen::inRange<std::size_t>(1, 12));
                std::ranges::copy(stream.feed(piece), std::back_inserter(events));
                at += piece.size();
            }
            RC_ASSERT(events == std::vector<std::string>({"é\nb", "c"}));
        }));
    }

    void onlyWhatIsStableIsCached() {
        MockProvider mock;
        QVERIFY(askOnce(mock, {{"Yes."}}));
        const QJsonArray system =
            QJsonDocument::fromJson(QByteArray::fromStdString(mock.prompts().at(0)))["system"].toArray();
        QCOMPARE(system.size(), 3);
        QVERIFY(system[1].toObject().contains("cache_control") && system[2]["text"] == "Journal");
    }

    void theMockRefusesWhatTheProvidersWould() {
        for (const Provider provider : bothProviders) {
            MockProvider mock(provider);
            const ai::Prompt prefilled{{"Rules"}, "", {{true, "Why?"}, {false, "Because"}}};
            QVERIFY(!ai::ask(mock.access().endpoint(), {"model"}, prefilled));
            VERIFY_CONTAINS(mock.violations(), "the last must be the user's");
        }
    }

    void whatMayPassIsTriedTwiceMore() {
        for (const Provider provider : bothProviders) {
            for (const int status : {0, 408, 409, 429, 500, 529}) {
                MockProvider mock(provider);
                MockAnswer busy{.text = "Busy", .status = status};
                if (status == 429) {
                    busy.headers["retry-after"] = provider == Provider::OpenAi ? "0" : "Wed, 21 Oct 2015 07:28:00 GMT";
                }
                QCOMPARE(askOnce(mock, {busy, busy, {"At last"}}).value_or(ai::Reply()).text, "At last");
                // Qt itself sends again when a server hangs up.
                const auto refused = askOnce(mock, std::vector(30, busy));
                QVERIFY(!refused);
                VERIFY_CONTAINS(refused.error().cause, status == 0 ? "cannot be reached" : "Busy");
                QVERIFY(status == 0 || mock.prompts().size() == 6);
            }
        }
    }

    void aLongWaitIsReported() {
        const QString later = QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(3'600),
                                                    QStringLiteral("ddd, dd MMM yyyy HH:mm:ss 'GMT'"));
        for (const std::string& wait : {std::string("61"), later.toStdString()}) {
            MockProvider mock;
            const auto reply = askOnce(mock, {{.status = 429, .headers = {{"retry-after", wait}}}});
            VERIFY_CONTAINS(reply.error().remedy, "asks for a wait of");
            QCOMPARE(mock.prompts().size(), 1U);
        }
    }

    void aRefusalIsExplainedAndNotRetried() {
        const std::vector<std::pair<MockAnswer, std::string>> cases{
            {{.text = "Too long", .status = 400}, "too long"},
            {{.status = 402}, "billing"},
            {{.status = 403}, "may use this model"},
            {{.status = 404}, "model's id"},
            {{.status = 413}, "too long"},
            {{.status = 429}, "spend limit"},
            {{.status = 502, .headers = {{"content-type", "text/html"}}, .rawBody = "<html>"}, "proxy"},
            {{.headers = {{"content-type", "text/html"}}, .rawBody = "<html>"}, "log-in page"}};
        for (const auto& [answer, remedy] : cases) {
            MockProvider mock;
            const auto reply = askOnce(mock, {answer});
            QVERIFY(!reply);
            VERIFY_CONTAINS(reply.error().remedy, remedy);
            QCOMPARE(mock.prompts().size(), 1U);
        }
    }

    void theKeyGoesToOneServerAndIsNeverShown() {
        for (const Provider provider : bothProviders) {
            MockProvider mock(provider);
            const MockProvider other(provider);
            const auto moved = askOnce(mock, {{.status = 307, .headers = {{"location", other.url()}}}});
            VERIFY_CONTAINS(moved.error().cause, "not followed");
            QVERIFY(other.requests().empty());
            QCOMPARE(askOnce(mock, {{std::string("It is ") + MockProvider::key}})->text, "It is [key]");

            ai::Endpoint wrong = mock.access().endpoint();
            wrong.key = "another-made-up-key";
            const std::string told = askAt(wrong).error().describe();
            VERIFY_CONTAINS(told, "Check the API key");
            QVERIFY(told.find(wrong.key) == std::string::npos);
            wrong.key = "two\r\nlines";
            VERIFY_CONTAINS(askAt(wrong).error().cause, "no key has");
        }
    }

    void anUnfinishedReplySaysHowItEnded() {
        const std::vector<std::tuple<StreamEnd, Ending, std::string>> cases{
            {StreamEnd::CutOff, Ending::CutOff, "cut off"},
            {StreamEnd::Declined, Ending::Declined, "declined"},
            {StreamEnd::OtherReason, Ending::Incomplete, "incomplete"},
            {StreamEnd::Error, Ending::Incomplete, "Overloaded"},
            {StreamEnd::Broken, Ending::Incomplete, "broke off"}};
        for (const Provider provider : bothProviders) {
            MockProvider mock(provider);
            for (const auto& [end, ending, cause] : cases) {
                const auto reply = askOnce(mock, {{"So far", end}});
                VERIFY_OK(reply);
                QCOMPARE(reply->ending, ending);
                QCOMPARE(reply->text, ending == Ending::Declined ? "" : "So far");
                VERIFY_CONTAINS(reply->trouble->cause, cause);
            }
            QCOMPARE(mock.prompts().size(), cases.size());
            ai::Endpoint impatient = mock.access().endpoint();
            impatient.patience.silence = std::chrono::milliseconds(300);
            mock.answer({"So far", StreamEnd::Silent});
            const auto silent = askAt(impatient);
            VERIFY_OK(silent);
            VERIFY_CONTAINS(silent->trouble.value().cause, "fell silent");
        }
    }

    void cancellingEndsAStreamOrAWait() {
        for (const MockAnswer& answer :
             {MockAnswer{"So far", StreamEnd::Silent}, MockAnswer{.status = 529, .headers = {{"retry-after", "59"}}}}) {
            MockProvider mock;
            int pollsSinceAsked = 0;
            const Progress soon([&](double /*done*/) { return mock.prompts().empty() || ++pollsSinceAsked < 10; });
            QVERIFY(askOnce(mock, {answer}, soon).error().cancelled);
            QCOMPARE(mock.prompts().size(), 1U);
        }
    }

    void theLimitIsRespeltForNewerOpenAiModels() {
        MockProvider mock(Provider::OpenAi);
        mock.refuseMaxTokens();
        QCOMPARE(askOnce(mock, {{"Yes."}})->text, "Yes.");
        VERIFY_CONTAINS(mock.prompts().at(1), "max_completion_tokens");
    }

    void modelsAreChosenFromEveryPageOrTyped() {
        MockProvider mock;
        const ai::Endpoint endpoint = mock.access().endpoint();
        QCOMPARE(ai::chooseModel(endpoint, "", ai::Task::Build)->id, "claude-opus-5-5");
        QCOMPARE(ai::chooseModel(endpoint, "", ai::Task::Refine)->id, "claude-sonnet-5-5");
        QCOMPARE(ai::chooseModel(endpoint, "claude-haiku-5", ai::Task::Build)->mostTokens, 8'000);
        mock.listModels({{"claude-haiku-9"}, {"claude-opus-9"}, {"claude-opus-8"}});
        QCOMPARE(ai::chooseModel(endpoint, "", ai::Task::Build)->id, "claude-opus-9");
        mock.listModels({});
        VERIFY_CONTAINS(ai::chooseModel(endpoint, "", ai::Task::Build).error().remedy, "type a model's id");
        QCOMPARE(ai::chooseModel(endpoint, "mine", ai::Task::Build)->id, "mine");
        QCOMPARE(mock.violations(), "");
    }
};

GLASSBOX_TEST(ClientTest)

} // namespace gb::test

#include "client_test.moc"
