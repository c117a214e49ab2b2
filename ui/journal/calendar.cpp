#include "ui/journal/calendar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace gb::ui {
namespace {

constexpr int weekColumn = 7;
enum Role : std::uint16_t { DayRole = Qt::UserRole, TradesRole, HeatRole, ChosenRole };

QDate dateOfDay(std::int64_t day) {
    return QDate(1970, 1, 1).addDays(day);
}

std::pair<std::int64_t, std::int64_t> monthOf(std::int64_t day) {
    const std::int64_t first = day - dateOfDay(day).day() + 1;
    return {first, first + dateOfDay(day).daysInMonth() - 1};
}

class DayPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!index.data(HeatRole).isValid()) {
            return;
        }
        const float heat = index.data(HeatRole).toFloat();
        const bool marked = index.data(ChosenRole).toBool() || option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(marked ? QPen(colors().accent, index.data(ChosenRole).toBool() ? 1.6 : 0.8) : QPen(Qt::NoPen));
        painter->setBrush(
            heat == 0 ? charts::blended(colors().panel, colors().raised, 0.6F)
                      : charts::blended(colors().panel, colors().upOrDown(heat > 0), 0.1F + 0.26F * std::abs(heat)));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 4, 4);
        const QRect room = option.rect.adjusted(8, 3, -8, -3);
        const bool twoLines = room.height() >= 2 * option.fontMetrics.height();
        painter->setFont(scaledFont(0.88));
        painter->setPen(heat == 0 ? colors().dim : colors().text);
        painter->drawText(room, twoLines ? Qt::AlignTop : Qt::AlignVCenter, index.data(DayRole).toString());
        if (twoLines) {
            painter->drawText(room, Qt::AlignRight | Qt::AlignTop, index.data(TradesRole).toString());
        }
        painter->setFont(scaledFont(1, QFont::DemiBold));
        painter->setPen(colors().text);
        painter->drawText(room, static_cast<int>(Qt::AlignRight | (twoLines ? Qt::AlignBottom : Qt::AlignVCenter)),
                          index.data().toString());
        painter->restore();
    }
};

} // namespace

class ProfitCalendar::Grid final : public QTableWidget {
public:
    Grid() : QTableWidget(0, weekColumn + 1) {
        setObjectName(QStringLiteral("calendarGrid"));
        setAccessibleName(ProfitCalendar::tr("Profit by day"));
        setItemDelegate(new DayPainter(this));
        setEditTriggers(NoEditTriggers);
        setSelectionMode(NoSelection);
        setTabKeyNavigation(false);
        setShowGrid(false);
        QStringList titles;
        for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
            titles.append(QLocale().dayName(weekday, QLocale::ShortFormat));
        }
        setHorizontalHeaderLabels(titles << ProfitCalendar::tr("Week"));
        for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
            header->setMinimumSectionSize(fontMetrics().height() + 6);
            header->setSectionResizeMode(QHeaderView::Stretch);
            header->setSectionsClickable(false);
        }
        verticalHeader()->hide();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool chooses =
            event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
        if (chooses && currentIndex().isValid()) {
            emit cellClicked(currentRow(), currentColumn());
        } else {
            QTableWidget::keyPressEvent(event);
        }
    }
};

ProfitCalendar::ProfitCalendar()
    : previousMonth(
          makeAction(this, {"previousMonth", tr("Earlier month"), tr("Alt+PgUp"), "previous"}, [this] { step(-1); })),
      nextMonth(makeAction(this, {"nextMonth", tr("Later month"), tr("Alt+PgDown"), "next"}, [this] { step(1); })),
      title_(makeLabel({}, Tone::Plain, scaledFont(1.1, QFont::DemiBold))),
      total_(makeLabel({}, Tone::Plain, scaledFont(1.1, QFont::DemiBold))),
      grid_(new Grid) {
    setObjectName(QStringLiteral("profitCalendar"));
    title_->setObjectName(QStringLiteral("calendarMonth"));
    total_->setObjectName(QStringLiteral("calendarTotal"));
    auto* top = new QHBoxLayout;
    top->addWidget(makeButton(previousMonth, "tiny"));
    top->addWidget(makeButton(nextMonth, "tiny"));
    top->addWidget(title_, 1);
    top->addWidget(total_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 2);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(grid_, 1);
    connect(grid_, &QTableWidget::cellClicked, this, [this](int row, int weekday) {
        if (const auto days = daysAt(row, weekday); days == chosen_) {
            emit daysChosen(std::nullopt);
        } else if (tallyOf(days.first, days.second).trades > 0) {
            emit daysChosen(days);
        }
    });
}

void ProfitCalendar::setExtract(SharedExtract extract, const Days& chosen) {
    extract_ = std::move(extract);
    const auto& days = extract_->calendar;
    const bool leavesMonth = chosen && chosen != chosen_ && (chosen->first > lastDay_ || chosen->second < firstDay_);
    if (!days.empty() && (leavesMonth || tallyOf(firstDay_, lastDay_).trades == 0)) {
        const auto after = chosen ? days.upper_bound(chosen->second) : days.end();
        std::tie(firstDay_, lastDay_) = monthOf((after == days.begin() ? after : std::prev(after))->first);
    }
    chosen_ = chosen;
    restyle();
}

void ProfitCalendar::step(int direction) {
    const auto& days = extract_->calendar;
    std::tie(firstDay_, lastDay_) =
        monthOf((direction > 0 ? days.upper_bound(lastDay_) : std::prev(days.lower_bound(firstDay_)))->first);
    restyle();
}

journal::Tally ProfitCalendar::tallyOf(std::int64_t first, std::int64_t last) const {
    journal::Tally sum;
    for (auto day = extract_->calendar.lower_bound(first); day != extract_->calendar.end() && day->first <= last;
         ++day) {
        sum += day->second;
    }
    return sum;
}

std::optional<double> ProfitCalendar::gainOf(const journal::Tally& tally) const {
    if (extract_->calendarCurrency) {
        return toMoney(tally.netProfit());
    }
    return tally.tradesWithR > 0 ? std::optional(tally.sumOfR) : std::nullopt;
}

QString ProfitCalendar::gainText(const journal::Tally& tally) const {
    const QString number = signedText(gainOf(tally), 2);
    return extract_->calendarCurrency ? number : tr("%1 R").arg(number);
}

std::pair<std::int64_t, std::int64_t> ProfitCalendar::daysAt(int row, int column) const {
    const std::int64_t monday = firstDay_ - weekdayOfDay(firstDay_) + std::int64_t{7} * row;
    const bool week = column == weekColumn;
    return {std::max(monday + (week ? 0 : column), firstDay_), std::min(monday + (week ? 6 : column), lastDay_)};
}

void ProfitCalendar::restyle() {
    const bool any = extract_ && !extract_->calendar.empty();
    previousMonth->setEnabled(any && extract_->calendar.begin()->first < firstDay_);
    nextMonth->setEnabled(any && extract_->calendar.rbegin()->first > lastDay_);
    if (!any) {
        return;
    }
    const auto tradesText = [](std::int64_t trades) {
        return trades == 1 ? tr("1 trade") : tr("%1 trades").arg(countText(trades));
    };
    const journal::Tally month = tallyOf(firstDay_, lastDay_);
    title_->setText(QLocale().toString(dateOfDay(firstDay_), QStringLiteral("MMMM yyyy")));
    total_->setText(tradesText(month.trades) + QStringLiteral(" · ") +
                    (gainText(month) + u' ' + toQt(extract_->calendarCurrency.value_or(""))).trimmed());
    setTone(total_, toneOf(gainOf(month)));
    double largest = 1e-9;
    for (std::int64_t day = firstDay_; day <= lastDay_; ++day) {
        largest = std::max(largest, std::abs(gainOf(tallyOf(day, day)).value_or(0)));
    }
    grid_->setRowCount(static_cast<int>(weekdayOfDay(firstDay_) + lastDay_ - firstDay_) / 7 + 1);
    for (int cell = 0; cell < grid_->rowCount() * grid_->columnCount(); ++cell) {
        const auto [row, column] = std::div(cell, grid_->columnCount());
        const auto days = daysAt(row, column);
        auto* item = new QTableWidgetItem;
        if (const journal::Tally tally = tallyOf(days.first, days.second); days.first <= days.second) {
            item->setData(DayRole, column == weekColumn ? QString() : QString::number(dateOfDay(days.first).day()));
            item->setData(HeatRole, std::clamp(gainOf(tally).value_or(0) / largest, -1.0, 1.0));
            item->setData(ChosenRole, days == chosen_);
            if (tally.trades > 0) {
                item->setText(gainText(tally));
                item->setData(TradesRole, tradesText(tally.trades));
                item->setToolTip(
                    tr("%1: %2, %3 won. Click to show only these.")
                        .arg(column == weekColumn ? tr("Week from %1").arg(dayText(days.first)) : dayText(days.first),
                             tradesText(tally.trades), countText(tally.wins)));
                item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
            }
        }
        grid_->setItem(row, column, item);
    }
}

} // namespace gb::ui
