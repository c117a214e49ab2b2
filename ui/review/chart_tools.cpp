#include "ui/review/chart_tools.h"

#include "charts/candle_chart.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QDateTimeEdit>
#include <QDialog>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>

namespace gb::ui {
namespace {

constexpr double zoomStep = 1.4;

QDate dateOf(LocalSeconds time) {
    const CivilTime civil = toCivil(time);
    return {civil.year, civil.month, civil.day};
}

} // namespace

ChartTools::ChartTools(charts::CandleChart* chart, Preferences& preferences, QWidget* view)
    : QObject(view),
      chart_(chart),
      preferences_(preferences),
      view_(view),
      symbolButton_(makeMenuButton({"symbol", tr("Symbol"), tr("Alt+S")}, "picker")),
      timeframes_(new QActionGroup(this)),
      overlayButton_(makeMenuButton({"overlays", tr("Overlays"), tr("Alt+O"), "layers"}, "quiet")),
      goToDate_(makeAction(view, {"goToDate", tr("Go to date…"), tr("Ctrl+G"), "calendar"}, [this] { askForDate(); })),
      reset_(makeAction(view, {"resetView", tr("Reset the zoom"), tr("Ctrl+0"), "reset"},
                        [chart] { chart->resetView(); })),
      zoomIn_(makeAction(view, {"zoomIn", tr("Zoom in"), QKeySequence::ZoomIn}, [chart] { chart->zoom(zoomStep); })),
      zoomOut_(makeAction(view, {"zoomOut", tr("Zoom out"), QKeySequence::ZoomOut},
                          [chart] { chart->zoom(1 / zoomStep); })) {
    for (const Timeframe timeframe : allTimeframes) {
        const std::string name(nameOf(timeframe));
        QAction* action = makeAction(view, {name.c_str(), toQt(name), tr("Alt+%1").arg(indexOf(timeframe) + 1)},
                                     [this, timeframe] { emit timeframeChosen(timeframe); });
        timeframes_->addAction(action)->setCheckable(true);
    }
    addOverlays();
    setEnabled(false);
}

void ChartTools::addOverlays() {
    using charts::Overlay;
    const std::array<std::pair<Overlay, ActionSpec>, 11> overlays{{
        {Overlay::Trades, {"tradeMarks", tr("Trades and orders"), tr("Alt+Shift+T")}},
        {Overlay::Refusals, {"refusals", tr("Refused entries"), tr("Alt+Shift+R")}},
        {Overlay::Phases, {"phases", tr("Phase ribbon"), tr("Alt+Shift+P")}},
        {Overlay::Structure, {"structure", tr("Swings, BOS and CHoCH"), tr("Alt+Shift+B")}},
        {Overlay::Zones, {"zones", tr("Order blocks and gaps"), tr("Alt+Shift+G")}},
        {Overlay::Sessions, {"sessions", tr("Sessions"), tr("Alt+Shift+S")}},
        {Overlay::Setups, {"setups", tr("A rulebook's setups"), tr("Alt+Shift+U")}},
        {Overlay::Levels, {"sessionLevels", tr("A rulebook's levels"), tr("Alt+Shift+E")}},
        {Overlay::News, {"news", tr("News"), tr("Alt+Shift+N")}},
        {Overlay::Volume, {"volume", tr("Volume"), tr("Alt+Shift+V")}},
        {Overlay::Indicators, {"indicators", tr("Indicators"), tr("Alt+Shift+I")}},
    }};
    const QString key = view_->objectName() + QStringLiteral("/hiddenOverlays");
    for (const auto& [overlay, spec] : overlays) {
        QAction* action = makeAction(view_, spec);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this, key, action, overlay = overlay](bool shown) {
            chart_->setOverlayShown(overlay, shown);
            QStringList hidden = preferences_.value(key).toStringList();
            hidden.removeAll(action->objectName());
            if (!shown) {
                hidden.append(action->objectName());
            }
            preferences_.setValue(key, hidden.empty() ? QVariant() : hidden);
        });
        action->setChecked(!preferences_.value(key).toStringList().contains(action->objectName()));
        overlayButton_->menu()->addAction(action);
    }
    overlayButton_->menu()->addSeparator();
    connect(overlayButton_->menu(), &QMenu::aboutToShow, this, &ChartTools::listStudies);
}

void ChartTools::addPickersTo(QToolBar* bar) {
    symbolItem_ = bar->addWidget(symbolButton_);
    symbolItem_->setVisible(false);
    for (QAction* action : timeframes_->actions()) {
        timeframeItems_.push_back(bar->addWidget(makeButton(action, "choice", Qt::ToolButtonTextOnly)));
    }
}

void ChartTools::addButtonsTo(QToolBar* bar) {
    bar->addWidget(makeButton(goToDate_, "quiet"));
    bar->addWidget(makeButton(reset_, "quiet"));
    bar->addWidget(overlayButton_);
}

void ChartTools::fillMenu(QMenu& menu) const {
    menu.addActions({goToDate_, zoomIn_, zoomOut_, reset_});
}

void ChartTools::showState(const QStringList& symbols, std::size_t symbol, Timeframe finest) {
    setEnabled(true);
    for (const Timeframe timeframe : allTimeframes) {
        QAction* action = timeframes_->actions().at(static_cast<qsizetype>(indexOf(timeframe)));
        action->setEnabled(timeframe >= finest);
        action->setChecked(timeframe == chart_->state().scene->bars().timeframe);
        timeframeItems_[indexOf(timeframe)]->setVisible(timeframe >= finest);
    }
    symbolItem_->setVisible(symbols.size() > 1);
    setPicked(symbolButton_, symbols[static_cast<qsizetype>(symbol)]);
    symbolButton_->menu()->clear();
    for (qsizetype index = 0; index < symbols.size(); ++index) {
        symbolButton_->menu()->addAction(captionText(symbols[index]), this,
                                         [this, index] { emit symbolChosen(index); });
    }
}

void ChartTools::listStudies() {
    qDeleteAll(std::exchange(studyActions_, {}));
    const charts::ChartState& state = chart_->state();
    if (!state.scene) {
        return;
    }
    for (const charts::Study& study : state.scene->content().studies) {
        QAction* action =
            overlayButton_->menu()->addAction(captionText(study.name), this, [this, name = study.name](bool shown) {
                chart_->setStudyShown(name, shown);
            });
        action->setCheckable(true);
        action->setChecked(!state.hiddenStudies.contains(study.name));
        action->setEnabled(state.shows(charts::Overlay::Indicators));
        studyActions_.append(action);
    }
}

void ChartTools::askForDate() {
    const charts::ChartState& state = chart_->state();
    const charts::VisibleScene& visible = *state.visible;
    const LocalSeconds now = state.clock.toLocal(chart_->centreTime());

    // Two editors, because one for both would bend times to this computer's own daylight saving.
    auto* date = new QDateEdit(dateOf(now));
    date->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    date->setDateRange(dateOf(state.clock.toLocal(visible.timeOf(0))),
                       dateOf(state.clock.toLocal(visible.timeOf(visible.barCount() - 1))));
    date->setCalendarPopup(true);
    auto* time = new QTimeEdit(QTime(toCivil(now).hour, toCivil(now).minute));
    time->setDisplayFormat(QStringLiteral("HH:mm"));
    time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    auto* go = new QPushButton(tr("Go"));
    go->setDefault(true);

    auto* dialog = new QDialog(view_);
    dialog->setObjectName(QStringLiteral("dateDialog"));
    dialog->setWindowTitle(tr("Go to date"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("Date"), date);
    form->addRow(tr("Time (%1)").arg(state.zoneName), time);
    form->addRow(go);
    connect(go, &QPushButton::clicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, date, time] {
        const LocalSeconds wanted =
            QDate(1970, 1, 1).daysTo(date->date()) * secondsPerDay + QTime(0, 0).secsTo(time->time());
        chart_->showTime(chart_->state().clock.toUtc(wanted));
        chart_->setFocus();
    });
    dialog->open();
}

void ChartTools::setEnabled(bool enabled) {
    timeframes_->setEnabled(enabled);
    for (QAction* action : {goToDate_, reset_, zoomIn_, zoomOut_}) {
        action->setEnabled(enabled);
    }
}

} // namespace gb::ui
