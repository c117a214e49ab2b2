#include "core/ai/dialects.h"

#include "core/base/strings.h"

#include <QJsonArray>

namespace gb::ai {
namespace {

constexpr std::int64_t anthropicReplyTokens = 32'000;
// These servers do not list their limits, and several common models stop at 16,384.
constexpr std::int64_t openAiReplyTokens = 16'000;

QJsonArray withTurns(QJsonArray messages, const Prompt& prompt) {
    for (const Turn& turn : prompt.turns) {
        messages.append(QJsonObject{{"role", turn.fromUser ? "user" : "assistant"},
                                    {"content", QString::fromStdString(turn.text)}});
    }
    return messages;
}

void noteUsage(const QJsonValue& usage, Heard& heard) {
    const QJsonObject figures = usage.toObject();
    for (auto figure = figures.begin(); figure != figures.end(); ++figure) {
        if (figure.value().isDouble()) {
            heard.usage[figure.key()] = figure.value();
        }
    }
}

QJsonObject anthropicRequest(const Model& model, const Prompt& prompt) {
    QJsonArray system;
    for (const std::string& text : prompt.stable) {
        QJsonObject block{{"type", "text"}, {"text", QString::fromStdString(text)}};
        if (&text == &prompt.stable.back()) {
            block["cache_control"] = QJsonObject{{"type", "ephemeral"}};
        }
        system.append(block);
    }
    if (!prompt.context.empty()) {
        system.append(QJsonObject{{"type", "text"}, {"text", QString::fromStdString(prompt.context)}});
    }
    const qint64 limit = model.mostTokens > 0 ? std::min(model.mostTokens, anthropicReplyTokens) : anthropicReplyTokens;
    return {{"model", QString::fromStdString(model.id)},
            {"max_tokens", limit},
            {"stream", true},
            {"system", system},
            {"messages", withTurns({}, prompt)}};
}

void hearAnthropic(const QJsonObject& event, Heard& heard) {
    const QString type = event[u"type"].toString();
    const QJsonValue delta = event[u"delta"];
    if (type == u"message_start") {
        heard.model = event[u"message"][u"model"].toString();
        noteUsage(event[u"message"][u"usage"], heard);
    } else if (type == u"content_block_delta" && delta[u"type"].toString() == u"text_delta") {
        heard.text += delta[u"text"].toString();
    } else if (type == u"message_delta") {
        noteUsage(event[u"usage"], heard);
        const QString reason = delta[u"stop_reason"].toString();
        if (reason == u"end_turn") {
            heard.ending = Ending::Finished;
        } else if (reason == u"max_tokens" || reason == u"model_context_window_exceeded") {
            heard.ending = Ending::CutOff;
        } else if (reason == u"refusal") {
            heard.ending = Ending::Declined;
        }
    }
    heard.over = type == u"message_stop";
}

QJsonObject openAiRequest(const Model& model, const Prompt& prompt) {
    const std::string system = joined(prompt.stable, "\n\n") + (prompt.context.empty() ? "" : "\n\n" + prompt.context);
    QJsonArray messages;
    messages.append(QJsonObject{{"role", "system"}, {"content", QString::fromStdString(system)}});
    return {{"model", QString::fromStdString(model.id)},
            {"max_tokens", qint64{openAiReplyTokens}},
            {"stream", true},
            {"stream_options", QJsonObject{{"include_usage", true}}},
            {"messages", withTurns(messages, prompt)}};
}

void hearOpenAi(const QJsonObject& event, Heard& heard) {
    heard.model = event[u"model"].toString(heard.model);
    noteUsage(event[u"usage"], heard);
    const QJsonValue choice = event[u"choices"][0];
    heard.text += choice[u"delta"][u"content"].toString();
    const QString reason = choice[u"finish_reason"].toString();
    if (reason == u"content_filter" || !choice[u"delta"][u"refusal"].toString().isEmpty()) {
        heard.ending = Ending::Declined;
    } else if (!heard.ending && (reason == u"stop" || reason == u"length")) {
        heard.ending = reason == u"stop" ? Ending::Finished : Ending::CutOff;
    }
}

} // namespace

const Dialect& dialectOf(Provider provider) {
    static const Dialect anthropic{"/messages",
                                   anthropicRequest,
                                   hearAnthropic,
                                   {"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"},
                                   "output_tokens"};
    static const Dialect openAi{"/chat/completions", openAiRequest, hearOpenAi, {"prompt_tokens"}, "completion_tokens"};
    return provider == Provider::Anthropic ? anthropic : openAi;
}

std::string spokenText(const Heard& heard) {
    constexpr QStringView opening = u"<think>";
    constexpr QStringView closing = u"</think>";
    const QStringView text = QStringView(heard.text).trimmed();
    if (opening.startsWith(text)) {
        return {};
    }
    if (!text.startsWith(opening)) {
        return text.toString().toStdString();
    }
    const qsizetype end = text.indexOf(closing);
    return end < 0 ? std::string() : text.sliced(end + closing.size()).trimmed().toString().toStdString();
}

} // namespace gb::ai
