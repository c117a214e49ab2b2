#include "core/workspace/live/running.h"

#include <QFileInfo>

#include <map>
#include <mutex>

namespace gb::workspace {
namespace {

struct RunningSessions {
    std::mutex mutex;
    std::map<std::string, LiveSession*> byFolder;
};

RunningSessions& runningSessions() {
    static RunningSessions sessions;
    return sessions;
}

std::string listingKey(const std::string& folder) {
    return QFileInfo(QString::fromStdString(folder)).canonicalFilePath().toStdString();
}

} // namespace

bool withRunningSession(const std::string& folder, const std::function<void(LiveSession&)>& use) {
    const std::string key = listingKey(folder);
    RunningSessions& sessions = runningSessions();
    const std::scoped_lock lock(sessions.mutex);
    const auto found = sessions.byFolder.find(key);
    if (found == sessions.byFolder.end()) {
        return false;
    }
    use(*found->second);
    return true;
}

std::shared_ptr<const live::Status> runningStatus(const std::string& folder) {
    std::shared_ptr<const live::Status> status;
    withRunningSession(folder, [&](const LiveSession& session) { status = session.status(); });
    return status;
}

SessionListing::SessionListing(const std::string& folder, LiveSession& session) : key_(listingKey(folder)) {
    const std::scoped_lock lock(runningSessions().mutex);
    runningSessions().byFolder[key_] = &session;
}

SessionListing::~SessionListing() {
    const std::scoped_lock lock(runningSessions().mutex);
    runningSessions().byFolder.erase(key_);
}

} // namespace gb::workspace
