#include "core/ai/http.h"

#include "core/ai/client.h"
#include "core/base/strings.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace gb::ai {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds betweenPolls{20};
constexpr qint64 mostAnswerBytes = qint64{64} * 1024 * 1024;
constexpr qsizetype mostErrorBytes = qsizetype{64} * 1024;
constexpr qsizetype mostServerWords = 400;

bool isLoopback(const QUrl& url) {
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

QUrl baseOf(const Endpoint& endpoint) {
    return {QString::fromStdString(endpoint.url), QUrl::StrictMode};
}

QNetworkRequest requestFor(const Endpoint& endpoint, const HttpCall& call) {
    QString base = baseOf(endpoint).toString(QUrl::StripTrailingSlash);
    if (base.endsWith(u'/')) {
        base.chop(1);
    }
    const bool anthropic = endpoint.provider == Provider::Anthropic;
    base += anthropic && !base.endsWith(u"/v1") ? "/v1" : "";
    QNetworkRequest request(QUrl(base + QString::fromStdString(call.path)));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const QByteArray key = QByteArray::fromStdString(endpoint.key);
    if (anthropic) {
        request.setRawHeader("x-api-key", key);
        request.setRawHeader("anthropic-version", "2023-06-01");
    } else if (!key.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + key);
    }
    return request;
}

std::optional<milliseconds> parseRetryAfter(const QByteArray& header) {
    if (const auto seconds = parseNumber(header.trimmed().toStdString())) {
        return milliseconds(static_cast<std::int64_t>(1'000 * std::clamp(*seconds, 0.0, 1e9)));
    }
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(header).trimmed().replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid()
               ? std::optional(milliseconds(std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(date))))
               : std::nullopt;
}

Result<HttpAnswer> sendOnce(const Endpoint& endpoint, const HttpCall& call) {
    QNetworkAccessManager network;
    const QNetworkRequest request = requestFor(endpoint, call);
    if (isLoopback(request.url())) {
        network.setProxy(QNetworkProxy::NoProxy);
    }
    const std::unique_ptr<QNetworkReply> reply(call.body.isEmpty() ? network.get(request)
                                                                   : network.post(request, call.body));
    HttpAnswer answer;
    QEventLoop loop;
    QDeadlineTimer silence(endpoint.patience.silence);
    qint64 received = 0;
    bool wanted = true;
    const auto take = [&] {
        silence.setRemainingTime(endpoint.patience.silence);
        answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        answer.html = reply->rawHeader("content-type").toLower().contains("html");
        const QByteArray bytes = reply->bytesAvailable() > 0 ? reply->readAll() : QByteArray();
        received += bytes.size();
        if (!answer.succeeded()) {
            answer.errorBody += bytes;
        }
        if (answer.succeeded() ? !call.receive(bytes) || received > mostAnswerBytes
                               : answer.errorBody.size() > mostErrorBytes) {
            loop.quit();
        }
    };
    QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &loop, take);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, take);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, [&] {
        take();
        answer.networkError = reply->error() == QNetworkReply::NoError ? "" : reply->errorString().toStdString();
        loop.quit();
    });
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        wanted = call.goOn();
        answer.silent = silence.hasExpired();
        if (!wanted || answer.silent) {
            loop.quit();
        }
    });
    poll.start(betweenPolls);
    loop.exec();
    answer.retryAfter = parseRetryAfter(reply->rawHeader("retry-after"));
    reply->disconnect(&loop);
    reply->abort();
    if (!wanted || !call.goOn()) {
        return cancelled();
    }
    return answer;
}

bool isSpendCap(const Endpoint& endpoint, const HttpAnswer& answer) {
    return answer.status == 429 &&
           (endpoint.provider == Provider::Anthropic ? !answer.retryAfter
                                                     : answer.errorBody.contains("insufficient_quota"));
}

bool mayPass(const Endpoint& endpoint, const HttpAnswer& answer) {
    const int status = answer.status;
    return !answer.html && !answer.silent && !isSpendCap(endpoint, answer) &&
           (status == 0 || status == 408 || status == 409 || status == 429 || status >= 500);
}

std::string remedyFor(const Endpoint& endpoint, const HttpAnswer& answer) {
    if (answer.status == 402 || isSpendCap(endpoint, answer)) {
        return Text::tr("Check the account's billing and spend limit with the provider.");
    }
    switch (answer.status) {
    case 400:
    case 413:
        return Text::tr("If the prompt is too long, clear the chat or choose a model with a larger context. Otherwise "
                        "check the model and the account's spend limit.");
    case 401: return Text::tr("Check the API key.");
    case 403: return Text::tr("Check that the key may use this model.");
    case 404: return Text::tr("Check the model's id and the address; an OpenAI-compatible one ends in /v1.");
    default:
        return mayPass(endpoint, answer) ? Text::tr("Try again in a while.")
                                         : Text::tr("Check the address and the model's id.");
    }
}

} // namespace

Result<void> checkEndpoint(const Endpoint& endpoint) {
    const QUrl url = baseOf(endpoint);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https") ||
        !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return fail(Text::tr("The AI server's address is not a plain http or https address."),
                    Text::tr("Give one such as http://localhost:11434/v1, with no password or query in it."));
    }
    if (!std::ranges::all_of(endpoint.key, [](char each) { return each > ' ' && each <= '~'; })) {
        return fail(Text::tr("The API key has a space or a character that no key has."),
                    Text::tr("Copy it again from the provider."));
    }
    if (!endpoint.key.empty() && url.scheme() == u"http" && !isLoopback(url)) {
        return fail(Text::tr("The API key would travel to {0} unencrypted.", url.host().toStdString()),
                    Text::tr("Use an https address, or no key."));
    }
    return {};
}

Result<HttpAnswer> send(const Endpoint& endpoint, const HttpCall& call) {
    if (const auto usable = checkEndpoint(endpoint); !usable) {
        return fail(usable.error());
    }
    const Patience& patience = endpoint.patience;
    for (int retry = 0; call.goOn(); ++retry) {
        auto answer = sendOnce(endpoint, call);
        if (!answer || !mayPass(endpoint, *answer)) {
            return answer;
        }
        const milliseconds wait = answer->retryAfter.value_or(patience.firstWait * (1 << retry));
        if (wait > patience.longestWait) {
            return fail(refusalOf(endpoint, *answer).cause,
                        Text::tr("It asks for a wait of {0} s. Try again then.", (wait.count() + 999) / 1'000));
        }
        if (retry == patience.retries) {
            return answer;
        }
        for (const QDeadlineTimer end(wait); !end.hasExpired() && call.goOn();) {
            QThread::msleep(betweenPolls.count());
        }
    }
    return cancelled();
}

std::string serverWords(const QJsonValue& error, const std::string& key) {
    const QString words = error.isString() ? error.toString() : error[u"message"].toString();
    return printable(QString::fromStdString(withoutKey(words.toStdString(), key)).left(mostServerWords).toStdString());
}

Problem refusalOf(const Endpoint& endpoint, const HttpAnswer& answer) {
    const std::string host = baseOf(endpoint).authority().toStdString();
    if (answer.status == 0) {
        return {.cause = answer.silent ? Text::tr("{0} did not answer in time.", host)
                                       : Text::tr("{0} cannot be reached: {1}.", host, answer.networkError),
                .remedy = Text::tr("Check the address and the network, and that a local server is running.")};
    }
    if (answer.status / 100 == 3) {
        return {.cause = Text::tr("{0} redirects to another address, which is not followed.", host),
                .remedy = Text::tr("If you trust that address, enter it as the server's.")};
    }
    if (answer.html) {
        return {.cause =
                    Text::tr("{0} answered with a web page (status {1}), not as an AI server.", host, answer.status),
                .remedy = Text::tr("Check the address, and whether a proxy or a log-in page is in the way.")};
    }
    const std::string words = serverWords(QJsonDocument::fromJson(answer.errorBody)[u"error"], endpoint.key);
    return {.cause = words.empty() ? Text::tr("{0} answered with status {1}.", host, answer.status)
                                   : Text::tr("{0} answered with status {1}: \"{2}\".", host, answer.status, words),
            .remedy = remedyFor(endpoint, answer)};
}

} // namespace gb::ai
