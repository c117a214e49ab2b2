#include "core/workspace/job.h"

#include "core/base/text.h"
#include "core/workspace/job_pool.h"

#include <atomic>
#include <mutex>

namespace gb::workspace {

/// What a piece of work and its owner share. Either may outlive the other.
struct LatestJob::Ticket {
    std::atomic<bool> wanted{true};
    std::atomic<double> fraction{0};
    std::mutex posting; ///< Held only while the result is posted, so that the owner cannot go away meanwhile.
};

LatestJob::LatestJob(QObject* parent) : QObject(parent) {
    progressTimer_.setInterval(33);
    connect(&progressTimer_, &QTimer::timeout, this, [this] { emit progressed(ticket_->fraction); });
}

LatestJob::~LatestJob() {
    abandon();
}

tl::unexpected<Problem> outOfMemory() {
    return fail(Text::tr("There is not enough memory for this."), Text::tr("Use less data, or close other programs."));
}

void LatestJob::launch(std::function<void(const Progress&)> work, std::function<void()> done) {
    abandon();
    ticket_ = std::make_shared<Ticket>();
    done_ = std::move(done);
    progressTimer_.start();
    jobPool().start([this, ticket = ticket_, work = std::move(work)] {
        const Progress progress([&](double fraction) {
            ticket->fraction = fraction;
            return ticket->wanted.load();
        });
        try {
            if (ticket->wanted) {
                work(progress);
            }
        } catch (const std::bad_alloc&) {
            ticket->fraction = 0; // The outcome is still the one that says so.
        }
        const std::scoped_lock lock(ticket->posting);
        if (ticket->wanted) {
            QMetaObject::invokeMethod(this, [this, ticket] { complete(ticket); }, Qt::QueuedConnection);
        }
    });
    emit started();
}

void LatestJob::cancel() {
    if (running()) {
        abandon();
        emit finished();
    }
}

void LatestJob::abandon() {
    if (const auto ticket = std::exchange(ticket_, nullptr)) {
        const std::scoped_lock lock(ticket->posting);
        ticket->wanted = false;
    }
    done_ = nullptr;
    progressTimer_.stop();
}

void LatestJob::complete(const std::shared_ptr<Ticket>& ticket) {
    if (ticket == ticket_) {
        const auto done = std::move(done_);
        cancel();
        done();
    }
}

} // namespace gb::workspace
