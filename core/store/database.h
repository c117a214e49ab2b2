#pragma once

#include "core/store/connection.h"
#include "core/store/schema.h"

#include <functional>

/// The workspace's one database. Each piece of work gets a connection and a transaction of its own, so any thread and
/// several processes may use it at once. A file that is damaged, foreign or newer is refused and left untouched; an
/// older one is backed up and then migrated.
namespace gb::store {

enum class Access : std::uint8_t {
    Read,  ///< Creates nothing: a workspace that is not there reads as an empty one.
    Write, ///< All of the work is stored, or none of it.
};

std::string databasePath(const std::string& folder);

Result<void> transact(const std::string& folder, Access access, const std::function<void(Connection&)>& work,
                      const Schema& schema = workspaceSchema());

/// Gives what `work(connection)` returns, unless the connection has failed.
template <typename Work, typename Value = std::invoke_result_t<Work&, Connection&>>
Result<Value> valueOf(const std::string& folder, Access access, Work work) {
    if constexpr (std::is_void_v<Value>) {
        return transact(folder, access, work);
    } else {
        std::optional<Value> value;
        return transact(folder, access, [&](Connection& connection) { value = work(connection); }).map([&] {
            return std::move(*value);
        });
    }
}

template <typename Work>
auto read(const std::string& folder, Work work) {
    return valueOf(folder, Access::Read, std::move(work));
}

template <typename Work>
auto write(const std::string& folder, Work work) {
    return valueOf(folder, Access::Write, std::move(work));
}

} // namespace gb::store
