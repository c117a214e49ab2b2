#include "tests/support/ai/protocols.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrlQuery>

namespace gb::test::protocols {
namespace {

using End = MockAnswer::End;
using Object = QJsonObject;

std::string spelt(const Object& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

Object bodyOf(const MockRequest& request) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(request.body)).object();
}

std::string headerOf(const MockRequest& request, const std::string& name) {
    return request.headers.contains(name) ? request.headers.at(name) : "";
}

std::string faultInTurns(const QJsonArray& turns) {
    for (int index = 0; const QJsonValue turn : turns) {
        if (turn["role"] != (index++ % 2 == 0 ? "user" : "assistant") || turn.toObject().size() != 2 ||
            turn["content"].toString().trimmed().isEmpty()) {
            return "messages: roles must alternate from user, each with text that is not empty";
        }
    }
    return turns.size() % 2 == 1 ? "" : "messages: the last must be the user's";
}

std::string faultInKeys(const Object& body, const QStringList& allowed) {
    for (const QString& key : body.keys()) {
        if (!allowed.contains(key)) {
            return key.toStdString() + ": not permitted";
        }
    }
    return body["stream"] == true && !body["model"].toString().isEmpty() ? "" : "stream and model are required";
}

std::string anthropicFault(const Object& body, const std::vector<ai::Model>& models) {
    const auto model = std::ranges::find(models, body["model"].toString().toStdString(), &ai::Model::id);
    const qint64 limit = body["max_tokens"].toInteger();
    if (limit < 1 || (model != models.end() && limit > model->mostTokens)) {
        return "max_tokens: out of range";
    }
    int breakpoints = 0;
    for (const QJsonArray system = body["system"].toArray(); const QJsonValue block : system) {
        if (block["type"] != "text" || block["text"].toString().isEmpty()) {
            return "system: text blocks must not be empty";
        }
        breakpoints += block["cache_control"]["type"] == "ephemeral" ? 1 : 0;
    }
    if (breakpoints != 1) {
        return "system: one block must end the cached part";
    }
    return faultInKeys(body, {"model", "max_tokens", "stream", "system", "messages"}) +
           faultInTurns(body["messages"].toArray());
}

std::string openAiFault(const Object& body) {
    QJsonArray turns = body["messages"].toArray();
    const QJsonValue first = turns.takeAt(0);
    if (first["role"] != "system" || !first["content"].isString() || body["stream_options"]["include_usage"] != true) {
        return "a system message and stream_options.include_usage are required";
    }
    return faultInKeys(body, {"model", "messages", "stream", "stream_options", "max_tokens", "max_completion_tokens"}) +
           faultInTurns(turns);
}

/// Short enough to cut the tag.
QStringList deltasOf(const std::string& text) {
    const QString whole = QString::fromStdString(text);
    QStringList deltas;
    for (qsizetype at = 0; at < whole.size(); at += deltas.back().size()) {
        deltas.append(whole.mid(at, 11));
        if (deltas.back().back().isHighSurrogate()) {
            deltas.back().chop(1);
        }
    }
    return deltas;
}

std::string anthropicEvents(const QJsonValue& model, const MockAnswer& answer) {
    std::string events = ": a comment\n\n";
    const auto send = [&events](const char* type, Object event) {
        event["type"] = type;
        // Over two lines, which a client must join.
        events += std::string("event: ") + type + "\ndata: {\ndata:" + spelt(event).substr(1) + "\n\n";
    };
    const Object usage{{"input_tokens", 100},
                       {"cache_creation_input_tokens", 20},
                       {"cache_read_input_tokens", 3},
                       {"output_tokens", 1}};
    send("message_start", {{"message", Object{{"model", model}, {"usage", answer.usage ? usage : Object()}}}});
    send("content_block_start", {{"index", 0}, {"content_block", Object{{"type", "thinking"}, {"thinking", ""}}}});
    send("content_block_delta", {{"index", 0}, {"delta", Object{{"type", "thinking_delta"}, {"thinking", "Hmm."}}}});
    send("content_block_stop", {{"index", 0}});
    send("ping", {});
    send("a_later_kind", {{"delta", Object{{"text", "not for the reply"}}}});
    send("content_block_start", {{"index", 1}, {"content_block", Object{{"type", "text"}, {"text", ""}}}});
    for (const QString& delta : deltasOf(answer.text)) {
        send("content_block_delta", {{"index", 1}, {"delta", Object{{"type", "text_delta"}, {"text", delta}}}});
    }
    if (answer.end == End::Error) {
        send("error", {{"error", Object{{"type", "overloaded_error"}, {"message", "Overloaded"}}}});
    } else if (answer.end < End::Error) {
        const std::array reasons{"end_turn", "max_tokens", "refusal", "pause_turn"};
        send("content_block_stop", {{"index", 1}});
        send("message_delta",
             {{"delta", Object{{"stop_reason", reasons.at(static_cast<std::size_t>(answer.end))}}},
              {"usage", answer.usage ? Object{{"output_tokens", 45}, {"input_tokens", QJsonValue()}} : Object()}});
        send("message_stop", {});
    }
    return events;
}

std::string openAiEvents(const QJsonValue& model, const MockAnswer& answer) {
    std::string events;
    const auto send = [&events](const Object& event) { events += "data: " + spelt(event) + "\n\n"; };
    const auto sendDelta = [&](const Object& delta, const QJsonValue& reason = {}) {
        send({{"model", model}, {"choices", QJsonArray{Object{{"delta", delta}, {"finish_reason", reason}}}}});
    };
    sendDelta({{"role", "assistant"}, {"content", QJsonValue()}, {"reasoning_content", "Hmm."}, {"reasoning", "Hmm."}});
    for (const QString& delta : deltasOf("<think>A <playbook_update>?</think>\n" + answer.text)) {
        sendDelta({{"content", delta}});
    }
    if (answer.end == End::Error) {
        send({{"error", Object{{"message", "Overloaded"}}}});
    } else if (answer.end < End::Error) {
        const std::array reasons{"stop", "length", "content_filter", "tool_calls"};
        sendDelta({}, reasons.at(static_cast<std::size_t>(answer.end)));
        if (answer.usage) {
            send({{"choices", QJsonArray()}, {"usage", Object{{"prompt_tokens", 123}, {"completion_tokens", 45}}}});
        }
        events += "data: [DONE]\n\n";
    }
    return events;
}

} // namespace

std::optional<MockAnswer> objection(ai::Provider provider, const MockRequest& request,
                                    const std::vector<ai::Model>& models) {
    const bool anthropic = provider == ai::Provider::Anthropic;
    const std::string key = MockProvider::key;
    const std::string bearer = headerOf(request, "authorization");
    if (anthropic ? headerOf(request, "x-api-key") != key || !bearer.empty()
                  : request.headers.contains("x-api-key") || (!bearer.empty() && bearer != "Bearer " + key)) {
        // Servers do echo what they were given.
        return MockAnswer{.text = "Incorrect API key: " + headerOf(request, "x-api-key") + bearer, .status = 401};
    }
    std::string fault;
    if (anthropic && headerOf(request, "anthropic-version") != "2023-06-01") {
        fault = "anthropic-version: header is required";
    } else if (request.method == "GET") {
        fault = request.target.starts_with("/v1/models") ? "" : "no such path";
    } else if (request.method != "POST" || request.target != (anthropic ? "/v1/messages" : "/v1/chat/completions") ||
               headerOf(request, "content-type") != "application/json") {
        fault = "no such path, or not JSON";
    } else {
        fault = anthropic ? anthropicFault(bodyOf(request), models) : openAiFault(bodyOf(request));
    }
    return fault.empty() ? std::nullopt : std::optional(MockAnswer{.text = fault, .status = 400});
}

std::string modelList(ai::Provider provider, const std::string& target, const std::vector<ai::Model>& models) {
    const QString after = QUrlQuery(QUrl(QString::fromStdString(target))).queryItemValue("after_id");
    auto model = after.isEmpty() ? models.begin() : std::ranges::find(models, after.toStdString(), &ai::Model::id) + 1;
    const bool paged = provider == ai::Provider::Anthropic;
    QJsonArray page;
    for (; model < models.end() && (!paged || page.size() < 2); ++model) {
        page.append(Object{{"id", model->id.c_str()}, {paged ? "max_tokens" : "created", qint64{model->mostTokens}}});
    }
    return spelt(paged ? Object{{"data", page}, {"has_more", model < models.end()}, {"last_id", page.last()["id"]}}
                       : Object{{"data", page}});
}

std::string errorBody(ai::Provider provider, const std::string& message) {
    const Object error{{"type", "api_error"}, {"message", message.c_str()}};
    return spelt(provider == ai::Provider::Anthropic
                     ? Object{{"type", "error"}, {"error", error}, {"request_id", "req_1"}}
                     : Object{{"error", error}});
}

std::string eventsFor(ai::Provider provider, const MockRequest& request, const MockAnswer& answer) {
    const QJsonValue model = bodyOf(request).value("model");
    const std::string events =
        provider == ai::Provider::Anthropic ? anthropicEvents(model, answer) : openAiEvents(model, answer);
    return answer.crlf ? QByteArray::fromStdString(events).replace("\n", "\r\n").toStdString() : events;
}

} // namespace gb::test::protocols
