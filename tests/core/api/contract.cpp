#include "tests/core/api/served.h"

#include <QRegularExpression>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace gb::test {
namespace {

/// `described` is a response or a request body of the document.
std::string misfitOf(const Json& value, const Json& described) {
    const Json whole{{"allOf", Json::array({described.at("content").at("application/json").at("schema")})},
                     {"components", openApi().at("components")}};
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(whole), schema);
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(value), &results);
    std::string text;
    for (valijson::ValidationResults::Error error; results.popError(error);) {
        text += error.context.back() + " " + error.description + " ";
    }
    return text;
}

} // namespace

const Json& openApi() {
    static const Json document = Json::parse(readFile(sourcePath("core/api/openapi.json")));
    return document;
}

std::string breachOf(const std::string& line, const std::string& body, const Reply& reply) {
    if (reply.status == 0 || reply.json.is_discarded()) {
        return "The reply is not JSON.";
    }
    if (reply.status >= 400) {
        return misfitOf(reply.json, openApi().at("components").at("responses").at("Refused"));
    }
    const QString asked = QString::fromStdString(line).section('?', 0, 0);
    const QString path = asked.section(' ', 1)
                             .replace(QRegularExpression("ticks/\\d+"), "ticks/{tick}")
                             .replace(QRegularExpression("\\d+"), "{id}");
    const Json& operation =
        openApi().at("paths").at(path.toStdString()).at(asked.section(' ', 0, 0).toLower().toStdString());
    const std::string status = std::to_string(reply.status);
    if (!operation.at("responses").contains(status)) {
        return "The status " + status + " is not described.";
    }
    if (body.empty() && operation.value("requestBody", Json::object()).value("required", false)) {
        return "It needed no body.";
    }
    return misfitOf(reply.json, operation["responses"][status]) +
           (body.empty() ? "" : misfitOf(Json::parse(body), operation.at("requestBody")));
}

} // namespace gb::test
