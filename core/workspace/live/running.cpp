#include "core/workspace/live/running.h"

#include <QDir>

#include <algorithm>
#include <mutex>
#include <vector>

namespace gb::workspace {
namespace {

struct RunningSessions {
    std::mutex mutex;
    std::vector<std::pair<QString, LiveSession*>> newestFirst;
};

RunningSessions& runningSessions() {
    static RunningSessions sessions;
    return sessions;
}

QString listedPath(const std::string& folder) {
    return QDir(QString::fromStdString(folder)).absolutePath();
}

} // namespace

bool withRunningSession(const std::string& folder, const std::function<void(LiveSession&)>& use) {
    const QString wanted = listedPath(folder);
    const std::scoped_lock lock(runningSessions().mutex);
    for (const auto& [path, session] : runningSessions().newestFirst) {
        if (path == wanted) {
            use(*session);
            return true;
        }
    }
    return false;
}

std::shared_ptr<const live::Status> runningStatus(const std::string& folder) {
    std::shared_ptr<const live::Status> status;
    withRunningSession(folder, [&](const LiveSession& session) { status = session.status(); });
    return status;
}

SessionListing::SessionListing(const std::string& folder, LiveSession& session) : session_(&session) {
    const std::scoped_lock lock(runningSessions().mutex);
    auto& sessions = runningSessions().newestFirst;
    sessions.emplace(sessions.begin(), listedPath(folder), session_);
}

SessionListing::~SessionListing() {
    const std::scoped_lock lock(runningSessions().mutex);
    std::erase_if(runningSessions().newestFirst, [this](const auto& listed) { return listed.second == session_; });
}

} // namespace gb::workspace
