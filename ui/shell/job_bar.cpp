#include "ui/shell/job_bar.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace gb::ui {

using workspace::LatestJob;

JobBar::JobBar() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(18);
    connect(&storage_, &workspace::JobQueue::drained, this, &JobBar::checkSettled);
}

LatestJob* JobBar::addJob(const char* name, const QString& title, std::function<void()> cancelled) {
    return add(name, title, std::move(cancelled), 0);
}

LatestJob* JobBar::addBriefJob(const char* name, const QString& title, std::function<void()> cancelled) {
    return add(name, title, std::move(cancelled), 300);
}

LatestJob* JobBar::add(const char* name, const QString& title, std::function<void()> cancelled,
                       int hiddenMilliseconds) {
    constexpr int steps = 1'000;
    auto* job = new LatestJob(this);
    const auto cancel = [job, cancelled = std::move(cancelled)] {
        if (job->running()) {
            job->cancel();
            if (cancelled) {
                cancelled();
            }
        }
    };
    entries_.push_back({job, cancel});

    auto* item = new QWidget;
    item->setObjectName(QLatin1String(name));
    auto* progress = new QProgressBar;
    progress->setRange(0, steps);
    progress->setTextVisible(false);
    progress->setFixedWidth(150);
    progress->setAccessibleName(title);
    QAction* stop = makeAction(item, {"cancel", tr("Cancel")}, cancel);
    stop->setToolTip(tr("Cancel (Esc)"));
    auto* row = new QHBoxLayout(item);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeLabel(title));
    row->addWidget(progress);
    row->addWidget(makeButton(stop, "tiny", Qt::ToolButtonTextOnly));
    layout()->addWidget(item);
    item->hide();

    auto* delay = new QTimer(item);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, item, [item, job] { item->setVisible(job->running()); });
    connect(job, &LatestJob::started, item, [item, progress, delay, hiddenMilliseconds] {
        progress->setValue(0);
        if (hiddenMilliseconds == 0) {
            item->show();
        } else {
            delay->start(hiddenMilliseconds);
        }
    });
    connect(job, &LatestJob::progressed, item, [progress](double done) { progress->setValue(qRound(done * steps)); });
    connect(job, &LatestJob::finished, item, &QWidget::hide);
    // Queued, because the result comes after this signal and may start the next job.
    connect(job, &LatestJob::finished, this, &JobBar::checkSettled, Qt::QueuedConnection);
    return job;
}

void JobBar::checkSettled() {
    if (!busy()) {
        emit settled();
    }
}

bool JobBar::busy() const {
    return storage_.busy() || std::ranges::any_of(entries_, [](const Entry& entry) { return entry.job->running(); });
}

void JobBar::cancelAll() {
    for (const Entry& entry : entries_) {
        entry.cancel();
    }
}

} // namespace gb::ui
