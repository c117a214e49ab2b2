#include "ui/chat/transcript.h"

#include "core/base/strings.h"
#include "core/workspace/ai/trade_question.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/retire.h"
#include "ui/widgets/sheet.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollBar>

namespace gb::ui {
namespace {

using workspace::ChatExchange;
using workspace::Evidence;

constexpr std::size_t exchangesAtATime = 10;

/// As tall as its text, so that only the transcript scrolls.
Sheet* makeChatSheet(const char* name, const QString& accessibleName, const Page& page, const char* role = "sheet") {
    auto* sheet = new Sheet(name, accessibleName);
    setRole(sheet, role);
    sheet->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    sheet->setFrameShape(QFrame::NoFrame);
    QObject::connect(sheet->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, sheet,
                     [sheet](QSizeF size) { sheet->setFixedHeight(qCeil(size.height())); });
    sheet->document()->setDocumentMargin(7);
    sheet->setPage(page);
    return sheet;
}

QBoxLayout* chatColumn(QWidget* owner, int spacing) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(spacing);
    return column;
}

Page questionPage(const QString& question) {
    const qsizetype trade = question.indexOf(toQt(workspace::tradeHeading));
    Page page;
    page.sentence(question.left(trade).trimmed());
    if (trade >= 0) {
        page.sentence(Transcript::tr("With the trade's explanation"), Tone::Dim);
    }
    return page;
}

Page replyPage(const ChatExchange& exchange) {
    Page page;
    if (!exchange.words.empty()) {
        page.sentence(toQt(exchange.words));
    }
    if (!exchange.trouble.empty()) {
        page.sentence(toQt(exchange.trouble), Tone::Down);
    } else if (exchange.words.empty() && !exchange.proposal) {
        page.sentence(Transcript::tr("The reply changes nothing."), Tone::Dim);
    }
    return page;
}

Page evidencePage(const Evidence& evidence) {
    Page page;
    const std::size_t columns = evidence.isNew ? 1 : 2;
    for (const bool withheld : {false, true}) {
        page.headingWithNote(withheld ? Transcript::tr("Withheld") : Transcript::tr("Seen"),
                             {toQt(periodText((withheld ? evidence.withheld : evidence.seen).period)), Tone::Dim});
        if (!evidence.isNew) {
            page.row({{toQt(evidence.currency), Tone::Dim},
                      {Transcript::tr("before"), Tone::Dim},
                      {Transcript::tr("after"), Tone::Dim}});
        }
        for (const std::vector<std::string>& row : evidence.rows()) {
            std::vector<Page::Cell> cells{{toQt(row.front()), Tone::Dim}};
            for (const std::string& figure : std::span(row).subspan(1 + (withheld ? columns : 0), columns)) {
                cells.push_back({toQt(figure).replace(u'-', u'−')});
            }
            page.row(cells);
        }
    }
    return page;
}

/// What Apply waits for the user to accept.
std::vector<std::string> risksToAccept(const workspace::Proposal& proposal) {
    std::vector<std::string> risks;
    std::ranges::transform(proposal.guarded, std::back_inserter(risks), &workspace::GuardedChange::sentence);
    if (!proposal.base.empty()) {
        risks.insert(risks.end(), proposal.cautions.begin(), proposal.cautions.end());
    }
    return risks;
}

Page proposalPage(const workspace::Proposal& proposal) {
    const Evidence& evidence = proposal.evidence;
    const Evidence::Verdict verdict = evidence.verdict();
    const bool bad = verdict == Evidence::Verdict::NoGain || verdict == Evidence::Verdict::NotCarriedOver;
    const bool good =
        verdict == Evidence::Verdict::CarriedOver && !evidence.synthetic && evidence.withheld.after.netProfit() > 0;
    Page page;
    page.heading(proposal.base.empty() ? Transcript::tr("New playbook: %1").arg(toQt(proposal.loaded.playbook->name))
                                       : Transcript::tr("Proposal"));
    page.sentence(toQt(evidence.verdictText()), good ? Tone::Up : bad ? Tone::Down : Tone::Warning);
    if (proposal.base.empty()) {
        for (const playbook::Phase& phase : proposal.loaded.playbook->phases) {
            page.sentence(toQt(phase.description.empty() ? phase.name : phase.name + ": " + phase.description));
        }
    }
    for (const auto& [place, before, after] : proposal.changes) {
        page.sentence(toQt(place), Tone::Dim);
        // The marks of a diff would read as the numbers' signs.
        if (parseNumber(before) && parseNumber(after)) {
            page.sentence(toQt(before) + QStringLiteral(" → ") + toQt(after));
            continue;
        }
        if (!before.empty()) {
            page.sentence(toQt("− " + before), Tone::Down);
        }
        if (!after.empty()) {
            page.sentence(toQt("+ " + after), Tone::Up);
        }
    }
    const auto list = [&page](const QString& title, const std::vector<std::string>& sentences) {
        if (!sentences.empty()) {
            page.heading(title, Tone::Warning);
        }
        for (const std::string& sentence : sentences) {
            page.sentence(toQt(sentence));
        }
    };
    list(Transcript::tr("Lint"), proposal.warnings);
    if (proposal.warnings.empty()) {
        page.sentence(Transcript::tr("Lint finds nothing."), Tone::Dim);
    }
    if (proposal.base.empty()) {
        list(Transcript::tr("Before you arm it"), proposal.cautions);
    }
    list(Transcript::tr("Needs your explicit say"), risksToAccept(proposal));
    return page;
}

QToolButton* chatButton(QWidget* owner, const ActionSpec& spec, const char* role, const std::function<void()>& click) {
    return makeButton(makeAction(owner, spec, click), role, Qt::ToolButtonTextOnly);
}

} // namespace

Transcript::Transcript()
    : exchanges_(chatColumn(nullptr, 12)),
      hint_(makeLabel({}, Tone::Dim)),
      pending_(new QWidget),
      pendingQuestion_(makeChatSheet("pendingQuestion", tr("Your question"), Page(), "bubble")),
      pendingReply_(makeChatSheet("pendingReply", tr("The answer so far"), Page())),
      mostShown_(exchangesAtATime) {
    setObjectName(QStringLiteral("transcript"));
    setAccessibleName(tr("The chat so far"));
    setRole(this, "form");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and so the height, of the text.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    hint_->setWordWrap(true);
    hint_->setMargin(6);
    QBoxLayout* underWay = chatColumn(pending_, 2);
    underWay->addWidget(pendingQuestion_);
    underWay->addWidget(pendingReply_);

    auto* body = new QWidget;
    QBoxLayout* column = chatColumn(body, 12);
    column->addWidget(hint_);
    column->addLayout(exchanges_);
    column->addWidget(pending_);
    column->addStretch(1);
    setWidget(body);
    body->setAutoFillBackground(false);
    pending_->hide();
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &Transcript::follow, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { following_ = false; });
}

void Transcript::follow() {
    if (following_) {
        const bool toEnd = !pending_->isHidden() || last_ == nullptr;
        verticalScrollBar()->setValue(toEnd ? verticalScrollBar()->maximum() : last_->y());
    }
}

void Transcript::showHistory(const std::vector<ChatExchange>& history, const QString& hint) {
    const auto lastKey = history.empty() ? std::nullopt : std::optional(history.back().key);
    following_ = following_ || lastKey != lastKey_;
    lastKey_ = lastKey;
    last_ = nullptr;
    retireAll(*exchanges_);
    hint_->setText(hint);
    hint_->setVisible(history.empty() && pending_->isHidden());
    if (history.size() > mostShown_) {
        exchanges_->addWidget(chatButton(this, {"earlier", tr("Show earlier questions")}, "link", [this] {
            mostShown_ += exchangesAtATime;
            emit earlierWanted();
            following_ = false;
        }));
    }
    for (const ChatExchange& exchange : std::span(history).last(std::min(history.size(), mostShown_))) {
        exchanges_->addWidget(last_ = makeExchange(exchange, &exchange == &history.back()));
    }
}

void Transcript::showPending(const QString& question, const QString& stage, const QString& words) {
    following_ = following_ || (pending_->isHidden() && !stage.isEmpty());
    pending_->setVisible(!stage.isEmpty());
    hint_->setVisible(!lastKey_ && stage.isEmpty());
    pendingQuestion_->setVisible(!question.isEmpty());
    pendingQuestion_->setPage(questionPage(question));
    Page page;
    if (!words.isEmpty()) {
        page.sentence(words);
    }
    page.sentence(stage, Tone::Accent);
    pendingReply_->setPage(page);
}

QWidget* Transcript::makeExchange(const ChatExchange& exchange, bool isLast) {
    auto* box = new QWidget;
    QBoxLayout* column = chatColumn(box, 2);
    column->addWidget(
        makeChatSheet("chatQuestion", tr("Your question"), questionPage(toQt(exchange.question)), "bubble"));
    if (const Page reply = replyPage(exchange); !reply.html().isEmpty()) {
        column->addWidget(makeChatSheet("chatReply", tr("The answer"), reply));
    }
    if (exchange.proposal) {
        column->addWidget(makeCard(exchange));
    }
    QLabel* usage = makeLabel(toQt(workspace::usageText(exchange.usage)), Tone::Dim, scaledFont(0.9));
    usage->setObjectName(QStringLiteral("chatUsage"));
    usage->setWordWrap(true);
    usage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(7, 2, 2, 0);
    row->setSpacing(8);
    row->addWidget(usage, 1);
    if (isLast && exchange.outcome > workspace::Advice::Outcome::Invalid) {
        row->addWidget(
            chatButton(box, {"retry", tr("Retry")}, "link", [this, exchange] { emit retryChosen(exchange); }));
    }
    row->addWidget(
        chatButton(box, {"sentPrompt", tr("Prompt")}, "link", [this, exchange] { emit promptWanted(exchange); }));
    column->addLayout(row);
    return box;
}

QWidget* Transcript::makeCard(const ChatExchange& exchange) {
    const workspace::Proposal& proposal = *exchange.proposal;
    auto* card = new QFrame;
    setRole(card, "card");
    QBoxLayout* column = chatColumn(card, 4);
    column->addWidget(makeChatSheet("proposal", tr("The proposal"), proposalPage(proposal)));
    auto* choices = new QVBoxLayout;
    choices->setContentsMargins(7, 0, 7, 7);
    choices->setSpacing(8);
    column->addLayout(choices);
    // The verdict sums these up, and above the buttons they would push them out of sight.
    if (proposal.evidence.untested.empty()) {
        column->addWidget(
            makeChatSheet("proposalFigures", tr("The proposal's figures"), evidencePage(proposal.evidence)));
    }
    if (exchange.decision != ChatExchange::Decision::Open) {
        const bool applied = exchange.decision == ChatExchange::Decision::Applied;
        QLabel* decision = makeLabel(applied ? tr("Applied") : tr("Dismissed"), applied ? Tone::Accent : Tone::Dim);
        decision->setObjectName(QStringLiteral("proposalDecision"));
        choices->addWidget(decision);
        return card;
    }
    auto* accept = new QCheckBox(tr("I accept these changes"));
    accept->setObjectName(QStringLiteral("acceptGuarded"));
    choices->addWidget(accept);
    const bool needsSay = !risksToAccept(proposal).empty();
    accept->setVisible(needsSay);
    QToolButton* apply =
        chatButton(card, {"applyProposal", proposal.base.empty() ? tr("Add to the library") : tr("Apply")}, "primary",
                   [this, exchange, accept] {
                       emit applyChosen(exchange, accept->isChecked() ? workspace::Guarded::AcceptedByUser
                                                                      : workspace::Guarded::Refuse);
                   });
    apply->defaultAction()->setEnabled(!needsSay);
    connect(accept, &QCheckBox::toggled, apply->defaultAction(), &QAction::setEnabled);
    auto* row = new QHBoxLayout;
    row->addWidget(apply);
    row->addWidget(chatButton(card, {"dismissProposal", tr("Dismiss")}, "plain",
                              [this, exchange] { emit dismissChosen(exchange); }));
    row->addStretch();
    choices->addLayout(row);
    return card;
}

} // namespace gb::ui
