#include "core/workspace/job_queue.h"

#include <QPointer>

namespace gb::workspace {

JobQueue::JobQueue(QObject* parent) : QObject(parent) {
    worker_.setMaxThreadCount(1);
}

JobQueue::~JobQueue() {
    worker_.waitForDone();
}

void JobQueue::enqueue(QObject* receiver, std::function<void()> work, std::function<void()> done) {
    ++waiting_;
    auto complete = [this, alive = QPointer<QObject>(receiver), done = std::move(done)] {
        if (alive) {
            done();
        }
        if (--waiting_ == 0) {
            emit drained();
        }
    };
    worker_.start([this, work = std::move(work), complete = std::move(complete)] {
        try {
            work();
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the outcome is still the one that says so.
        }
        QMetaObject::invokeMethod(this, complete, Qt::QueuedConnection);
    });
}

} // namespace gb::workspace
