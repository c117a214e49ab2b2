#include "ui/review/replay/conversation_panel.h"

#include "core/research/narration.h"
#include "core/workspace/runs/conversation.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace gb::ui {
namespace {

using research::Family;

constexpr engine::Tick ticksPerUnfolding = 20;
constexpr std::size_t exchangesPerPage = 12;

/// A group of menu items of which one is checked: `all`, or one of `values`.
template <typename Value, std::size_t Count>
void addChoices(QMenu* menu, const QString& all, const std::array<Value, Count>& values, std::optional<Value>& chosen) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, std::optional<Value> value) {
        QAction* item = menu->addAction(text, menu, [&chosen, value] { chosen = value; });
        group->addAction(item)->setCheckable(true);
        item->setChecked(!value);
    };
    add(all, std::nullopt);
    for (const Value value : values) {
        add(toQt(research::labelOf(value)), value);
    }
    menu->addSeparator();
}

QString closedText(TimeframeSet closed) {
    return closed.empty() ? QString() : ConversationPanel::tr("%1 closed").arg(toQt(research::namesOf(closed)));
}

} // namespace

ConversationPanel::ConversationPanel(RunCursor& cursor, JobBar& jobs)
    : cursor_(cursor),
      job_(jobs.addBriefJob("conversationJob", tr("Reading the conversation"),
                            [this] { slot_->showHint(tr("The reading was cancelled."), nullptr); })),
      list_(new ConversationList),
      slot_(new ContentSlot(list_)),
      filterButton_(makeMenuButton({"conversationFilter", tr("Filter the conversation"), tr("Alt+C")}, "picker")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    buildFilters();
    column->addWidget(slot_, 1);
    slot_->showHint(tr("What the engine thought at each tick of a run is told here."), nullptr);

    connect(list_, &ConversationList::rowChosen, this, &ConversationPanel::choose);
    connect(&cursor, &RunCursor::runChanged, this, [this] {
        transcript_ = workspace::transcriptOf(*cursor_.run());
        request_.unfolded.clear();
        excerpt_ = {};
        list_->setRows({}, 0, {});
    });
    connect(&cursor, &RunCursor::rested, this, &ConversationPanel::follow);
}

void ConversationPanel::buildFilters() {
    auto* search = new QLineEdit;
    search->setObjectName(QStringLiteral("conversationSearch"));
    search->setPlaceholderText(tr("Search the whole run"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        request_.filter.text = text.trimmed().toStdString();
        follow();
    });

    QMenu* menu = filterButton_->menu();
    addChoices(menu, tr("Every role"), research::allRoles, request_.filter.role);
    addChoices(menu, tr("Every kind"),
               std::array{Family::Analysis, Family::Decision, Family::Execution, Family::Management, Family::System},
               request_.filter.family);
    menu->addAction(tr("Show routine hand-overs"), this, [this](bool shown) { request_.filter.routine = shown; })
        ->setCheckable(true);
    const auto filtered = [this] {
        QStringList parts;
        if (request_.filter.role) {
            parts.append(toQt(labelOf(*request_.filter.role)));
        }
        if (request_.filter.family) {
            parts.append(toQt(labelOf(*request_.filter.family)));
        }
        setPicked(filterButton_, parts.empty() ? tr("All") : parts.join(u", "));
        follow();
    };
    for (const QAction* item : menu->actions()) {
        connect(item, &QAction::triggered, this, filtered);
    }
    filtered();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 5, 8, 4);
    row->setSpacing(4);
    row->addWidget(search, 1);
    row->addWidget(filterButton_);
    static_cast<QBoxLayout*>(layout())->addLayout(row);
}

void ConversationPanel::restyle(const DisplayZone& zone) {
    zone_ = zone;
    if (!excerpt_.exchanges.empty() && !job_->running()) {
        showExcerpt(list_->anchorAt(request_.cursor));
    }
}

void ConversationPanel::follow() {
    if (!transcript_ || (cursor_.playing() && job_->running())) {
        return;
    }
    if (!clicked_) {
        request_.before = exchangesPerPage;
        request_.after = exchangesPerPage;
    }
    request_.cursor = cursor_.tick();
    request_.horizon = cursor_.horizon();
    read(clicked_.value_or(Anchor{cursor_.tick(), 0}));
}

void ConversationPanel::choose(const Row& row) {
    const research::TickSpan ticks = row.ticks;
    switch (row.kind) {
    case Row::Kind::Heading:
    case Row::Kind::Message:
        clicked_ = list_->anchorAt(ticks.first);
        cursor_.inspect(ticks.first, row.symbol);
        clicked_.reset();
        break;
    case Row::Kind::Fold:
        // The ticks nearest to the cursor come first.
        request_.unfolded.push_back(
            ticks.end <= request_.cursor
                ? research::TickSpan{std::max(ticks.first, ticks.end - ticksPerUnfolding), ticks.end}
                : research::TickSpan{ticks.first, std::min(ticks.end, ticks.first + ticksPerUnfolding)});
        read(list_->anchorAt(ticks.first));
        break;
    case Row::Kind::Earlier:
        request_.before += exchangesPerPage;
        read({ticks.end, list_->viewport()->height() * 3 / 4});
        break;
    case Row::Kind::Later:
        request_.after += exchangesPerPage;
        read(list_->anchorAt(ticks.first));
        break;
    }
}

void ConversationPanel::read(Anchor anchor) {
    job_->start([transcript = transcript_,
                 request = request_](const Progress& progress) { return excerptOf(*transcript, request, progress); },
                [this, anchor](Result<research::Excerpt> excerpt) {
                    if (!excerpt) {
                        slot_->showHint(toQt(excerpt.error().describe()), nullptr);
                        return;
                    }
                    excerpt_ = std::move(*excerpt);
                    showExcerpt(anchor);
                });
}

void ConversationPanel::showExcerpt(Anchor anchor) {
    if (excerpt_.exchanges.empty()) {
        slot_->showHint(request_.horizon ? tr("No message matches so far.") : tr("No message matches."), nullptr);
    } else {
        slot_->showContent();
    }
    list_->setRows(rows(), request_.cursor, anchor);
}

std::vector<ConversationPanel::Row> ConversationPanel::rows() const {
    const sim::Ticker& ticker = transcript_->ticker();
    const std::vector<SymbolSpec>& symbols = cursor_.run()->report.symbols;
    std::vector<Row> rows;
    engine::Tick told = excerpt_.covered.first;
    const auto foldUpTo = [&](engine::Tick end) {
        if (told < end && !request_.filter.searches()) {
            const QString count =
                end - told == 1 ? tr("1 quiet tick") : tr("%1 quiet ticks").arg(countText(end - told));
            rows.push_back({Row::Kind::Fold,
                            {told, end},
                            QStringLiteral("▸ ") + count,
                            tr("from %1").arg(zone_.text(ticker.timeOf(told)))});
        }
    };
    if (told > 0) {
        rows.push_back({Row::Kind::Earlier, {0, told}, tr("Show earlier")});
    }
    for (const research::Exchange& exchange : excerpt_.exchanges) {
        foldUpTo(exchange.tick);
        told = exchange.tick + 1;
        const research::TickSpan tick{exchange.tick, told};
        rows.push_back({Row::Kind::Heading, tick, zone_.text(exchange.time), closedText(exchange.closed)});
        for (const research::Message& message : exchange.messages) {
            const bool named = message.symbol && symbols.size() > 1;
            rows.push_back({Row::Kind::Message, tick,
                            toQt(named ? symbols[*message.symbol].name + " · " + message.summary : message.summary),
                            toQt(message.rationale), kindOf(message.type).role, message.symbol});
        }
    }
    foldUpTo(excerpt_.covered.end);
    if (const engine::Tick last = request_.horizon.value_or(ticker.tickCount() - 1); excerpt_.covered.end <= last) {
        rows.push_back({Row::Kind::Later, {excerpt_.covered.end, last + 1}, tr("Show later")});
    }
    return rows;
}

} // namespace gb::ui
