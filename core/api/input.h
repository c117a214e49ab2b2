#pragma once

#include "core/api/exchange.h"
#include "core/document/fields.h"
#include "core/playbook/load.h"
#include "core/workspace/backtest.h"

/// Reading what a request says. A reader collects the mistakes, and `mistakes` gives them all as one refusal.
namespace gb::api {

/// A JSON object. An empty body counts as one with no members.
class Body {
public:
    explicit Body(const Request& request);
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;
    ~Body() = default;

    [[nodiscard]] const document::Node& root() const { return document_.root(); }
    document::Fields fields() { return {root(), findings_}; }
    /// Any other key is a mistake.
    document::Fields fields(const std::vector<std::string>& keys) { return fieldsOf(root(), keys); }
    document::Fields fieldsOf(const document::Node& object, const std::vector<std::string>& keys);
    /// A date or a time, UTC unless it says otherwise.
    std::optional<UtcSeconds> instant(const document::Fields& fields, std::string_view key);
    /// The data and the settings of a backtest. `object` may also have `otherKeys`.
    workspace::BacktestRequest run(const document::Node& object, const std::string& folder,
                                   std::vector<std::string> otherKeys = {});
    void requireOneOf(const std::vector<std::string>& keys);
    void complain(const document::Node& about, std::string cause, std::string remedy);

    [[nodiscard]] std::optional<Response> mistakes() const;

private:
    void readData(const document::Fields& fields, workspace::DataRequest& data);
    void readSettings(const document::Fields& fields, sim::Settings& settings);

    document::Document document_;
    document::Findings findings_;
    std::optional<Response> unreadable_;
};

class Query {
public:
    explicit Query(const Request& request) : request_(request) {}

    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    std::optional<std::int64_t> whole(const std::string& name, std::int64_t lowest, std::int64_t highest);
    std::optional<UtcSeconds> instant(const std::string& name);
    std::optional<std::size_t> choice(const std::string& name, const std::vector<std::string>& choices);

    [[nodiscard]] const std::optional<Response>& mistakes() const { return mistake_; }

private:
    void complain(const std::string& name, std::string remedy);

    const Request& request_;
    std::optional<Response> mistake_;
};

/// The refusal has lint's `findings`.
Checked<playbook::Loaded> lintedPlaybook(std::string source, const std::string& name = {});
/// `{"findings": […]}`, as `lint --json` has them.
std::string findingsObject(const playbook::Loaded& loaded);

} // namespace gb::api
