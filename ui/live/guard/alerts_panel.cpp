#include "ui/live/guard/alerts_panel.h"

#include "ui/live/desk_table.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QSystemTrayIcon>

namespace gb::ui {
namespace {

constexpr std::size_t mostListedAlerts = 200;
constexpr int mostWaitingRowsInSight = 3;
constexpr int betweenSoundsMilliseconds = 1'500;

QString subjectOfAlert(const live::Notice& notice) {
    return (toQt(notice.playbookId) + u' ' + toQt(notice.symbol)).trimmed();
}

} // namespace

AlertsPanel::AlertsPanel(const Shell& shell, LiveDesk& desk)
    : shell_(shell),
      desk_(desk),
      refusal_(makeLabel({}, Tone::Down)),
      waiting_(new DeskTable("priceAlerts", tr("Price alerts"),
                             {{tr("Symbol"), Qt::AlignLeft}, {tr("Bid")}, {tr("Note"), Qt::AlignLeft, 1}, {}})),
      log_(new QListWidget),
      fill_(makeAction(this, {"fillTicket", tr("Fill the ticket"), tr("Ctrl+F9")}, [this] { fillTicket(); })) {
    refusal_->setObjectName(QStringLiteral("alertRefusal"));
    refusal_->setWordWrap(true);
    refusal_->hide();
    waiting_->horizontalHeader()->hide();
    log_->setObjectName(QStringLiteral("alertLog"));
    log_->setAccessibleName(tr("Alerts that have come"));
    log_->setWordWrap(true);
    log_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    log_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    log_->setResizeMode(QListView::Adjust);
    log_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    fill_->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->setSpacing(5);
    column->addLayout(makeForm());
    column->addWidget(refusal_);
    column->addWidget(waiting_);
    column->addWidget(log_, 1);
    column->addLayout(makeSwitches());

    connect(waiting_, &DeskTable::buttonClicked, this, [this](const QString& key) {
        desk_.ask(tr("The alert was not removed."),
                  [&](LiveDesk::Session& session) { return session.removeAlert(key.toLongLong()); });
    });
    connect(log_, &QListWidget::currentRowChanged, this, [this] { fill_->setEnabled(selectedSignal() != nullptr); });
    connect(log_, &QListWidget::itemActivated, fill_, &QAction::trigger);
    connect(&desk, &LiveDesk::changed, this, &AlertsPanel::refresh);
    connect(&desk, &LiveDesk::noticed, this, &AlertsPanel::take);
    // One market's signal must not fill another's ticket.
    connect(&desk, &LiveDesk::restarted, this, [this] {
        heard_.clear();
        log_->clear();
        refusal_->hide();
    });
    refresh();
}

QLayout* AlertsPanel::makeForm() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](const char* name, const QString& title) {
        auto* field = new QLineEdit;
        field->setObjectName(QLatin1String(name));
        field->setAccessibleName(title);
        field->setPlaceholderText(title);
        connect(field, &QLineEdit::returnPressed, this, &AlertsPanel::addPriceAlert);
        connect(field, &QLineEdit::textEdited, refusal_, &QWidget::hide);
        row->addWidget(field, 1);
        return field;
    };
    symbol_ = add("alertSymbol", tr("Symbol"));
    price_ = add("alertPrice", tr("Price"));
    note_ = add("alertNote", tr("Note"));
    note_->setMaxLength(120);
    QAction* set = makeAction(this, {"addAlert", tr("Set"), tr("Ctrl+Shift+F8")}, [this] { addPriceAlert(); });
    row->addWidget(makeButton(set, "plain", Qt::ToolButtonTextOnly));
    return row;
}

QCheckBox* AlertsPanel::makeRememberedSwitch(const char* name, const QString& title, const QString& key) {
    auto* box = new QCheckBox(title);
    box->setObjectName(QLatin1String(name));
    const QVariant stored = shell_.preferences.value(key);
    box->setChecked(!stored.isValid() || stored.toBool());
    connect(box, &QCheckBox::toggled, this, [this, key](bool on) { shell_.preferences.setValue(key, on); });
    return box;
}

QLayout* AlertsPanel::makeSwitches() {
    sound_ = makeRememberedSwitch("alertSound", tr("Sound"), QStringLiteral("live/alertSound"));
    inTray_ = makeRememberedSwitch("alertTray", tr("Tray"), QStringLiteral("live/alertTray"));
    phone_ = new QCheckBox(tr("Phone"));
    phone_->setObjectName(QStringLiteral("alertPhone"));
    phone_->setToolTip(tr("Through MetaTrader's push notifications: Tools > Options > Notifications"));
    connect(phone_, &QCheckBox::clicked, this, [this](bool on) {
        asksForPhone_ = true;
        desk_.ask(
            tr("Alerts to the phone were not changed."),
            [on](LiveDesk::Session& session) { return session.setPushToPhone(on); }, [this] { asksForPhone_ = false; });
    });
    auto* row = new QHBoxLayout;
    for (QCheckBox* box : {sound_, inTray_, phone_}) {
        row->addWidget(box);
    }
    row->addStretch();
    row->addWidget(makeButton(fill_, "plain", Qt::ToolButtonTextOnly));
    return row;
}

void AlertsPanel::addPriceAlert() {
    const auto answered = [this](const Result<void>& result) {
        refusal_->setText(result ? QString() : DeskWords::sentence(result.error()));
        refusal_->setVisible(!result);
        if (result) {
            price_->clear();
            note_->clear();
        }
    };
    const QString typed = symbol_->text().trimmed();
    const live::QuoteStatus* quote = desk_.status().findQuote(typed.toStdString());
    quote = quote != nullptr ? quote : desk_.status().findQuote(typed.toUpper().toStdString());
    const std::string symbol = quote != nullptr ? quote->asked : typed.toStdString();
    const auto price = DeskWords::read(price_->text(), tr("The price"),
                                       quote != nullptr && quote->info ? quote->info->spec.digits : mostDigits);
    if (typed.isEmpty() || !price) {
        answered(typed.isEmpty() ? fail(tr("The symbol is missing.").toStdString(), {}) : fail(price.error()));
        return;
    }
    const std::string note = note_->text().trimmed().toStdString();
    desk_.ask([&](LiveDesk::Session& session) { return session.addAlert(symbol, *price, note); }, answered);
}

void AlertsPanel::refresh() {
    const live::Status& status = desk_.status();
    std::vector<DeskTable::Row> rows;
    for (const live::PriceAlert& alert : status.alerts) {
        const QString level = DeskWords::price(infoOf(status, alert.symbol), alert.price);
        rows.push_back({QString::number(alert.id),
                        {{toQt(alert.symbol)},
                         {(alert.rising ? tr("≥ %1") : tr("≤ %1")).arg(level)},
                         {toQt(alert.note).left(12), Tone::Dim, toQt(alert.note)},
                         {tr("Remove"), Tone::Plain, {}, true}}});
    }
    const int inSight = std::min(static_cast<int>(rows.size()), mostWaitingRowsInSight);
    waiting_->setRows(std::move(rows));
    waiting_->setFixedHeight(inSight * waiting_->verticalHeader()->defaultSectionSize());
    waiting_->setVisible(inSight > 0);
    phone_->setEnabled(desk_.session() != nullptr && !status.replay);
    if (!asksForPhone_) {
        phone_->setChecked(status.pushesToPhone);
    }
}

void AlertsPanel::take(const std::vector<live::Notice>& notices) {
    const auto& clock = desk_.status().clock;
    const live::Notice* latest = nullptr;
    for (const live::Notice& notice : notices) {
        if (notice.level != live::Notice::Level::Alert) {
            continue;
        }
        latest = &heard_.emplace_front(notice);
        const QString when = shell_.zone.zoneFor(clock ? *clock : ZoneClock()).text(notice.time);
        log_->insertItem(0, tr("%1  %2\n%3").arg(when, subjectOfAlert(notice), toQt(notice.text)));
        if (heard_.size() > mostListedAlerts) {
            heard_.pop_back();
            delete log_->takeItem(log_->count() - 1);
        }
        if (notice.kind == live::Notice::Kind::Signal && notice.order) {
            log_->setCurrentRow(0);
            emit signalled();
        }
    }
    fill_->setEnabled(selectedSignal() != nullptr);
    if (latest != nullptr) {
        announce(*latest);
    }
}

void AlertsPanel::announce(const live::Notice& notice) {
    const QString subject = subjectOfAlert(notice);
    emit raised(subject.isEmpty() ? toQt(notice.text) : tr("%1: %2").arg(subject, toQt(notice.text)));
    QApplication::alert(window());
    if (sound_->isChecked() && (!sinceSound_.isValid() || sinceSound_.hasExpired(betweenSoundsMilliseconds))) {
        sinceSound_.start();
        QApplication::beep();
    }
    if (!inTray_->isChecked() || !QSystemTrayIcon::isSystemTrayAvailable()) {
        return;
    }
    if (tray_ == nullptr) {
        tray_ = new QSystemTrayIcon(window()->windowIcon(), this);
        tray_->setToolTip(QApplication::applicationDisplayName());
        const auto comeForward = [this] {
            window()->setWindowState(window()->windowState() & ~Qt::WindowMinimized);
            window()->activateWindow();
        };
        connect(tray_, &QSystemTrayIcon::messageClicked, this, comeForward);
        connect(tray_, &QSystemTrayIcon::activated, this, comeForward);
        connect(inTray_, &QCheckBox::toggled, tray_, &QSystemTrayIcon::setVisible);
        tray_->show();
    }
    // Some desktops read a message as markup.
    tray_->showMessage((desk_.status().paper ? tr("PAPER %1") : tr("Glassbox %1")).arg(subject).trimmed(),
                       toQt(notice.text).replace(u'<', u'‹'));
}

const live::Notice* AlertsPanel::selectedSignal() const {
    const auto row = static_cast<std::size_t>(log_->currentRow());
    // A proposal has an order too, but its card sends that.
    const bool isSignal = row < heard_.size() && heard_[row].kind == live::Notice::Kind::Signal && heard_[row].order;
    return isSignal ? &heard_[row] : nullptr;
}

void AlertsPanel::fillTicket() {
    if (const live::Notice* notice = selectedSignal()) {
        emit ticketWanted(*notice);
    }
}

} // namespace gb::ui
