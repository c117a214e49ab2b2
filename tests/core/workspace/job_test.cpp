#include "core/workspace/job_pool.h"
#include "core/workspace/job_queue.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <list>

using namespace gb;

namespace {

Result<int> untilCancelled(const Progress& progress) {
    while (progress.report(0.5)) {
        QThread::msleep(1);
    }
    return -1;
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestResultArrives() {
        workspace::LatestJob job;
        std::vector<int> results;
        const auto keep = [&](Result<int> result) {
            results.push_back(QThread::currentThread() == thread() ? result.value() : 0);
        };
        job.start(untilCancelled, keep);
        job.start([this](const Progress&) -> Result<int> { return QThread::currentThread() != thread() ? 2 : 0; },
                  keep);
        QVERIFY(QTest::qWaitFor([&] { return !job.running(); }));
        workspace::jobPool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(results, std::vector{2});
    }

    void reportsProgressAndStopsWhenCancelledOrDestroyed() {
        bool arrived = false;
        auto job = std::make_unique<workspace::LatestJob>();
        const QSignalSpy progressed(job.get(), &workspace::LatestJob::progressed);
        const QSignalSpy finished(job.get(), &workspace::LatestJob::finished);
        job->start(untilCancelled, [&](const Result<int>&) { arrived = true; });
        QVERIFY(QTest::qWaitFor([&] { return !progressed.isEmpty() && progressed.last()[0].toDouble() == 0.5; }));
        job->cancel();
        QCOMPARE(finished.size(), 1);
        job->start(untilCancelled, [&](const Result<int>&) { arrived = true; });
        job.reset();
        workspace::jobPool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!arrived);
    }

    void longJobsLeaveQtItsThreadsToPaintWith() {
        std::list<workspace::LatestJob> jobs(QThread::idealThreadCount());
        for (workspace::LatestJob& job : jobs) {
            job.start(untilCancelled, [](const Result<int>&) {});
        }
        const auto painted = std::make_shared<std::atomic<bool>>(false);
        QThreadPool::globalInstance()->start([painted] { *painted = true; });
        QTRY_VERIFY(*painted);
    }

    void runningOutOfMemoryIsAProblemAndNoCrash() {
        workspace::LatestJob job;
        std::string cause;
        job.start([](const Progress&) -> Result<int> { throw std::bad_alloc(); },
                  [&](const Result<int>& result) { cause = result.error().cause; });
        QVERIFY(QTest::qWaitFor([&] { return !job.running(); }));
        VERIFY_CONTAINS(cause, "memory");
    }

    void aQueueKeepsItsOrderAndFinishesWorkThatNobodyWaitsFor() {
        std::vector<int> worked;
        std::vector<int> arrived;
        auto queue = std::make_unique<workspace::JobQueue>();
        const auto add = [&](QObject* receiver, int piece) {
            queue->add(
                receiver, [&worked, piece]() -> Result<int> { return worked.emplace_back(piece); },
                [&arrived](const Result<int>& result) { arrived.push_back(result.value()); });
        };
        add(this, 1);
        add(std::make_unique<QObject>().get(), 2);
        add(this, 3);
        QVERIFY(QTest::qWaitFor([&] { return !queue->busy(); }));
        add(this, 4);
        queue.reset();
        QCOMPARE(worked, (std::vector{1, 2, 3, 4}));
        QCOMPARE(arrived, (std::vector{1, 3}));
    }
};

GLASSBOX_TEST(JobTest)
#include "job_test.moc"
