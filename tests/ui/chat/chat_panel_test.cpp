#include "core/workspace/ai/chats.h"
#include "core/workspace/live/session.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/secrets.h"
#include "tests/support/ai/mock_provider.h"
#include "tests/ui/window_fixture.h"
#include "ui/chat/chat_session.h"
#include "ui/design/design_view.h"
#include "ui/design/playbook_document.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace gb::test {
namespace {

constexpr int chatPatience = 60'000;

/// The window, with a playbook and its prices open in one view, and that view's chat.
struct ChatWindow {
    explicit ChatWindow(const char* view, bool hasKey = true, ai::Provider provider = ai::Provider::Anthropic)
        : mock(provider) {
        mock.exportToEnvironment();
        if (!hasKey) {
            qunsetenv(mock.access().settings.keyVariable().c_str());
        }
        app.window.showView(view);
        app.drop({desk.playbook(), desk.prices()});
        original = saved();
        app.click("chatButton");
        wait();
    }

    [[nodiscard]] std::string saved() const { return desk.read("playbook.json").toStdString(); }
    [[nodiscard]] std::string with(const char* from, const char* to) const {
        return QByteArray::fromStdString(original).replace(from, to).toStdString();
    }
    [[nodiscard]] std::string nearerStop() const { return with("_price - 5", "_price - 4"); }
    [[nodiscard]] QPlainTextEdit& input() const { return *app.find<QPlainTextEdit>("chatInput"); }
    [[nodiscard]] bool busy() const {
        return app.window.jobs().busy() || app.window.currentView()->findChild<ui::ChatSession*>()->pending();
    }
    void wait() const {
        app.settle();
        QTRY_VERIFY_WITH_TIMEOUT(!busy(), chatPatience);
        app.settle();
    }
    void click(const char* button) const {
        app.click(button);
        wait();
    }
    void send(const QString& question) const {
        QTest::keyClicks(&input(), question);
        QTest::keyClick(&input(), Qt::Key_Return);
    }
    void propose(const std::string& playbook, const std::string& words = "Here it is.") {
        mock.propose(playbook, words);
        send("Improve it");
        wait();
    }
    /// For looking at the panel: GLASSBOX_TEST_PICTURES names a folder.
    void picture(const QString& name, QWidget* dialog = nullptr) {
        const QString folder = qEnvironmentVariable("GLASSBOX_TEST_PICTURES");
        for (int theme = 0; theme < 2 && !folder.isEmpty(); ++theme) {
            app.preferences.setTheme(theme == 0 ? ui::Theme::Light : ui::Theme::Dark);
            QTest::qWait(300);
            (dialog != nullptr ? dialog : &app.window)
                ->grab()
                .save(folder + '/' + name + QString::number(theme) + ".png");
        }
    }

    Desk desk;
    MockProvider mock;
    OpenWindow app{desk};
    std::string folder = desk.folder().toStdString();
    std::string original;
};

} // namespace

class ChatPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aProposalIsAppliedAsAnUndoableVersionAndReloaded() {
        ChatWindow chat("design");
        const auto history = workspace::loadData({{{chat.desk.prices().toStdString()}}}, {"XAUUSD"})->markets.traded;
        const auto live = workspace::LiveSession::start({.folder = chat.folder, .replayed = history}).value();
        QVERIFY(live->arm(workspace::loadPlaybook(chat.original, {}).playbook, playbook::Autonomy::SemiAuto).get());
        chat.picture("empty");
        chat.propose(chat.nearerStop(), "Give it <b>room</b>.");
        QCOMPARE(chat.mock.violations(), "");
        QCOMPARE(chat.app.text("chatReply"), "Give it <b>room</b>.");
        for (const char* part : {"No difference", "− _price - 5", "+ _price - 4"}) {
            VERIFY_CONTAINS(chat.app.text("proposal"), part);
        }
        for (const char* part : {"Seen", "Withheld", "Net profit"}) {
            VERIFY_CONTAINS(chat.app.text("proposalFigures"), part);
        }
        VERIFY_CONTAINS(chat.app.text("chatUsage"), "tokens in: 123, out: 45");
        QCOMPARE(chat.saved(), chat.original);
        chat.picture("proposal");

        chat.click("applyProposalButton");
        const ui::PlaybookDocument& document = chat.app.views.design->document();
        QCOMPARE(chat.saved(), chat.nearerStop());
        QCOMPARE(document.text(), chat.nearerStop());
        QCOMPARE(chat.app.text("playbookState"), "v2 · saved");
        QCOMPARE(chat.app.text("proposalDecision"), "Applied");
        QCOMPARE(live->status()->instances.at(0).playbook->document->source(), chat.nearerStop());
        QCOMPARE(workspace::listLibrary(chat.folder)->size(), 1U);
        chat.click("undoButton");
        QCOMPARE(document.text(), chat.original);

        chat.click("sentPromptButton");
        const auto* shown = chat.app.find<QPlainTextEdit>("promptText");
        VERIFY_CONTAINS(shown->toPlainText().toStdString(), "## Blockers");
        QVERIFY(shown->toPlainText().endsWith("Improve it\n"));
    }

    void aGuardedChangeIsOffUntilAcceptedAndAnEditIsAConflict() {
        ChatWindow chat("design");
        const std::string riskier = chat.with("\"max_daily_trades\": 3", "\"max_daily_trades\": 30");
        chat.propose(riskier);
        for (const char* part : {"3 → 30", "loosened from 3 to 30", "to open › ind.average.value > 0: This rule was"}) {
            VERIFY_CONTAINS(chat.app.text("proposal"), part);
        }
        chat.click("applyProposalButton");
        QCOMPARE(chat.saved(), chat.original);

        ui::PlaybookDocument& document = chat.app.views.design->document();
        document.type({0, 0}, " ");
        chat.app.find<QCheckBox>("acceptGuarded")->click();
        chat.click("applyProposalButton");
        VERIFY_CONTAINS(chat.app.text("chatError"), "has changed since");
        QCOMPARE(document.text(), ' ' + chat.original);
        QCOMPARE(chat.saved(), chat.original);
        chat.click("undoButton");
        chat.click("applyProposalButton");
        QCOMPARE(chat.saved(), riskier);
    }

    void aWiderStopIsOffUntilAccepted() {
        ChatWindow chat("design");
        const std::string wider = chat.with("_price - 5", "_price - 7");
        chat.propose(wider);
        VERIFY_CONTAINS(chat.app.text("proposal"), "may get wider: _price - 5 becomes _price - 7.");
        chat.picture("wider");
        chat.click("applyProposalButton");
        QCOMPARE(chat.saved(), chat.original);
        chat.app.find<QCheckBox>("acceptGuarded")->click();
        chat.click("applyProposalButton");
        QCOMPARE(chat.saved(), wider);
    }

    void aRulebookIsNotOfferedForRefining() {
        ChatWindow chat("design");
        QVERIFY(chat.app.find<QAction>("chatRefine")->isEnabled());
        chat.app.find<QAction>("newRulebook")->trigger();
        chat.wait();
        QVERIFY(!chat.app.find<QAction>("chatRefine")->isEnabled());
    }

    void closingTheChatGivesTheLibraryItsWidthBack() {
        ChatWindow chat("design");
        const Desk other;
        OpenWindow untouched(other);
        untouched.window.showView("design");
        untouched.settle();
        chat.click("chatButton");
        QTRY_COMPARE(chat.app.find<QWidget>("libraryList")->width(), untouched.find<QWidget>("libraryList")->width());
    }

    void aNewPlaybookOpensInDesignWithItsOwnChat() {
        ChatWindow chat("review", true, ai::Provider::OpenAi);
        chat.propose(chat.nearerStop(), "About the old one.");
        chat.click("chatBuildButton");
        QVERIFY(chat.app.window.findChild<QWidget*>("chatReply") == nullptr);
        chat.propose(chat.with("\"hourly\"", "\"fresh\", \"autonomy\": \"full_auto\""), "A new one.");
        QVERIFY(chat.mock.prompts().back().find("About the old one") == std::string::npos);
        chat.picture("build");
        chat.click("applyProposalButton");
        QCOMPARE(chat.app.window.currentView(), chat.app.views.design);
        const auto& built = chat.app.views.design->document().playbook();
        QVERIFY(built->id == "fresh" && built->autonomy == playbook::Autonomy::SignalOnly);
        chat.click("chatButton");
        QCOMPARE(chat.app.text("chatReply"), "A new one.");
        chat.click("clearChatButton");
        chat.click("confirmButton");
        QVERIFY(workspace::readChat(chat.folder, "fresh")->empty());

        chat.app.window.showView("review");
        chat.wait();
        QCOMPARE(chat.app.text("chatReply"), "About the old one.");
        chat.click("applyProposalButton");
        QCOMPARE(chat.saved(), chat.nearerStop());
        chat.propose(chat.nearerStop());
        QVERIFY(!workspace::readChat(chat.folder, "hourly")->back().proposal); // Review runs that text by now.
    }

    void aReplyStreamsAndCanBeStoppedOrTriedAgain() {
        ChatWindow chat("design");
        chat.mock.answer({"So far, so good", MockAnswer::End::Silent});
        chat.send("Why?");
        QTRY_VERIFY_WITH_TIMEOUT(chat.app.text("pendingReply").starts_with("So far, so good"), chatPatience);
        chat.click("stopAnswerButton");
        QCOMPARE(chat.input().toPlainText(), "Why?");
        QVERIFY(workspace::readChat(chat.folder, "hourly")->empty());

        chat.mock.answer({.text = "No funds", .status = 402});
        chat.click("sendQuestionButton");
        VERIFY_CONTAINS(chat.app.text("chatError"), "billing");
        chat.mock.answer({"Half<playbook_update>" + chat.nearerStop() + "</playbook_update>", MockAnswer::End::Broken});
        chat.click("sendQuestionButton");
        VERIFY_CONTAINS(chat.app.text("chatReply"), "Half\nThe reply is incomplete");
        QVERIFY(chat.app.window.findChild<QWidget*>("proposal") == nullptr);
        chat.mock.propose(chat.nearerStop());
        chat.click("retryButton");
        QCOMPARE(chat.mock.prompts().at(3), chat.mock.prompts().at(2));
        chat.click("dismissProposalButton");
        QCOMPARE(chat.app.text("proposalDecision"), "Dismissed");
        QCOMPARE(chat.saved(), chat.original);
    }

    void aTradeGoesWithItsExplanationFromReviewAndTheJournal() {
        ChatWindow chat("review");
        QTest::keyClick(&chat.app.window, Qt::Key_Y, Qt::ControlModifier | Qt::ShiftModifier);
        chat.mock.say("It timed out.");
        chat.click("sendQuestionButton");
        VERIFY_CONTAINS(chat.app.text("chatError"), "withheld from the model");
        QVERIFY(chat.mock.prompts().empty());
        chat.picture("trade");
        chat.app.find<QCheckBox>("mayShortenWithheld")->click();
        chat.click("sendQuestionButton");
        VERIFY_CONTAINS(chat.mock.prompts().at(0), "## Its signal");

        chat.click("keepRunButton");
        chat.app.window.showView("journal");
        chat.wait();
        chat.click("askAboutTradeButton");
        QCOMPARE(chat.app.text("chatReply"), "It timed out.");
        chat.app.find<QCheckBox>("mayShortenWithheld")->click();
        chat.propose(chat.nearerStop());
        QCOMPARE(QByteArray::fromStdString(chat.mock.prompts().at(1)).count("## Its signal"), 2);
        chat.picture("journal");
        chat.click("applyProposalButton");
        const auto entry = workspace::listLibrary(chat.folder)->at(0);
        QCOMPARE(workspace::readVersion(chat.folder, entry.key).value(), chat.nearerStop());
    }

    void theInputIsPaintedAgainWhenItsPlaceholderChanges() {
        ChatWindow chat("design");
        struct PaintCounter : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                // The caret repaints only itself.
                count +=
                    event->type() == QEvent::Paint && static_cast<QPaintEvent*>(event)->rect().width() > 100 ? 1 : 0;
                return false;
            }
            int count = 0;
        } paints;
        QCoreApplication::processEvents();
        chat.input().viewport()->installEventFilter(&paints);
        chat.app.find<QAction>("chatBuild")->trigger();
        QCOMPARE(chat.input().placeholderText(), "Describe a strategy");
        QTRY_VERIFY(paints.count > 0);
    }

    void withNoKeyThePromptIsCopiedAndTheReplyPasted() {
        ChatWindow chat("design", false);
        VERIFY_CONTAINS(chat.app.text("chatLack"), "platform.claude.com");
        chat.send("Better?");
        chat.wait();
        chat.picture("nokey");
        chat.click("useAnyChatButton");
        chat.click("copyPromptButton");
        QVERIFY(QApplication::clipboard()->text().endsWith("Better?\n"));
        chat.app.find<QPlainTextEdit>("pastedReply")
            ->setPlainText(
                ui::toQt("```json\n" + chat.with("\"symbols\"", "\"autonomy\": \"full_auto\", \"symbols\"") + "\n```"));
        chat.picture("prompt", chat.app.find<QWidget>("promptDialog"));
        chat.click("checkReplyButton");
        VERIFY_CONTAINS(chat.app.text("proposal"), "Needs your explicit say");
        VERIFY_CONTAINS(chat.app.text("proposalFigures"), "Withheld");
        QVERIFY(chat.mock.requests().empty());

        chat.app.window.resize(1366, 768);
        const auto* apply = chat.app.find<QWidget>("applyProposalButton");
        QTRY_COMPARE(apply->visibleRegion().boundingRect(), apply->rect());
        QVERIFY(!chat.app.find<QWidget>("chatLack")->isVisible());
        QTest::keyClicks(&chat.input(), "And now?");
        QVERIFY(chat.app.find<QWidget>("chatLack")->isVisible());
    }

    void theSettingsTestTheConnectionAndKeepTheKeyOutOfFiles() {
        ChatWindow chat("design", false);
        qunsetenv("GLASSBOX_AI_PROVIDER");
        qunsetenv("GLASSBOX_AI_URL");
        chat.click("aiSettingsButton");
        chat.app.find<QLineEdit>("aiAddress")->setText(ui::toQt(chat.mock.url()));
        for (const auto& [key, outcome] :
             {std::pair("a-wrong-made-up-key", "Check the API key"), std::pair(MockProvider::key, "listed: 3")}) {
            chat.app.find<QLineEdit>("aiKey")->setText(key);
            chat.click("testAiButton");
            QTRY_VERIFY_WITH_TIMEOUT(ui::toQt(chat.app.text("aiOutcome")).contains(outcome), chatPatience);
        }
        chat.app.find<QComboBox>("aiRefineModel")->setCurrentIndex(0);
        chat.picture("settings", chat.app.find<QWidget>("aiSettingsDialog"));
        chat.click("saveAiButton");
        QTRY_VERIFY_WITH_TIMEOUT(!chat.app.find<QWidget>("chatLack")->isVisible(), chatPatience);
        chat.propose(chat.nearerStop());
        VERIFY_CONTAINS(chat.app.text("chatUsage"), "claude-haiku-5");

        chat.click("aiSettingsButton");
        QTRY_VERIFY(chat.app.find<QWidget>("forgetKeyButton")->isEnabled());
        chat.click("forgetKeyButton");
        QCOMPARE(workspace::Secrets::await(chat.mock.access().settings.keyName()).value(), "");
        chat.app.window.close();
        chat.wait();
        QByteArray stored;
        for (QDirIterator file(chat.desk.folder(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            stored += chat.desk.read(QDir(chat.desk.folder()).relativeFilePath(file.next()));
        }
        QVERIFY(stored.contains("claude-haiku-5") && !stored.contains(MockProvider::key));
    }
};

GLASSBOX_TEST(ChatPanelTest)

} // namespace gb::test

#include "chat_panel_test.moc"
