#include "core/api/input.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/workspace/lint.h"

namespace gb::api {

using document::Fields;
using document::Node;

namespace {

std::string objectText(std::string_view body) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    body.remove_prefix(body.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return std::string(trimmed(body).empty() ? "{}" : body);
}

} // namespace

Body::Body(const Request& request) : document_(objectText(request.body)) {
    if (!document::readJson(document_, findings_) || !document::expectKind(root(), Node::Kind::Object, findings_)) {
        unreadable_ = mistakes();
    }
}

Fields Body::fieldsOf(const Node& object, const std::vector<std::string>& keys) {
    for (const Node& member : object.children) {
        if (object.is(Node::Kind::Object) && std::ranges::find(keys, member.key) == keys.end()) {
            findings_.error(document::codes::unknownKey, member.keySpan,
                            Text::tr("{0} means nothing here.", inQuotes(member.key)),
                            keys.empty() ? Text::tr("Send no body.") : suggestion(member.key, keys));
        }
    }
    return {object, findings_};
}

std::optional<UtcSeconds> Body::instant(const Fields& fields, std::string_view key) {
    const Node* typed = fields.get(key, Node::Kind::String);
    if (typed == nullptr) {
        return std::nullopt;
    }
    const auto parsed = workspace::parseInstant(typed->text);
    if (!parsed) {
        complain(*typed, parsed.error().cause, parsed.error().remedy);
    }
    return parsed ? std::optional(*parsed) : std::nullopt;
}

workspace::BacktestRequest Body::run(const Node& object, const std::string& folder,
                                     std::vector<std::string> otherKeys) {
    otherKeys.insert(otherKeys.end(), {"columns", "date_order", "stamps", "times", "bad_rows"});
    otherKeys.insert(otherKeys.end(), {"demo",       "data",          "rate_data",  "symbol",     "tz",
                                       "digits",     "contract_size", "from",       "to",         "balance",
                                       "currency",   "leverage",      "spread",     "min_spread", "slippage",
                                       "commission", "swap_long",     "swap_short", "quote_rate", "no_drawdown_pause"});
    const Fields given = fieldsOf(object, otherKeys);
    workspace::BacktestRequest request;
    request.data.workspace = folder;
    readData(given, request.data);
    readSettings(given, request.settings);
    return request;
}

void Body::readData(const Fields& fields, workspace::DataRequest& data) {
    const auto files = [&](std::string_view key) {
        std::vector<workspace::DataFile> named;
        for (const Node& each : fields.children(key, Node::Kind::Array)) {
            if (document::expectKind(each, Node::Kind::String, findings_)) {
                named.push_back(workspace::parseDataFile(each.text));
            }
        }
        return named;
    };
    data.files = files("data");
    data.rateFiles = files("rate_data");
    data.demo = fields.flag("demo").value_or(false);
    if (data.demo && !data.files.empty()) {
        complain(*fields.get("demo"), Text::tr("The demo market and price files cannot be mixed."),
                 Text::tr("Give demo or data."));
    }
    data.symbol = fields.text("symbol").value_or("");
    data.zone = fields.text("tz").value_or("");
    const auto hint = [&](std::string_view key) { return fields.text(key).value_or(""); };
    data.reading = {hint("columns"), hint("date_order"), hint("stamps"), hint("times"), hint("bad_rows")};
    if (const auto digits = fields.whole("digits", 0, mostDigits)) {
        data.digits[""] = *digits;
    }
    if (const auto size = fields.positive("contract_size", 1e9)) {
        data.contractSize[""] = *size;
    }
}

void Body::readSettings(const Fields& fields, sim::Settings& settings) {
    constexpr int mostPoints = 1'000'000'000;
    const auto number = [&](std::string_view key) {
        const Node* given = fields.get(key, Node::Kind::Number);
        return given != nullptr ? given->number : 0;
    };
    settings.from = instant(fields, "from");
    settings.to = instant(fields, "to");
    settings.costs = {fields.whole("spread", 0, mostPoints),
                      fields.whole("min_spread", 0, mostPoints).value_or(0),
                      fields.whole("slippage", 0, mostPoints).value_or(0),
                      number("commission"),
                      number("swap_long"),
                      number("swap_short")};
    settings.quoteRate = fields.positive("quote_rate", 1e9);
    engine::AccountSettings& account = settings.account;
    account.balance = roundCents(100 * fields.positive("balance", 1e12).value_or(toMoney(account.balance)));
    account.currency = uppered(fields.text("currency").value_or(account.currency));
    account.leverage = fields.positive("leverage", 1e9).value_or(account.leverage);
    account.drawdownPause = !fields.flag("no_drawdown_pause").value_or(false);
}

void Body::requireOneOf(const std::vector<std::string>& keys) {
    if (std::ranges::count_if(keys, [this](const std::string& key) { return fields().get(key) != nullptr; }) != 1) {
        complain(root(), Text::tr("The body must have exactly one of: {0}.", joined(keys)),
                 Text::tr("GET /api/openapi.json describes them."));
    }
}

void Body::complain(const Node& about, std::string cause, std::string remedy) {
    findings_.error(document::codes::badValue, about.anchor(), std::move(cause), std::move(remedy));
}

std::optional<Response> Body::mistakes() const {
    if (unreadable_) {
        return unreadable_;
    }
    const auto problem = document::errorsAsProblem(findings_.placed(document_), "body");
    return problem ? std::optional(refusal(faults::badRequest, *problem)) : std::nullopt;
}

std::optional<std::string> Query::text(const std::string& name) const {
    const auto found = request_.query.find(name);
    return found == request_.query.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::int64_t> Query::whole(const std::string& name, std::int64_t lowest, std::int64_t highest) {
    const auto typed = text(name);
    const auto number = typed ? wholeNumber(*typed) : std::nullopt;
    if (typed && (!number || *number < lowest || *number > highest)) {
        complain(name, Text::tr("Use a whole number from {0} to {1}.", lowest, highest));
        return std::nullopt;
    }
    return number;
}

std::optional<UtcSeconds> Query::instant(const std::string& name) {
    const auto typed = text(name);
    if (!typed) {
        return std::nullopt;
    }
    const auto parsed = workspace::parseInstant(*typed);
    if (!parsed) {
        complain(name, parsed.error().remedy);
    }
    return parsed ? std::optional(*parsed) : std::nullopt;
}

std::optional<std::size_t> Query::choice(const std::string& name, const std::vector<std::string>& choices) {
    const auto typed = text(name);
    const auto found = typed ? std::ranges::find(choices, *typed) : choices.end();
    if (typed && found == choices.end()) {
        complain(name, Text::tr("Use one of: {0}.", joined(choices)));
    }
    return found == choices.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - choices.begin()));
}

void Query::complain(const std::string& name, std::string remedy) {
    mistake_ = refusal(faults::badRequest, Text::tr("{0} cannot be {1}.", name, inQuotes(text(name).value_or(""))),
                       std::move(remedy));
}

Checked<playbook::Loaded> lintedPlaybook(std::string source, const std::string& name) {
    playbook::Loaded loaded = workspace::loadPlaybook(std::move(source), name);
    // The config was laid out anew, so its line numbers would mean nothing to the client.
    std::vector<std::string> errors;
    for (const document::Finding& finding : loaded.findings) {
        if (finding.severity == document::Severity::Error) {
            errors.push_back(fmt::format("config{}: {}", printable(finding.pointer), finding.message()));
        }
    }
    if (!errors.empty()) {
        return tl::unexpected(
            refusal(faults::invalidPlaybook, Problem{.cause = joined(errors, "\n")}, findingsObject(loaded)));
    }
    return loaded;
}

std::string findingsObject(const playbook::Loaded& loaded) {
    return workspace::lintJson({loaded});
}

} // namespace gb::api
