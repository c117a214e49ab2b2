#pragma once

#include "core/workspace/job.h"

#include <QThreadPool>

namespace gb::workspace {

/// Runs work off its owner's thread, one piece after another, and drops none of it. Saves go through it, so that they
/// keep their order and a read that follows them sees them. Only the destructor waits, so that quitting loses nothing.
class JobQueue : public QObject {
    Q_OBJECT

public:
    explicit JobQueue(QObject* parent = nullptr);
    ~JobQueue() override;

    /// `work()` returns a Result, on another thread, so it must own all that it uses.
    /// `done(result)` is called on this object's thread, unless `receiver` is gone by then.
    template <typename Work, typename Done>
    void add(QObject* receiver, Work work, Done done) {
        const auto outcome = std::make_shared<std::invoke_result_t<Work&>>(outOfMemory());
        enqueue(
            receiver, [work = std::move(work), outcome]() mutable { *outcome = work(); },
            [done = std::move(done), outcome]() mutable { done(std::move(*outcome)); });
    }

    [[nodiscard]] bool busy() const { return waiting_ > 0; }

signals:
    /// After the last piece's `done`.
    void drained();

private:
    void enqueue(QObject* receiver, std::function<void()> work, std::function<void()> done);

    int waiting_ = 0;
    QThreadPool worker_;
};

} // namespace gb::workspace
