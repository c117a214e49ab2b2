#pragma once

#include "core/ai/chat.h"

#include <QByteArray>
#include <QJsonValue>

#include <functional>

namespace gb::ai {

struct HttpCall {
    std::string path; ///< After the endpoint's address, with any query.
    QByteArray body;  ///< Empty for a GET.
    /// Takes a successful answer's bytes as they come; false when it wants no more.
    std::function<bool(const QByteArray&)> receive;
    /// Asked every few milliseconds; false cancels.
    std::function<bool()> goOn;
};

struct HttpAnswer {
    int status = 0; ///< 0 when none came.
    bool html = false;
    bool silent = false; ///< It was given up for its silence.
    QByteArray errorBody;
    std::optional<std::chrono::milliseconds> retryAfter;
    std::string networkError;

    [[nodiscard]] bool succeeded() const { return status / 100 == 2 && !html; }
};

/// Sends the call, again if the failure may pass, and follows no redirect. The problem is for cancelling, an unusable
/// address or key, or a wait that is too long.
Result<HttpAnswer> send(const Endpoint& endpoint, const HttpCall& call);

/// The cause and the remedy of an answer that did not succeed.
Problem refusalOf(const Endpoint& endpoint, const HttpAnswer& answer);

/// The message of an `error` member, safe to show.
std::string serverWords(const QJsonValue& error, const std::string& key);

} // namespace gb::ai
