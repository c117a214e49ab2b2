#include "core/workspace/ai/access.h"

#include "core/ai/client.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/store/database.h"
#include "core/workspace/secrets.h"

#include <QUrl>

namespace gb::workspace {
namespace {

std::string aiVariable(const char* name) {
    return qEnvironmentVariable(name).trimmed().toStdString();
}

std::string providerName(AiProvider provider) {
    return provider == AiProvider::Anthropic ? "anthropic" : "openai";
}

Result<AiSettings> withEnvironment(AiSettings settings) {
    if (const std::string name = lowered(aiVariable("GLASSBOX_AI_PROVIDER")); !name.empty()) {
        if (name != "anthropic" && name != "openai") {
            return fail(Text::tr("GLASSBOX_AI_PROVIDER is {0}.", inQuotes(name)),
                        Text::tr("Set it to anthropic or openai."));
        }
        // The stored address and models are the other provider's, and must not be sent this one's key.
        if (name != providerName(settings.provider)) {
            settings = {.provider = name == "openai" ? AiProvider::OpenAi : AiProvider::Anthropic};
        }
    }
    if (const std::string url = aiVariable("GLASSBOX_AI_URL"); !url.empty()) {
        settings.url = url;
    }
    if (const std::string model = aiVariable("GLASSBOX_AI_MODEL"); !model.empty()) {
        settings.buildModel = settings.refineModel = model;
    }
    return settings;
}

} // namespace

std::string AiSettings::address() const {
    return url.empty() && provider == AiProvider::Anthropic ? "https://api.anthropic.com" : url;
}

std::string AiSettings::keyName() const {
    const QUrl server(QString::fromStdString(address()));
    return fmt::format("ai/{}/{}:{}", providerName(provider), server.host().toStdString(), server.port(0));
}

std::string AiSettings::keyVariable() const {
    return provider == AiProvider::Anthropic ? "ANTHROPIC_API_KEY" : "OPENAI_API_KEY";
}

std::string AiSettings::keyFromEnvironment() const {
    return aiVariable(keyVariable().c_str());
}

Result<void> AiAccess::ready() const {
    if (settings.provider == AiProvider::Anthropic && key.empty()) {
        return fail(Text::tr("No API key is set."),
                    Text::tr("Get one at platform.claude.com and enter it in the AI settings or as ANTHROPIC_API_KEY, "
                             "or choose an OpenAI-compatible server, such as Ollama, which needs none."));
    }
    if (settings.address().empty()) {
        return fail(Text::tr("The OpenAI-compatible server has no address."),
                    Text::tr("Enter it in the AI settings or as GLASSBOX_AI_URL, such as http://localhost:11434/v1."));
    }
    return ai::checkEndpoint(endpoint());
}

Result<AiSettings> readAiSettings(const std::string& folder) {
    const auto stored = [](store::Connection& database) {
        auto row = database.run("SELECT provider, url, build_model, refine_model FROM ai_settings");
        return row.next() ? AiSettings{row.text() == "openai" ? AiProvider::OpenAi : AiProvider::Anthropic, row.text(),
                                       row.text(), row.text()}
                          : AiSettings();
    };
    return store::read(folder, stored).and_then(withEnvironment);
}

Result<void> saveAiSettings(const std::string& folder, const AiSettings& settings) {
    // This also keeps an address with a password in it out of the database.
    if (auto usable = ai::checkEndpoint({settings.provider, settings.address()}); !usable) {
        return usable;
    }
    return store::write(folder, [&](store::Connection& database) {
        database.run("DELETE FROM ai_settings");
        database.run("INSERT INTO ai_settings (provider, url, build_model, refine_model) VALUES (?, ?, ?, ?)",
                     providerName(settings.provider), settings.url, settings.buildModel, settings.refineModel);
    });
}

Result<AiAccess> awaitAiAccess(const std::string& folder) {
    return readAiSettings(folder).map([](const AiSettings& settings) {
        const std::string key = settings.keyFromEnvironment();
        return AiAccess{settings, key.empty() ? Secrets::await(settings.keyName()).value_or("") : key};
    });
}

Result<std::vector<std::string>> listAiModels(const AiAccess& access, const Progress& progress) {
    return access.ready()
        .and_then([&] { return ai::listModels(access.endpoint(), progress); })
        .map([](const std::vector<ai::Model>& models) {
            std::vector<std::string> ids;
            std::ranges::transform(models, std::back_inserter(ids), &ai::Model::id);
            return ids;
        });
}

} // namespace gb::workspace
