#pragma once

#include "core/ai/chat.h"

#include <QJsonObject>

/// How each provider spells a request, and what the events of its reply mean.
namespace gb::ai {

/// What a reply's events have said so far.
struct Heard {
    QString text;
    std::optional<Ending> ending;
    std::optional<QJsonValue> error;
    bool over = false; ///< No more events are to come.
    QString model;
    QJsonObject usage;
};

struct Dialect {
    const char* path;
    QJsonObject (*request)(const Model& model, const Prompt& prompt);
    void (*hear)(const QJsonObject& event, Heard& heard);
    std::vector<const char*> promptTokenKeys;
    const char* replyTokenKey;
};

const Dialect& dialectOf(Provider provider);

/// Without a leading `<think>…</think>`, closed or not.
std::string spokenText(const Heard& heard);

} // namespace gb::ai
