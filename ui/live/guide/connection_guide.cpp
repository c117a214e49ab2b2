#include "ui/live/guide/connection_guide.h"

#include "ui/live/guide/guide_pages.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace gb::ui {
namespace {

QLabel* makeGuideText(const char* name, Tone tone = Tone::Plain, const QFont& font = {}) {
    QLabel* label = makeLabel({}, tone, font);
    label->setObjectName(QLatin1String(name));
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

ConnectionGuide* ConnectionGuide::open(const Shell& shell, LiveDesk& desk, QWidget* parent) {
    for (ConnectionGuide* earlier : parent->findChildren<ConnectionGuide*>()) {
        earlier->close();
    }
    auto* guide = new ConnectionGuide(shell, desk, parent);
    guide->show();
    return guide;
}

ConnectionGuide::ConnectionGuide(const Shell& shell, LiveDesk& desk, QWidget* parent)
    : QDialog(parent),
      headline_(makeGuideText("guideHeadline", Tone::Plain, scaledFont(1.15, QFont::DemiBold))),
      steps_(new QListWidget),
      instructions_(makeGuideText("guideInstructions")),
      pages_(new GuidePages(shell, desk)),
      verdict_(makeGuideText("guideVerdict", Tone::Plain, scaledFont(1, QFont::DemiBold))),
      problem_(makeGuideText("guideProblem", Tone::Down)) {
    setObjectName(QStringLiteral("connectionGuideDialog"));
    setWindowTitle(tr("Connect MetaTrader 5"));
    setAttribute(Qt::WA_DeleteOnClose);
    const int line = fontMetrics().height();
    steps_->setObjectName(QStringLiteral("guideSteps"));
    steps_->setAccessibleName(tr("Steps"));
    steps_->setFixedWidth(13 * line);
    steps_->setIconSize(buttonIconSize);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int step = 0; step < GuideSteps::Count; ++step) {
        steps_->addItem(tr("%1. %2").arg(step + 1).arg(GuideSteps::title(static_cast<GuideSteps::Step>(step))));
    }
    auto* page = new QVBoxLayout;
    page->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{instructions_, verdict_, pages_, problem_}) {
        page->addWidget(part, part == pages_ ? 1 : 0);
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    page->addWidget(close, 0, Qt::AlignRight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 14, 16, 12);
    grid->setSpacing(14);
    grid->addWidget(headline_, 0, 0, 1, 2);
    grid->addWidget(steps_, 1, 0);
    grid->addLayout(page, 1, 1);
    grid->setRowStretch(1, 1);
    resize(50 * line, 29 * line);

    connect(close, &QPushButton::clicked, this, &QWidget::close);
    connect(steps_, &QListWidget::currentRowChanged, this, [this] {
        problem_->clear();
        refresh();
    });
    connect(pages_, &GuidePages::changed, this, &ConnectionGuide::refresh);
    connect(pages_, &GuidePages::tried, problem_, &QLabel::setText);
    connect(pages_, &GuidePages::connectWanted, this, &ConnectionGuide::connectWanted);
    steps_->setCurrentRow(0);
}

void ConnectionGuide::refresh() {
    using State = GuideSteps::Verdict::State;
    const GuideSteps::Verdicts verdicts = pages_->verdicts();
    const auto missing = static_cast<int>(
        std::ranges::find_if(verdicts, [](const auto& each) { return each.state != State::Done; }) - verdicts.begin());
    // It goes on only from the step that has just been done, so that it never takes a page away from the user.
    if (const int before = std::exchange(missing_, missing); missing > before && steps_->currentRow() == before) {
        steps_->setCurrentRow(std::min(missing, GuideSteps::Count - 1));
    }
    const bool isComplete = missing == GuideSteps::Count;
    headline_->setText(isComplete ? tr("Nothing is missing.")
                                  : tr("Step %1 is missing: %2")
                                        .arg(missing + 1)
                                        .arg(GuideSteps::title(static_cast<GuideSteps::Step>(missing))));
    setTone(headline_, isComplete ? Tone::Up : Tone::Plain);
    const std::array tones{Tone::Up, Tone::Warning, Tone::Dim};
    const std::array icons{"check", "warning", "dots"};
    const std::array states{tr("Done"), tr("Missing"), tr("Not known yet")};
    for (int row = 0; const GuideSteps::Verdict& verdict : verdicts) {
        const auto state = static_cast<std::size_t>(verdict.state);
        if (QListWidgetItem* item = steps_->item(row++); item->toolTip() != states.at(state)) {
            item->setToolTip(states.at(state));
            item->setIcon(themedIcon(QLatin1String(icons.at(state)), tones.at(state)));
        }
    }
    const auto step = static_cast<GuideSteps::Step>(std::max(steps_->currentRow(), 0));
    pages_->showStep(step);
    instructions_->setText(GuideSteps::instructions(step));
    verdict_->setText(verdicts.at(step).sentence);
    setTone(verdict_, tones.at(static_cast<std::size_t>(verdicts.at(step).state)));
}

} // namespace gb::ui
