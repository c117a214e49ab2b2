#pragma once

#include "core/base/problem.h"

#include <functional>

class QObject;

namespace gb::workspace {

/// Keys and tokens in the system's keychain. They are never written to a file, even where there is no keychain.
/// Call it only on the main thread. `done` comes later on that thread, unless `receiver` has gone.
///
/// GLASSBOX_KEYCHAIN=off uses no keychain, and =memory one that ends with the process.
class Secrets {
public:
    /// An empty text if none is stored under that name. The problem is for a keychain that is missing or locked.
    static void read(const std::string& name, QObject* receiver, std::function<void(Result<std::string>)> done);
    /// An empty secret removes it.
    static void write(const std::string& name, const std::string& secret, QObject* receiver,
                      std::function<void(Result<void>)> done);
    /// `read`, for a program that has no event loop running.
    static Result<std::string> await(const std::string& name);
};

} // namespace gb::workspace
