#include "core/ai/client.h"

#include "core/ai/dialects.h"
#include "core/ai/event_stream.h"
#include "core/ai/http.h"
#include "core/base/text.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace gb::ai {
namespace {

constexpr int mostModelPages = 20;
constexpr std::chrono::milliseconds longestWaitForModels = std::chrono::seconds(30);

Result<QJsonDocument> fetchModelPage(const Endpoint& endpoint, const std::string& path, const Progress& progress) {
    QByteArray body;
    const auto collect = [&body](const QByteArray& bytes) {
        body += bytes;
        return true;
    };
    const auto answer = send(endpoint, {path, {}, collect, [&progress] { return progress.report(0); }});
    if (!answer) {
        return fail(answer.error());
    }
    if (!answer->succeeded()) {
        return fail(refusalOf(endpoint, *answer));
    }
    auto page = QJsonDocument::fromJson(body);
    if (!page[u"data"].isArray()) {
        return fail(Text::tr("The server's answer is not a list of models."), Text::tr("Check the address."));
    }
    return page;
}

std::optional<Model> usualModel(const std::vector<Model>& models, Provider provider, Task task) {
    if (provider == Provider::OpenAi) {
        return models.size() == 1 ? std::optional(models.front()) : std::nullopt;
    }
    const std::string family = task == Task::Build ? "claude-opus" : "claude-sonnet";
    auto found = std::ranges::find(models, family + "-5-5", &Model::id);
    if (found == models.end()) {
        found = std::ranges::find_if(models, [&family](const Model& each) { return each.id.starts_with(family); });
    }
    return found == models.end() ? std::nullopt : std::optional(*found);
}

void hearEvent(const Dialect& dialect, const std::string& data, Heard& heard) {
    if (heard.over) {
        return;
    }
    const auto document = QJsonDocument::fromJson(QByteArray::fromStdString(data));
    const QJsonValue error = document[u"error"];
    if (data == "[DONE]") {
        heard.over = true;
    } else if (error.isObject() || error.isString() || (!document.isObject() && !data.empty())) {
        // An event that cannot be read may have held text, so what is left cannot be trusted.
        heard.error = error;
        heard.over = true;
    } else {
        dialect.hear(document.object(), heard);
    }
}

std::optional<std::int64_t> sumOfTokens(const QJsonObject& usage, const std::vector<const char*>& keys) {
    std::optional<std::int64_t> sum;
    for (const char* key : keys) {
        if (const QJsonValue figure = usage[QLatin1String(key)]; figure.isDouble()) {
            sum = sum.value_or(0) + std::max(0, figure.toInt());
        }
    }
    return sum;
}

Problem troubleOf(Ending ending, const Heard& heard, bool silent, const std::string& key) {
    if (ending == Ending::CutOff) {
        return {.cause = Text::tr("The reply was cut off at the model's limit, so nothing was changed."),
                .remedy = Text::tr("Ask for less, clear the chat, or choose a model with a larger context.")};
    }
    if (ending == Ending::Declined) {
        return {.cause = Text::tr("The model declined to answer, so nothing was changed."),
                .remedy = Text::tr("Put the question another way.")};
    }
    const std::string words = heard.error ? serverWords(*heard.error, key) : std::string();
    return {.cause = !words.empty() ? Text::tr("The reply is incomplete: the server reported \"{0}\".", words)
                     : silent       ? Text::tr("The reply is incomplete: the server fell silent.")
                                    : Text::tr("The reply is incomplete: it broke off before its end."),
            .remedy = Text::tr("Nothing was changed. Try again.")};
}

Reply replyOf(const Endpoint& endpoint, const Model& model, const Heard& heard, bool silent) {
    const Dialect& dialect = dialectOf(endpoint.provider);
    Reply reply;
    reply.ending = heard.error && heard.ending != Ending::Declined ? Ending::Incomplete
                                                                   : heard.ending.value_or(Ending::Incomplete);
    if (reply.ending != Ending::Declined) {
        reply.text = withoutKey(spokenText(heard), endpoint.key);
    }
    if (reply.ending != Ending::Finished) {
        reply.trouble = troubleOf(reply.ending, heard, silent, endpoint.key);
    }
    reply.usage = {withoutKey(heard.model.isEmpty() ? model.id : heard.model.toStdString(), endpoint.key),
                   sumOfTokens(heard.usage, dialect.promptTokenKeys),
                   sumOfTokens(heard.usage, {dialect.replyTokenKey})};
    return reply;
}

/// Newer OpenAI models know the limit by another name, and some take none so high. False if there is nothing to try.
bool respellLimit(QJsonObject& request, const HttpAnswer& answer) {
    if (answer.status == 400 && request.contains(u"max_tokens") && answer.errorBody.contains("max_tokens")) {
        const QJsonValue limit = request.take(u"max_tokens");
        request.insert(u"max_completion_tokens", limit);
        return true;
    }
    return answer.status == 400 && answer.errorBody.contains("max_") &&
           !request.take(u"max_completion_tokens").isUndefined();
}

} // namespace

Result<std::vector<Model>> listModels(const Endpoint& endpoint, const Progress& progress) {
    Endpoint brief = endpoint;
    brief.patience.silence = std::min(brief.patience.silence, longestWaitForModels);
    const bool paged = endpoint.provider == Provider::Anthropic;
    std::vector<Model> models;
    std::string path = paged ? "/models?limit=1000" : "/models";
    for (int count = 0; count < mostModelPages; ++count) {
        const auto page = fetchModelPage(brief, path, progress);
        if (!page) {
            return fail(page.error());
        }
        for (const QJsonArray listed = (*page)[u"data"].toArray(); const QJsonValue model : listed) {
            if (const QString id = model[u"id"].toString(); !id.isEmpty()) {
                models.push_back({withoutKey(id.toStdString(), endpoint.key), model[u"max_tokens"].toInteger()});
            }
        }
        if (!paged || !(*page)[u"has_more"].toBool()) {
            break;
        }
        path = "/models?limit=1000&after_id=" + QUrl::toPercentEncoding((*page)[u"last_id"].toString()).toStdString();
    }
    return models;
}

Result<Model> chooseModel(const Endpoint& endpoint, const std::string& typedId, Task task, const Progress& progress) {
    if (!typedId.empty()) {
        // The list only tells the model's limit, so it is not worth a retry.
        Endpoint once = endpoint;
        once.patience.retries = 0;
        const auto models = endpoint.provider == Provider::Anthropic
                                ? listModels(once, progress).value_or(std::vector<Model>())
                                : std::vector<Model>();
        const auto found = std::ranges::find(models, typedId, &Model::id);
        return found == models.end() ? Model{typedId} : *found;
    }
    const std::string typeOne = Text::tr("You can type a model's id in the AI settings, or set GLASSBOX_AI_MODEL.");
    const auto models = listModels(endpoint, progress);
    if (!models) {
        return models.error().cancelled ? cancelled()
                                        : fail(models.error().cause, models.error().remedy + ' ' + typeOne);
    }
    if (auto model = usualModel(*models, endpoint.provider, task)) {
        return std::move(*model);
    }
    return fail(Text::tr("No model is chosen, and the server lists {0}.", models->size()), typeOne);
}

Result<Reply> ask(const Endpoint& endpoint, const Model& model, const Prompt& prompt, const Progress& progress,
                  const std::function<void(const std::string&)>& grown) {
    QElapsedTimer clock;
    clock.start();
    const Dialect& dialect = dialectOf(endpoint.provider);
    EventStream stream;
    Heard heard;
    qsizetype shown = 0;
    const auto receive = [&](const QByteArray& bytes) {
        for (const std::string& data : stream.feed({bytes.data(), static_cast<std::size_t>(bytes.size())})) {
            hearEvent(dialect, data, heard);
        }
        return !heard.over;
    };
    const auto goOn = [&] {
        if (!progress.report(0)) {
            return false;
        }
        if (grown && std::exchange(shown, heard.text.size()) != heard.text.size()) {
            grown(withoutKey(spokenText(heard), endpoint.key));
        }
        return true;
    };
    for (QJsonObject request = dialect.request(model, prompt);;) {
        const auto answer =
            send(endpoint, {dialect.path, QJsonDocument(request).toJson(QJsonDocument::Compact), receive, goOn});
        if (!answer) {
            return fail(answer.error());
        }
        if (answer->succeeded() || (answer->silent && answer->status == 0)) {
            Reply reply = replyOf(endpoint, model, heard, answer->silent);
            reply.usage.milliseconds = clock.elapsed();
            return reply;
        }
        if (endpoint.provider != Provider::OpenAi || !respellLimit(request, *answer)) {
            return fail(refusalOf(endpoint, *answer));
        }
    }
}

} // namespace gb::ai
