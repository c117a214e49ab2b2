#include "ui/design/rulebook/rulebook_overview.h"

#include "core/rulebook/words.h"
#include "core/sim/wording.h"
#include "core/workspace/backtest.h"
#include "ui/design/playbook_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/sheet.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QMouseEvent>
#include <QPainter>

namespace gb::ui {
namespace {

constexpr int minutesInADay = 24 * 60;

/// The kill zones and the Silver Bullet windows on New York's clock. A click selects one.
class DayStrip : public QWidget {
public:
    explicit DayStrip(PlaybookDocument& document) : document_(document) {
        setObjectName(QStringLiteral("dayStrip"));
        setAccessibleName(RulebookOverview::tr("The hours of a day"));
        setFont(scaledFont(0.9));
        setFixedHeight(3 * lane() + 2);
        connect(&document, &PlaybookDocument::treeChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int hour = 0; hour <= 24; hour += width() > 600 ? 2 : 4) {
            const double x = std::round(xOf(60 * hour));
            painter.fillRect(QRectF(x, 0, 1, 2 * lane()), colors().line);
            painter.setPen(colors().dim);
            painter.drawText(QRectF(x - 30, 2 * lane(), 60, lane()), Qt::AlignCenter,
                             toQt(rulebook::clockText(60 * hour)));
        }
        for (const Stretch& stretch : stretches()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(charts::blended(colors().panel, stretch.color, 0.22F));
            painter.drawRoundedRect(stretch.rect, 4, 4);
            painter.setPen(stretch.color);
            if (fontMetrics().horizontalAdvance(stretch.name) + 4 <= stretch.rect.width()) {
                painter.drawText(stretch.rect, Qt::AlignCenter, stretch.name);
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (const Stretch& stretch : stretches()) {
            if (stretch.rect.contains(event->position())) {
                document_.select(stretch.pointer, this);
            }
        }
    }

private:
    struct Stretch {
        QRectF rect;
        QString name;
        QColor color;
        std::string pointer;
    };

    [[nodiscard]] int lane() const { return fontMetrics().height() + 8; }
    [[nodiscard]] double xOf(int minute) const { return 28 + (width() - 56.0) * minute / minutesInADay; }

    /// One that runs past midnight is in two parts.
    void add(std::vector<Stretch>& all, rulebook::Hours hours, int row, Stretch stretch) const {
        const auto addPart = [&](int from, int until) {
            stretch.rect = QRectF(xOf(from) + 1, row * lane() + 1, xOf(until) - xOf(from) - 1, lane() - 3);
            if (from < until) {
                all.push_back(stretch);
            }
        };
        const bool wraps = hours.endMinute <= hours.startMinute;
        addPart(hours.startMinute, wraps ? minutesInADay : hours.endMinute);
        addPart(0, wraps ? hours.endMinute : 0);
    }

    [[nodiscard]] std::vector<Stretch> stretches() const {
        const rulebook::Rulebook& rules = document_.rulesAsRead();
        const rulebook::KillZones& zones = rules.environment.killZones;
        std::vector<Stretch> all;
        for (const rulebook::KillZone zone : rulebook::allKillZones) {
            add(all, zones.hoursOf(zone), 0,
                {.name = toQt(rulebook::sessionLabel(nameOf(zone))),
                 .color = !zones.enabled || zones.allows(zone) ? colors().accent : colors().dim,
                 .pointer = "/environment/killzones/allowed"});
        }
        const rulebook::SilverBulletWindows& bullet = rules.environment.silverBullet;
        const UtcSeconds now = QDateTime::currentSecsSinceEpoch();
        for (std::size_t index = 0; bullet.enabled && index < bullet.windows.size(); ++index) {
            // While the text has an error, its zones are not looked up.
            const std::int64_t ahead = index < rules.windowClocks.size()
                                           ? (rules.newYork.toLocal(now) - rules.windowClocks[index].toLocal(now)) / 60
                                           : 0;
            const auto there = [ahead](int minute) {
                return static_cast<int>((minute + ahead + 2 * std::int64_t{minutesInADay}) % minutesInADay);
            };
            if (const rulebook::Hours hours = bullet.windows[index].hours;
                hours.startMinute >= 0 && hours.endMinute >= 0) {
                add(all, {there(hours.startMinute), there(hours.endMinute)}, 1,
                    {.name = RulebookOverview::tr("SB"),
                     .color = colors().violet,
                     .pointer = document::childPointer("/environment/silverbullet/windows", index)});
            }
        }
        return all;
    }

    PlaybookDocument& document_;
};

Page breakdownPage(const QString& title, const sim::Breakdown& groups) {
    Page page;
    page.row(
        {{title, Tone::Dim}, {RulebookOverview::tr("Trades"), Tone::Dim}, {RulebookOverview::tr("Profit"), Tone::Dim}});
    for (const auto& [name, stats] : groups) {
        const double profit = toMoney(stats.netProfit());
        page.row(
            {{toQt(rulebook::sessionLabel(name))}, {countText(stats.trades)}, {signedText(profit, 0), toneOf(profit)}});
    }
    return page;
}

Page refusalsPage(const sim::Report& report) {
    Page page;
    page.row({{RulebookOverview::tr("Refused"), Tone::Dim}, {RulebookOverview::tr("Setups"), Tone::Dim}});
    auto commonestFirst = report.tallies.refusals;
    std::ranges::stable_sort(commonestFirst, std::greater{}, [](const auto& each) { return each.second; });
    for (const auto& [code, times] : commonestFirst) {
        page.row({{toQt(sim::refusalLabel(code))}, {countText(times)}});
    }
    return page;
}

} // namespace

RulebookOverview::RulebookOverview(PlaybookDocument& document)
    : models_(new Sheet("byModel", tr("Results by model"))),
      sessions_(new Sheet("bySession", tr("Results by session"))),
      refusals_(new Sheet("byRefusal", tr("Refused setups"))) {
    setObjectName(QStringLiteral("rulebookOverview"));
    QLabel* hint = makeLabel({}, Tone::Dim);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(8);
    connect(&document, &PlaybookDocument::treeChanged, this, [hint, &document] {
        hint->setText(document.rulesAsRead().environment.killZones.enabled
                          ? tr("Orders are placed in the coloured hours, on New York's clock")
                          : tr("The kill zones are off, so orders are placed at any hour"));
    });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 9, 4, 5);
    bar->addWidget(makeLabel(tr("Rulebook"), Tone::Plain, scaledFont(1, QFont::DemiBold)));
    bar->addWidget(hint, 1);
    auto* tables = new QHBoxLayout;
    for (Sheet* sheet : {models_, sessions_, refusals_}) {
        sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        tables->addWidget(sheet, sheet == refusals_ ? 4 : 3);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(new DayStrip(document));
    column->addLayout(tables, 1);
}

void RulebookOverview::showRun(const std::shared_ptr<const workspace::Backtest>& run) {
    models_->setPage(run ? breakdownPage(tr("Model"), run->report.byModel) : Page());
    sessions_->setPage(run ? breakdownPage(tr("Session"), run->report.bySession) : Page());
    refusals_->setPage(run ? refusalsPage(run->report) : Page());
}

} // namespace gb::ui
