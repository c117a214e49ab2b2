#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace gb::workspace {

/// The threads of every `LatestJob`. They are not those of Qt's global pool, with which Qt 6.4 paints large areas: the
/// GUI thread would wait there until a backtest had ended.
inline QThreadPool& jobPool() {
    static QThreadPool pool;
    static std::once_flag prepared;
    // Jobs use the application, so they end before it does.
    std::call_once(prepared, [] { qAddPostRoutine([] { pool.waitForDone(); }); });
    return pool;
}

} // namespace gb::workspace
