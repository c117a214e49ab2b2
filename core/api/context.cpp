#include "core/api/context.h"

#include <QCoreApplication>

#include <future>
#include <thread>

namespace gb::api {

bool Context::waitUntil(std::chrono::seconds patience, const std::function<bool()>& isSo) const {
    using Clock = std::chrono::steady_clock;
    for (const auto deadline = Clock::now() + patience; !isSo();
         std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (stopping || Clock::now() >= deadline) {
            return false;
        }
    }
    return true;
}

std::string Context::secret(std::chrono::seconds patience, SecretQuestion ask) const {
    const auto promise = std::make_shared<std::promise<std::string>>();
    std::future<std::string> answer = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [ask = std::move(ask), promise] {
        ask(QCoreApplication::instance(), [promise](std::string found) { promise->set_value(std::move(found)); });
    });
    const auto hasCome = [&answer] { return answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };
    return waitUntil(patience, hasCome) ? answer.get() : std::string();
}

} // namespace gb::api
