#include "ui/data/data_view.h"

#include "core/workspace/rulebooks.h"
#include "ui/data/import_dialog.h"
#include "ui/data/pages.h"
#include "ui/data/spec_form.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/record_table.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QShowEvent>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace gb::ui {
namespace {

using workspace::StoredSymbol;

constexpr int coverageColumn = 7;

/// Each symbol's periods, on one axis from the earliest stored bar to the latest.
class CoverageBars final : public QStyledItemDelegate {
public:
    CoverageBars(const std::vector<StoredSymbol>& stored, QTableView* table)
        : QStyledItemDelegate(table), stored_(stored) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, charts::blended(colors().panel, colors().accent,
                                                           option.widget->hasFocus() ? 0.24F : 0.15F));
        }
        UtcSeconds earliest = std::numeric_limits<UtcSeconds>::max();
        UtcSeconds latest = std::numeric_limits<UtcSeconds>::min();
        std::span<const StoredSymbol::Period> periods;
        for (const StoredSymbol& each : stored_) {
            if (!each.problem) {
                earliest = std::min(earliest, each.periods.front().first);
                latest = std::max(latest, each.periods.back().last + 1);
                periods = toQt(each.symbol.name) == index.siblingAtColumn(0).data() ? each.periods : periods;
            }
        }
        const QRectF track(option.rect.left() + 7, option.rect.center().y() - 3, option.rect.width() - 16, 8);
        const auto place = [&](UtcSeconds time) {
            return track.left() +
                   (track.width() - 2) * static_cast<double>(time - earliest) / static_cast<double>(latest - earliest);
        };
        painter->fillRect(track, colors().line);
        for (const auto& [first, last] : periods) {
            painter->fillRect(QRectF(place(first), track.top(), place(last) - place(first) + 2, track.height()),
                              colors().accent);
        }
    }

private:
    const std::vector<StoredSymbol>& stored_;
};

std::vector<RecordTable::Column> coverageColumns(const std::vector<StoredSymbol>& stored, const ZonePicker& zone) {
    const auto text = [&stored](auto of) {
        return [&stored, of](std::size_t at) { return stored[at].problem ? QString() : QString(of(stored[at])); };
    };
    const auto figure = [&](const QString& title, auto of, auto write) {
        return RecordTable::Column{
            title, text([of, write](const StoredSymbol& each) { return write(each, of(each)); }),
            [&stored, of](std::size_t at) { return stored[at].problem ? 0 : static_cast<double>(of(stored[at])); }};
    };
    const auto asCount = [](const StoredSymbol&, std::int64_t count) { return countText(count); };
    const auto asTime = [&zone](const StoredSymbol& each, UtcSeconds time) {
        return zone.zoneFor(each.clock).text(time);
    };
    return {{DataView::tr("Symbol"), [&stored](std::size_t at) { return toQt(stored[at].symbol.name); }},
            {DataView::tr("Timeframe"),
             [&stored](std::size_t at) {
                 return stored[at].problem ? DataView::tr("unreadable") : toQt(nameOf(stored[at].timeframe));
             }},
            figure(
                DataView::tr("Bars"), [](const StoredSymbol& each) { return each.bars; }, asCount),
            figure(
                DataView::tr("First"), [](const StoredSymbol& each) { return each.periods.front().first; }, asTime),
            figure(
                DataView::tr("Last"), [](const StoredSymbol& each) { return each.periods.back().last; }, asTime),
            figure(
                DataView::tr("Holes"), [](const StoredSymbol& each) { return std::ssize(each.periods) - 1; }, asCount),
            {DataView::tr("Feed clock"), text([](const StoredSymbol& each) { return toQt(each.clock.name()); })},
            {DataView::tr("Coverage"), text([](const StoredSymbol& each) {
                 return DataView::tr("%1 to %2")
                     .arg(toQt(isoDate(each.periods.front().first)), toQt(isoDate(each.periods.back().last)));
             })}};
}

} // namespace

DataView::DataView(const Shell& shell)
    : View("data", tr("Data")),
      shell_(shell),
      chartJob_(
          shell.jobs.addBriefJob("dataChartJob", tr("Opening the history"),
                                 [this] { chart_->showInstead(tr("Opening the history was cancelled."), refresh_); })),
      readingJob_(shell.jobs.addBriefJob("importJob", tr("Reading prices"))),
      error_(new Banner("dataError", Tone::Down, {})),
      table_(new RecordTable("historyTable", tr("Imported history"), -1)),
      tableSlot_(new ContentSlot(table_)),
      chart_(new PricePreview("historyChart", shell)),
      spec_(new SpecForm),
      coverage_(new Sheet("coverage", tr("Periods and files"))) {
    buildActions();
    buildPanels();
    table_->setItemDelegateForColumn(coverageColumn, new CoverageBars(stored_, table_));
    connect(table_, &RecordTable::recordChosen, this, &DataView::showSelected);
    connect(table_, &RecordTable::doubleClicked, backtest_, &QAction::trigger);
    connect(spec_, &SpecForm::edited, this, [this] { saveSpec_->setEnabled(true); });
    connect(spec_, &SpecForm::entered, saveSpec_, &QAction::trigger);
    const auto restyle = [this] {
        error_->restyle();
        table_->viewport()->update();
        if (selected() != nullptr) {
            coverage_->setPage(coveragePage(*selected(), shell_.zone));
        }
    };
    connect(&shell.preferences, &Preferences::themeChanged, this, restyle);
    connect(&shell.zone, &ZonePicker::changed, this, restyle);
    showSelected();
}

void DataView::buildActions() {
    import_ = makeAction(this, {"importFiles", tr("Import price files…"), QKeySequence::Open}, [this] {
        askForFiles(this,
                    {tr("Import price files"), tr("Price files (*.csv *.tsv *.txt);;All files (*)"), importFolder_},
                    true, [this](const QStringList& paths) {
                        if (!openFiles(paths)) {
                            error_->showSentences(
                                {tr("Playbooks, rulebooks and runs hold no prices to import. Open them in Review.")});
                        }
                    });
    });
    backtest_ = makeAction(this, {"backtestHistory", tr("Backtest in Review"), tr("Ctrl+R")},
                           [this] { emit backtestRequested(toQt(selected()->path)); });
    delete_ = makeAction(this, {"deleteHistory", tr("Delete…"), tr("Ctrl+Shift+Del")}, [this] { askToDelete(); });
    refresh_ = makeAction(this, {"refreshHistory", tr("Read the history again"), tr("F5")}, [this] { refresh(); });
    saveSpec_ =
        makeAction(this, {"saveSpec", tr("Save the specification"), QKeySequence::Save}, [this] { saveSpec(); });
    QToolBar* bar = addToolBar(tr("History"));
    bar->setObjectName(QStringLiteral("dataBar"));
    bar->setMovable(false);
    bar->setContentsMargins(0, 0, 0, 6);
    for (QAction* action : {import_, backtest_, delete_}) {
        bar->addWidget(makeButton(action, action == import_ ? "primary" : "plain", Qt::ToolButtonTextOnly));
    }
}

void DataView::buildPanels() {
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins(0, 0, 0, 0);
    centre->addWidget(error_);
    centre->addWidget(onCard({tableSlot_}), 1);

    auto* symbol = new QWidget;
    symbol->setObjectName(QStringLiteral("storedSymbol"));
    auto* save = new QHBoxLayout;
    save->setContentsMargins(12, 0, 12, 0);
    save->addWidget(makeButton(saveSpec_, "primary", Qt::ToolButtonTextOnly), 0, Qt::AlignRight);
    auto* column = new QVBoxLayout(symbol);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(spec_);
    column->addLayout(save);
    column->addWidget(coverage_, 1);
    symbolSlot_ = new ContentSlot(symbol);
    symbolPanel_ = addPanel({"symbolSpec", tr("Specification"), tr("F8")}, symbolSlot_);
    chartPanel_ = addPanel({"storedCandles", tr("Chart"), tr("F4")}, chart_);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DataView::arrangePanels() {
    addDockWidget(Qt::RightDockWidgetArea, symbolPanel_);
    addDockWidget(Qt::BottomDockWidgetArea, chartPanel_);
    symbolPanel_->show();
    chartPanel_->show();
    resizeDocks({symbolPanel_}, {22 * fontMetrics().height()}, Qt::Horizontal);
    resizeDocks({chartPanel_}, {window()->height() / 2}, Qt::Vertical);
}

void DataView::fillMenu(QMenu& menu) {
    menu.addActions({import_, backtest_, saveSpec_, delete_, refresh_});
    menu.addSeparator();
}

void DataView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // The command line may have imported meanwhile. What is being typed is worth more than that news.
    if (!event->spontaneous() && !saveSpec_->isEnabled()) {
        refresh();
    }
}

bool DataView::openFiles(const QStringList& paths) {
    const auto holdsNoPrices = [](const QString& path) {
        return path.endsWith(u".json", Qt::CaseInsensitive) || path.endsWith(u".gbrun", Qt::CaseInsensitive) ||
               workspace::isRulebookPath(path.toStdString());
    };
    if (paths.empty() || std::ranges::any_of(paths, holdsNoPrices)) {
        return false;
    }
    // Two would share one job.
    if (const auto* open = findChild<ImportDialog*>(); open != nullptr && open->isVisible()) {
        return true;
    }
    importFolder_ = paths.front().section(u'/', 0, -2);
    auto* dialog = new ImportDialog(paths, shell_, *readingJob_, this);
    connect(dialog, &ImportDialog::imported, this, [this](const std::vector<workspace::Merge>& merges) {
        QStringList sentences;
        for (const workspace::Merge& merge : merges) {
            sentences.append(toQt(merge.summary()));
        }
        emit announced(sentences.join(u' '));
        error_->hide();
        refresh(merges.front().stored.symbol.name);
    });
    dialog->open();
    return true;
}

const StoredSymbol* DataView::selected() const {
    const std::optional<std::size_t> record = table_->currentRecord();
    return record ? &stored_[*record] : nullptr;
}

void DataView::refresh(const std::string& symbol) {
    using List = Result<std::vector<StoredSymbol>>;
    shell_.jobs.storage().add(
        this, [folder = shell_.preferences.workspaceFolder()] { return List(workspace::listHistory(folder)); },
        [this, symbol](List list) {
            if (!list) {
                error_->showProblem({}, list.error());
                return;
            }
            const std::string wanted = symbol.empty() && selected() != nullptr ? selected()->symbol.name : symbol;
            table_->setRecords(0, {});
            stored_ = std::move(*list);
            fillTable(wanted);
        });
}

void DataView::fillTable(const std::string& symbol) {
    table_->setRecords(stored_.size(), coverageColumns(stored_, shell_.zone));
    const auto found = std::ranges::find(stored_, symbol, [](const StoredSymbol& each) { return each.symbol.name; });
    table_->selectRecord(found == stored_.end() ? std::nullopt : std::optional<std::size_t>(found - stored_.begin()));
    if (stored_.empty()) {
        tableSlot_->showHint(tr("No prices have been imported. Drop files of bars or ticks here: they are merged by "
                                "symbol, and open at once from then on."),
                             import_);
    } else {
        tableSlot_->showContent();
    }
    showSelected();
}

void DataView::showSelected() {
    const StoredSymbol* stored = selected();
    const bool readable = stored != nullptr && !stored->problem;
    backtest_->setEnabled(readable);
    delete_->setEnabled(stored != nullptr);
    saveSpec_->setEnabled(false);
    spec_->showSpec(readable ? std::optional(stored->symbol) : std::nullopt);
    setStatus(readable ? tr("%1: %2 %3 bars, %4 digits")
                             .arg(toQt(stored->symbol.name), countText(stored->bars), toQt(nameOf(stored->timeframe)),
                                  QString::number(stored->symbol.digits))
                       : QString());
    if (stored != nullptr) {
        coverage_->setPage(coveragePage(*stored, shell_.zone));
        symbolSlot_->showContent();
    } else {
        symbolSlot_->showHint(tr("A symbol's contract size, lots and periods appear here."), nullptr);
    }
    if (readable) {
        loadChart();
    } else {
        chartJob_->cancel();
        chart_->showInstead(tr("The selected symbol's candles appear here."));
    }
}

void DataView::loadChart() {
    chart_->showInstead(tr("Opening the history…"));
    chartJob_->start(
        [path = selected()->path](const Progress& progress) {
            return workspace::loadData({.files = {{path}}}, {}, progress).map([](const workspace::LoadedData& loaded) {
                return PricePreview::candlesOf(loaded.markets.traded.front());
            });
        },
        [this](const Result<PricePreview::Candles>& candles) {
            if (candles) {
                chart_->showCandles(*candles);
            } else {
                chart_->showInstead(toQt(candles.error().describe()), refresh_);
            }
        });
}

void DataView::saveSpec() {
    shell_.jobs.storage().add(
        this,
        [folder = shell_.preferences.workspaceFolder(), typed = spec_->typedSpec()] {
            return typed.and_then([&](const SymbolSpec& spec) { return workspace::changeSymbolSpec(folder, spec); });
        },
        [this](const Result<void>& saved) {
            if (!saved) {
                error_->showProblem(tr("The specification was not saved."), saved.error());
                return;
            }
            error_->hide();
            emit announced(tr("The specification was saved."));
            refresh();
        });
}

void DataView::askToDelete() {
    const std::string symbol = selected()->symbol.name;
    const Confirmation question{tr("Delete the history"),
                                tr("Delete all the imported bars of %1, and its specification? The files that they "
                                   "came from and saved runs stay.")
                                    .arg(toQt(symbol)),
                                tr("Delete")};
    askToConfirm(this, question, [this, symbol] {
        shell_.jobs.storage().add(
            this,
            [folder = shell_.preferences.workspaceFolder(), symbol] {
                return workspace::deleteHistory(folder, symbol);
            },
            [this](const Result<void>& deleted) {
                if (deleted) {
                    error_->hide();
                } else {
                    error_->showProblem(tr("The history was not deleted."), deleted.error());
                }
                refresh();
            });
    });
}

} // namespace gb::ui
