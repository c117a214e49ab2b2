#include "core/base/strings.h"
#include "core/journal/wording.h"
#include "ui/journal/journal_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QDate>

namespace gb::ui {
namespace {

using Column = RecordTable::Column;
using journal::Entry;
using workspace::KeptRun;

/// Makes columns from functions of a record.
template <typename Record>
struct Columns {
    std::function<const Record&(std::size_t)> recordAt;
    std::vector<Column> all;

    void add(const QString& title, std::function<QString(const Record&)> text,
             std::function<double(const Record&)> value = {}, bool isGain = false) {
        all.push_back({title, [at = recordAt, text = std::move(text)](std::size_t index) { return text(at(index)); }});
        if (value) {
            all.back().value = [at = recordAt, value = std::move(value)](std::size_t index) {
                return value(at(index));
            };
            all.back().isGain = isGain;
        }
    }
};

QString moneyText(Cents cents, const std::string& currency) {
    return signedText(toMoney(cents), 2) + (currency.empty() ? QString() : u' ' + toQt(currency));
}

QString annotationText(const workspace::Annotation& annotation) {
    constexpr qsizetype mostCharacters = 300;
    const QString tags = toQt(joined(annotation.tags));
    const QString note = toQt(annotation.note).left(mostCharacters).simplified();
    return tags.isEmpty() || note.isEmpty() ? tags + note : tags + QStringLiteral(" · ") + note;
}

} // namespace

QString dayText(std::int64_t day) {
    return QLocale().toString(QDate(1970, 1, 1).addDays(day), QStringLiteral("d MMM yyyy"));
}

QString sideText(engine::Side side) {
    return side == engine::Side::Buy ? JournalWords::tr("Buy") : JournalWords::tr("Sell");
}

QString priceText(double price, const journal::Setup& setup) {
    return hasValue(price) ? QString::number(price, 'f', setup.digits) : numberText({}, 0);
}

QString lotsText(double lots) {
    return numberText(journal::ifKnown(lots), nearlyEqual(std::round(100 * lots), 100 * lots) ? 2 : 3);
}

QString exitText(const Entry& entry) {
    return toQt(journal::labelOf(entry.exit ? exitName(*entry.exit) : nameOf(entry.outcome())));
}

std::vector<Column> entryColumns(const SharedExtract& extract, const workspace::Journal& annotated,
                                 const ZonePicker& zone) {
    const bool oneCurrency = extract->analytics.oneCurrency();
    Columns<Entry> columns{[extract](std::size_t index) -> const Entry& { return *extract->entries[index]; }};
    columns.add(
        JournalWords::tr("Closed (%1)").arg(zone.zoneFor({}).name),
        [&zone](const Entry& entry) {
            return entry.exit ? zone.zoneFor(entry.setup->serverClock).text(entry.exit->time) : numberText({}, 0);
        },
        &Entry::lastTime);
    columns.add(
        JournalWords::tr("Run"), [](const Entry& entry) { return entry.run ? QString::number(*entry.run) : QString(); },
        [](const Entry& entry) { return static_cast<double>(entry.run.value_or(0)); });
    columns.add(JournalWords::tr("Playbook"), [](const Entry& entry) { return toQt(entry.setup->playbookName); });
    columns.add(JournalWords::tr("Symbol"), [](const Entry& entry) { return toQt(entry.setup->symbol); });
    columns.add(JournalWords::tr("Side"), [](const Entry& entry) { return sideText(entry.side); });
    columns.add(JournalWords::tr("Lots"), [](const Entry& entry) { return lotsText(entry.lots); }, &Entry::lots);
    columns.add(JournalWords::tr("Exit"), exitText);
    columns.add(
        JournalWords::tr("Pips"), [](const Entry& entry) { return signedText(journal::ifKnown(entry.pips()), 1); },
        &Entry::pips);
    columns.add(
        JournalWords::tr("R"), [](const Entry& entry) { return signedText(journal::ifKnown(entry.r()), 2); }, &Entry::r,
        true);
    columns.add(
        JournalWords::tr("Profit"),
        [oneCurrency](const Entry& entry) { return moneyText(entry.profit, oneCurrency ? "" : entry.setup->currency); },
        &Entry::profit, true);
    columns.add(JournalWords::tr("Tags, note"),
                [&annotated](const Entry& entry) { return annotationText(annotated.annotationOf(entry)); });
    return std::move(columns.all);
}

std::vector<Column> runColumns(const std::vector<KeptRun>& runs) {
    Columns<KeptRun> columns{[copy = std::make_shared<std::vector<KeptRun>>(runs)](
                                 std::size_t index) -> const KeptRun& { return (*copy)[index]; }};
    columns.add(JournalWords::tr("Run"), [](const KeptRun& run) { return QString::number(run.key); }, &KeptRun::key);
    columns.add(JournalWords::tr("Playbook"), [](const KeptRun& run) { return toQt(run.playbookName); });
    columns.add(
        JournalWords::tr("Version"),
        [](const KeptRun& run) { return run.libraryEntry ? QString::number(run.playbookVersion) : numberText({}, 0); },
        &KeptRun::playbookVersion);
    columns.add(
        JournalWords::tr("From"), [](const KeptRun& run) { return dayText(dayOf(run.firstBar)); }, &KeptRun::firstBar);
    columns.add(
        JournalWords::tr("To"), [](const KeptRun& run) { return dayText(dayOf(run.lastBar)); }, &KeptRun::lastBar);
    columns.add(JournalWords::tr("Trades"), [](const KeptRun& run) { return countText(run.trades); }, &KeptRun::trades);
    columns.add(
        JournalWords::tr("Net profit"), [](const KeptRun& run) { return moneyText(run.netProfit, run.currency); },
        &KeptRun::netProfit, true);
    columns.add(
        JournalWords::tr("Kept"), [](const KeptRun& run) { return dayText(dayOf(run.keptAt)); }, &KeptRun::keptAt);
    columns.add(JournalWords::tr("Data"), [](const KeptRun& run) {
        const QString data = toQt(run.symbols + " " + run.timeframe);
        return run.synthetic ? JournalWords::tr("%1, synthetic").arg(data) : data;
    });
    return std::move(columns.all);
}

} // namespace gb::ui
