#pragma once

#include "core/workspace/live/session.h"

/// These reach the live session that this program started last in a workspace, from any thread and whoever owns it.
/// `folder` is the workspace's, in UTF-8.
namespace gb::workspace {

/// False if this program runs none there. The session cannot end during `use`, which must therefore not wait: take
/// the status or an answer's future out of it.
bool withRunningSession(const std::string& folder, const std::function<void(LiveSession&)>& use);

/// Null if this program runs none there.
std::shared_ptr<const live::Status> runningStatus(const std::string& folder);

/// A session holds one for as long as it can be reached.
class SessionListing {
public:
    SessionListing(const std::string& folder, LiveSession& session);
    SessionListing(const SessionListing&) = delete;
    SessionListing& operator=(const SessionListing&) = delete;
    ~SessionListing();

private:
    LiveSession* session_;
};

} // namespace gb::workspace
