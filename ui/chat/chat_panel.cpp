#include "ui/chat/chat_panel.h"

#include "core/workspace/ai/trade_question.h"
#include "ui/chat/ai_settings_dialog.h"
#include "ui/chat/prompt_dialog.h"
#include "ui/chat/transcript.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace gb::ui {

using workspace::ChatExchange;
using workspace::ChatSubject;

ChatPanel::ChatPanel(const Shell& shell, View& view, std::function<ChatSubject()> subject)
    : shell_(shell),
      view_(view),
      subject_(std::move(subject)),
      session_(new ChatSession(shell.preferences.workspaceFolder(), shell.jobs, this)),
      transcript_(new Transcript),
      errorBanner_(new Banner("chatError", Tone::Down, {})),
      input_(new QPlainTextEdit) {
    input_->setObjectName(QStringLiteral("chatInput"));
    input_->setAccessibleName(tr("Your question"));
    input_->setFixedHeight(4 * fontMetrics().height() + 4);
    input_->setTabChangesFocus(true);
    input_->installEventFilter(this);
    setRole(input_, "box");
    setMinimumWidth(20 * fontMetrics().height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 4);
    column->addLayout(buildHeader());
    column->addWidget(transcript_, 1);
    column->addWidget(buildSetUp());
    column->addWidget(errorBanner_);
    column->addWidget(buildAttachment());
    column->addWidget(input_);
    column->addLayout(buildFooter());
    connectSession();
    connectTranscript();
    connect(input_, &QPlainTextEdit::textChanged, this, &ChatPanel::showState);
    connect(&shell.preferences, &Preferences::themeChanged, this, [this] {
        errorBanner_->restyle();
        showHistory();
    });
}

QLayout* ChatPanel::buildHeader() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addMode = [this, row](const ActionSpec& spec, bool builds) {
        QAction* action = makeAction(this, spec, [this, builds] {
            building_ = builds;
            noteSubject();
            input_->setFocus();
        });
        action->setCheckable(true);
        row->addWidget(makeButton(action, "quiet", Qt::ToolButtonTextOnly));
        return action;
    };
    refine_ = addMode({"chatRefine", tr("This playbook")}, false);
    build_ = addMode({"chatBuild", tr("New playbook")}, true);
    row->addStretch();
    clear_ = makeAction(this, {"clearChat", tr("Clear this chat…"), {}, "draw-delete"}, [this] {
        askToConfirm(this, {tr("Clear the chat"), tr("Delete this chat, with its open proposals?"), tr("Delete")},
                     [this] { session_->clear(); });
    });
    row->addWidget(makeButton(clear_, "quiet"));
    row->addWidget(makeButton(
        makeAction(this, {"aiSettings", tr("AI settings…"), {}, "settings"}, [this] { openSettings(); }), "quiet"));
    return row;
}

QWidget* ChatPanel::buildSetUp() {
    setUp_ = new QFrame;
    setRole(setUp_, "banner");
    lack_ = makeLabel({});
    lack_->setObjectName(QStringLiteral("chatLack"));
    lack_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton(makeAction(this, {"setUpAi", tr("AI settings…")}, [this] { openSettings(); }), "plain",
                              Qt::ToolButtonTextOnly));
    row->addWidget(makeButton(makeAction(this, {"useAnyChat", tr("Use any chat…")}, [this] { preview(); }), "plain",
                              Qt::ToolButtonTextOnly));
    row->addStretch();
    auto* column = new QVBoxLayout(setUp_);
    column->addWidget(lack_);
    column->addLayout(row);
    setUp_->hide();
    return setUp_;
}

QWidget* ChatPanel::buildAttachment() {
    attachment_ = new QWidget;
    tradeTitle_ = makeLabel({}, Tone::Accent);
    tradeTitle_->setObjectName(QStringLiteral("chatTrade"));
    tradeTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mayShorten_ = new QCheckBox(tr("Allow a trade of the withheld period"));
    mayShorten_->setObjectName(QStringLiteral("mayShortenWithheld"));
    mayShorten_->setToolTip(tipText(tr("The withheld period then starts after this trade, for the rest of the chat.")));
    auto* row = new QHBoxLayout;
    row->addWidget(tradeTitle_, 1);
    row->addWidget(makeButton(
        makeAction(this, {"detachTrade", tr("Leave the trade out"), {}, "close"}, [this] { attach({}); }), "tiny"));
    auto* column = new QVBoxLayout(attachment_);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(mayShorten_);
    attachment_->hide();
    return attachment_;
}

QLayout* ChatPanel::buildFooter() {
    preview_ = makeAction(this, {"previewPrompt", tr("What is sent…")}, [this] { preview(); });
    send_ = makeButton(makeAction(this, {"sendQuestion", tr("Send")}, [this] { send(); }), "primary",
                       Qt::ToolButtonTextOnly);
    send_->defaultAction()->setToolTip(tr("Send (Enter). Shift+Enter starts a new line."));
    stop_ = makeButton(makeAction(this, {"stopAnswer", tr("Stop")}, [this] { session_->cancel(); }), "plain",
                       Qt::ToolButtonTextOnly);
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton(preview_, "link", Qt::ToolButtonTextOnly));
    row->addStretch();
    row->addWidget(stop_);
    row->addWidget(send_);
    return row;
}

void ChatPanel::connectSession() {
    connect(session_, &ChatSession::historyChanged, this, &ChatPanel::showHistory);
    connect(session_, &ChatSession::stateChanged, this, &ChatPanel::showState);
    connect(session_, &ChatSession::failed, errorBanner_, &Banner::showProblem);
    connect(session_, &ChatSession::announced, &view_, &View::announced);
    connect(session_, &ChatSession::answered, this, [this] { attach({}); });
    connect(session_, &ChatSession::unanswered, this, [this](const QString& question) {
        // A question that is tried again has its trade's explanation in it, and is still in the chat.
        if (!question.isEmpty() && !question.contains(toQt(workspace::tradeHeading))) {
            input_->setPlainText((question + u'\n' + input_->toPlainText()).trimmed());
            input_->moveCursor(QTextCursor::End);
        }
    });
    connect(session_, &ChatSession::applied, this, [this] {
        building_ = false;
        noteSubject();
    });
    connect(session_, &ChatSession::previewed, this, [this](const ChatSession::Preview& made) {
        const auto& withheld = made.briefing.withheld;
        showPrompt(this, toQt(made.briefing.prompt.asText()),
                   withheld ? tr("Withheld from it: %1.").arg(toQt(periodText(*withheld))) : QString(),
                   [this, made](const QString& reply) {
                       input_->clear();
                       session_->checkPasted(made, reply.toStdString());
                   });
    });
    connect(session_, &ChatSession::reloadInDoubt, this, [this](const workspace::Proposal& proposal, QString reason) {
        reason += u' ' + tr("The new version is saved. Should it take over from the armed one now?");
        askToConfirm(this, {tr("Reload in Live"), reason, tr("Reload")},
                     [this, proposal] { session_->reload(proposal, workspace::Guarded::AcceptedByUser); });
    });
}

void ChatPanel::connectTranscript() {
    connect(transcript_, &Transcript::earlierWanted, this, &ChatPanel::showHistory);
    connect(transcript_, &Transcript::dismissChosen, session_, &ChatSession::dismiss);
    connect(transcript_, &Transcript::applyChosen, this, [this](const ChatExchange& exchange, workspace::Guarded say) {
        errorBanner_->hide();
        session_->apply(exchange, say, subject_().path);
    });
    connect(transcript_, &Transcript::retryChosen, this, [this](const ChatExchange& exchange) {
        ChatSubject subject = chosenSubject();
        subject.trade.reset();
        errorBanner_->hide();
        const bool hasTrade = exchange.question.find(workspace::tradeHeading) != std::string::npos;
        session_->ask(subject, {true, exchange.question, hasTrade ? exchange.seen : std::vector<workspace::Period>()});
    });
    connect(transcript_, &Transcript::promptWanted, this, [this](const ChatExchange& exchange) {
        const auto read = [folder = shell_.preferences.workspaceFolder(), key = exchange.key] {
            return workspace::readSentPrompt(folder, key);
        };
        shell_.jobs.storage().add(this, read, [this](const Result<std::string>& prompt) {
            if (prompt) {
                showPrompt(this, toQt(*prompt), {});
            } else {
                errorBanner_->showProblem(tr("The prompt could not be read."), prompt.error());
            }
        });
    });
}

ActionSpec ChatPanel::panelSpec() {
    return {"chat", tr("AI chat"), tr("Ctrl+Shift+I")};
}

void ChatPanel::settleIn(QDockWidget* dock) {
    dock_ = dock;
    QAction* toggle = dock->toggleViewAction();
    toggle->setIcon(themedIcon(QStringLiteral("chat")));
    toggle->setIconVisibleInMenu(false);
    toggle->setToolTip(tr("AI chat (%1)").arg(toggle->shortcut().toString(QKeySequence::NativeText)));
    connect(toggle, &QAction::triggered, this, [this](bool open) {
        if (open) {

            dock_->raise();
            view_.resizeDocks({dock_}, {23 * fontMetrics().height()}, Qt::Horizontal);
            input_->setFocus();
        }
    });
    const auto giveBackWidth = [this] {
        if (dock_->isHidden() && partnerWidth_ > 0) {
            view_.resizeDocks({partner_}, {std::exchange(partnerWidth_, 0)}, Qt::Horizontal);
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, this, giveBackWidth, Qt::QueuedConnection);
}

void ChatPanel::arrange(QDockWidget* partner) {
    partner_ = partner;
    partnerWidth_ = 0;
    view_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    view_.addDockWidget(Qt::LeftDockWidgetArea, dock_);
    if (partner != nullptr) {
        view_.tabifyDockWidget(partner, dock_);
        partner->installEventFilter(this);
    }
    dock_->hide();
}

QToolButton* ChatPanel::makeToggle() const {
    return makeButton(dock_->toggleViewAction(), "quiet");
}

QAction* ChatPanel::addAskAboutTrade(QDockWidget& tradePanel) {
    askAboutTrade_ = makeAction(&view_, {"askAboutTrade", tr("Ask about this trade"), tr("Ctrl+Shift+Y")}, [this] {
        building_ = false;
        if (dock_->isHidden()) {
            dock_->toggleViewAction()->trigger();
        }
        dock_->raise();
        noteSubject();
        attach(subject_().trade);
        if (input_->toPlainText().isEmpty()) {
            input_->setPlainText(tr("Why did this trade go as it did?"));
            input_->selectAll();
        }
        input_->setFocus();
    });
    askAboutTrade_->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(11, 0, 11, 0);
    row->addWidget(makeButton(askAboutTrade_, "link", Qt::ToolButtonTextOnly), 0, Qt::AlignLeft);
    static_cast<QBoxLayout*>(tradePanel.widget()->layout())->addLayout(row);
    return askAboutTrade_;
}

void ChatPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    noteSubject();
    session_->open(session_->chatId());
    session_->readAccess();
}

bool ChatPanel::eventFilter(QObject* watched, QEvent* event) {
    // Showing the chat widens its place at once, before any signal tells of it.
    if (watched == partner_ && event->type() == QEvent::Resize && !dock_->isHidden() && partnerWidth_ <= 0) {
        partnerWidth_ = static_cast<QResizeEvent*>(event)->oldSize().width();
    }
    const auto* key = watched == input_ && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
        !key->modifiers().testFlag(Qt::ShiftModifier)) {
        send_->defaultAction()->trigger();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void ChatPanel::noteSubject() {
    if (!isVisible()) {
        return;
    }
    const ChatSubject subject = subject_();
    const bool builds = building_ || subject.id.empty();
    refine_->setEnabled(!subject.id.empty());
    refine_->setChecked(!builds);
    refine_->setToolTip(tipText(toQt(subject.name)));
    build_->setChecked(builds);
    input_->setPlaceholderText(builds ? tr("Describe a strategy")
                                      : tr("Ask about %1").arg(toQt(subject.name).left(40)));
    input_->viewport()->update(); // Qt 6.4 leaves the old placeholder on the screen.
    if (const std::string id = builds ? "" : subject.id; id != session_->chatId()) {
        attach({});
        errorBanner_->hide();
        session_->open(id);
    }
}

ChatSubject ChatPanel::chosenSubject() const {
    ChatSubject subject = subject_();
    subject.id = building_ ? "" : subject.id;
    subject.trade = trade_;
    if (subject.trade) {
        subject.trade->mayShortenWithheld = mayShorten_->isChecked();
    }
    return subject;
}

void ChatPanel::attach(std::optional<workspace::ChatTrade> trade) {
    trade_ = std::move(trade);
    tradeTitle_->setText(trade_ ? tr("With trade %1").arg(toQt(trade_->title)) : QString());
    mayShorten_->setChecked(false);
    attachment_->setVisible(trade_.has_value());
}

void ChatPanel::send() {
    const std::string question = input_->toPlainText().trimmed().toStdString();
    errorBanner_->hide();
    input_->clear();
    session_->ask(chosenSubject(), {true, question});
}

void ChatPanel::preview() {
    const QString question = input_->toPlainText().trimmed();
    const ChatSubject subject = chosenSubject();
    errorBanner_->hide();
    if (question.isEmpty() && subject.id.empty()) {
        errorBanner_->showSentences({tr("Describe a strategy first.")});
        input_->setFocus();
        return;
    }
    session_->preview(subject, (question.isEmpty() ? tr("What would you change?") : question).toStdString());
}

void ChatPanel::openSettings() {
    auto* dialog = new AiSettingsDialog(shell_.preferences.workspaceFolder(), shell_.jobs.storage(), this);
    connect(dialog, &QDialog::finished, session_, &ChatSession::readAccess);
    dialog->open();
}

void ChatPanel::showHistory() {
    transcript_->showHistory(
        session_->history(),
        session_->chatId().empty()
            ? tr("Describe a strategy in your own words: what to trade, when to enter, and where the stop goes. The "
                 "playbook comes back checked and tested, and is never armed by itself.")
            : tr("Ask why it loses, or what to change. The model is told the results on the first 70% of the data. "
                 "A proposal is also tested on the rest, and changes nothing until you apply it."));
    showState();
}

void ChatPanel::showState() {
    const auto& pending = session_->pending();
    const bool here = pending && pending->chatId == session_->chatId();
    transcript_->showPending(here ? pending->question : QString(), here ? pending->stage : QString(),
                             here ? pending->words : QString());
    send_->defaultAction()->setEnabled(!pending && !input_->toPlainText().trimmed().isEmpty());
    stop_->setVisible(pending.has_value());
    preview_->setEnabled(!pending);
    clear_->setEnabled(!pending && !session_->history().empty());
    const auto& lack = session_->lack();
    if (lack) {
        lack_->setText(toQt(lack->cause + ' ' + lack->remedy) + u' ' +
                       tr("Or copy the prompt into any chat, and paste its reply."));
    }
    // Someone who pastes replies needs its room to read them, until the next question.
    setUp_->setVisible(lack && (session_->history().empty() || !input_->toPlainText().isEmpty()));
}

} // namespace gb::ui
