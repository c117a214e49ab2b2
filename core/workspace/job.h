#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace gb::workspace {

tl::unexpected<Problem> outOfMemory();

/// Runs work on the thread pool, one piece at a time as far as its owner can tell: starting more cancels what is
/// running, and only the latest result arrives. Nothing here waits, the destructor included.
class LatestJob : public QObject {
    Q_OBJECT

public:
    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// `work(progress)` returns a Result, on another thread, so it must own all that it uses.
    /// `done(result)` is called on this object's thread, unless the job was cancelled or replaced.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        using Outcome = std::invoke_result_t<Work&, const Progress&>;
        const auto outcome = std::make_shared<Outcome>(outOfMemory());
        launch([work = std::move(work), outcome](const Progress& progress) mutable { *outcome = work(progress); },
               [done = std::move(done), outcome]() mutable { done(std::move(*outcome)); });
    }

    void cancel();
    [[nodiscard]] bool running() const { return ticket_ != nullptr; }

signals:
    void started();
    /// At most about once a frame.
    void progressed(double fraction);
    /// Before `done`, or on cancelling; not when newer work takes over.
    void finished();

private:
    struct Ticket;

    void launch(std::function<void(const Progress&)> work, std::function<void()> done);
    void abandon();
    void complete(const std::shared_ptr<Ticket>& ticket);

    std::shared_ptr<Ticket> ticket_;
    std::function<void()> done_;
    QTimer progressTimer_;
};

} // namespace gb::workspace
