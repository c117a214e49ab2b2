#include "ui/review/replay/transport.h"

#include "core/research/conversation/message.h"
#include "ui/review/replay/scrubber.h"
#include "ui/widgets/figures.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace gb::ui {
namespace {

using Direction = RunCursor::Direction;

constexpr std::array directions{Direction::Back, Direction::Forward};
constexpr std::array speeds{1, 2, 4, 8, 32, 128, 512, 0};

/// The most crosses any run in five seconds or less.
double ticksPerSecond(int speed, const sim::Ticker& ticker) {
    return speed > 0 ? speed : std::max(static_cast<double>(ticker.tickCount()) / 5, 2'048.0);
}

QString speedText(int speed) {
    return speed > 0 ? QStringLiteral("%1×").arg(speed) : Transport::tr("Max");
}

} // namespace

Transport::Transport(RunCursor& cursor, QWidget* view)
    : cursor_(cursor), view_(view), scrubber_(new Scrubber(cursor)), clock_(makeLabel({})) {
    setObjectName(QStringLiteral("transport"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 3, 5, 1);
    row->setSpacing(2);
    addPlayButtons();
    addSpeeds();
    row->addSpacing(4);
    row->addWidget(scrubber_, 1);
    clock_->setObjectName(QStringLiteral("replayClock"));
    clock_->setAlignment(Qt::AlignCenter);
    clock_->setMinimumWidth(clock_->fontMetrics().horizontalAdvance(QStringLiteral("28 May 2000 00:00")) + 12);
    row->addWidget(clock_);
    addJumps();
    hideFuture_ = addButton({"hideFuture", tr("Hide the future"), tr("Ctrl+H"), "future"}, "quiet",
                            [this] { cursor_.hideFuture(hideFuture_->isChecked()); });
    hideFuture_->setCheckable(true);
    endReplay_ = makeAction(this, {"endReplay", tr("Show the whole run")}, [this] { cursor_.hideFuture(false); });
    listenTo(scrubber_);
    connect(&cursor, &RunCursor::moved, this, &Transport::showClock);
    connect(&cursor, &RunCursor::rested, this, &Transport::showState);
}

QAction* Transport::addButton(const ActionSpec& spec, const char* role, const std::function<void()>& triggered) {
    QAction* action = makeAction(view_, spec, triggered);
    action->setEnabled(false);
    layout()->addWidget(makeButton(action, role));
    actions_.append(action);
    return action;
}

void Transport::addPlayButtons() {
    addButton({"rewind", tr("Replay from the start"), tr("Ctrl+Home"), "rewind"}, "quiet", [this] { cursor_.seek(0); });
    addButton({"stepBack", tr("Step back"), tr("Shift+F12"), "previous"}, "quiet", [this] { cursor_.step(-1); });
    play_ = addButton({"play", tr("Play or pause"), tr("Ctrl+P"), "run"}, "primary", [this] {
        if (cursor_.playing()) {
            cursor_.pause();
        } else {
            cursor_.play();
        }
    });
    addButton({"stepForward", tr("Step forward"), tr("F12"), "next"}, "quiet", [this] { cursor_.step(1); });
}

void Transport::addSpeeds() {
    QToolButton* button = makeMenuButton({"speed", tr("Speed, in bars a second"), tr("Alt+X")}, "picker");
    auto* group = new QActionGroup(button);
    for (const int speed : speeds) {
        QAction* item = button->menu()->addAction(speedText(speed), this, [this, button, speed] {
            speed_ = speed;
            setPicked(button, speedText(speed));
            showState();
        });
        item->setObjectName(QStringLiteral("speed%1").arg(speed));
        group->addAction(item)->setCheckable(true);
        item->setChecked(speed == speed_);
    }
    setPicked(button, speedText(speed_));
    layout()->addWidget(button);
}

void Transport::addJumps() {
    const auto addPair = [this](const QString& title, const std::array<ActionSpec, 2>& specs,
                                const std::function<void(Direction)>& jump) {
        static_cast<QBoxLayout*>(layout())->addSpacing(4);
        QAction* back = addButton(specs[0], "quiet", [jump] { jump(Direction::Back); });
        layout()->addWidget(makeLabel(title, Tone::Dim));
        return std::array{back, addButton(specs[1], "quiet", [jump] { jump(Direction::Forward); })};
    };
    trades_ = addPair(tr("Trade"),
                      {{{"previousTrade", tr("Previous trade"), tr("Alt+Left"), "jump-back"},
                        {"nextTrade", tr("Next trade"), tr("Alt+Right"), "jump-forward"}}},
                      [this](Direction direction) {
                          if (const auto trade = cursor_.nearestTrade(direction)) {
                              emit tradeChosen(*trade);
                          }
                      });
    refusals_ = addPair(tr("Refusal"),
                        {{{"previousRefusal", tr("Previous refused entry"), tr("Alt+Shift+Left"), "jump-back"},
                          {"nextRefusal", tr("Next refused entry"), tr("Alt+Shift+Right"), "jump-forward"}}},
                        [this](Direction direction) {
                            if (const sim::Landmark* refusal = cursor_.nearestRefusal(direction)) {
                                cursor_.inspect(refusal->tick, refusal->symbol);
                            }
                        });
}

void Transport::listenTo(QWidget* widget) {
    widget->installEventFilter(this);
}

void Transport::fillMenu(QMenu& menu) const {
    menu.addActions(actions_);
}

void Transport::restyle(const DisplayZone& zone) {
    zone_ = zone;
    showClock();
}

bool Transport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space) {
        return false;
    }
    if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        play_->trigger();
    }
    return true;
}

void Transport::hideEvent(QHideEvent* /*event*/) {
    cursor_.pause();
}

void Transport::showClock() {
    if (cursor_.run()) {
        clock_->setText(zone_.text(cursor_.time()));
        clock_->setToolTip(tipText(tr("Tick %1 of %2 · %3")
                                       .arg(countText(research::numberOf(cursor_.tick())),
                                            countText(cursor_.ticker().tickCount()), zone_.name)));
    }
}

void Transport::showState() {
    if (!cursor_.run()) {
        return;
    }
    cursor_.setSpeed(ticksPerSecond(speed_, cursor_.ticker()));
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(true);
    }
    for (std::size_t side = 0; side < directions.size(); ++side) {
        trades_[side]->setEnabled(cursor_.nearestTrade(directions[side]).has_value());
        refusals_[side]->setEnabled(cursor_.nearestRefusal(directions[side]) != nullptr);
    }
    play_->setIcon(themedIcon(cursor_.playing() ? QStringLiteral("pause") : QStringLiteral("run"), Tone::Accent));
    hideFuture_->setChecked(cursor_.horizon().has_value());
}

} // namespace gb::ui
