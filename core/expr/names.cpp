#include "core/expr/names.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::expr {
namespace {

using Resolved = tl::expected<Node, Mistake>;

/// A piece of a name, with its place in the expression.
struct Part {
    std::string_view text;
    std::size_t begin = 0;

    [[nodiscard]] Part first(std::size_t count) const { return {text.substr(0, count), begin}; }
    [[nodiscard]] Part after(std::size_t count) const {
        const std::size_t skipped = std::min(count, text.size());
        return {text.substr(skipped), begin + skipped};
    }
};

Resolved unknown(const Part& part, std::string cause, const std::vector<std::string>& known,
                 const std::string& otherwise = {}) {
    const auto nearest = nearestName(part.text, known);
    return tl::make_unexpected(
        Mistake{Mistake::Kind::UnknownReference, part.begin, part.begin + part.text.size(), std::move(cause),
                nearest || otherwise.empty() ? suggestion(part.text, known) : otherwise, nearest});
}

Node seriesNode(const ColumnSource& source, int barsBack, Tables& tables) {
    return {.op = Op::Series, .timeframe = source.timeframe, .slot = tables.column(source), .barsBack = barsBack};
}

Resolved indicatorField(const Part& path, int barsBack, const Vocabulary& vocabulary, Tables& tables) {
    const Part id = path.first(path.text.rfind('.'));
    const Part field = path.after(id.text.size() + 1);
    const auto indicator = std::ranges::find(vocabulary.indicators, id.text, &Vocabulary::Indicator::id);
    std::vector<std::string> known;
    if (indicator == vocabulary.indicators.end()) {
        std::ranges::transform(vocabulary.indicators, std::back_inserter(known), &Vocabulary::Indicator::id);
        return unknown(id, Text::tr("No indicator has the id {0}.", inQuotes(id.text)), known,
                       known.empty() ? Text::tr(R"(Add it to "indicators".)") : "");
    }
    if (indicator->fields.empty()) {
        return seriesNode(
            {static_cast<std::size_t>(indicator - vocabulary.indicators.begin()), 0, indicator->timeframe}, barsBack,
            tables);
    }
    for (const auto& [name, output] : indicator->fields) {
        if (name == field.text) {
            return seriesNode(
                {static_cast<std::size_t>(indicator - vocabulary.indicators.begin()), output, indicator->timeframe},
                barsBack, tables);
        }
        known.push_back(name);
    }
    if (field.text.empty()) {
        return tl::make_unexpected(Mistake{Mistake::Kind::UnknownReference, path.begin, path.begin + path.text.size(),
                                           Text::tr("{0} needs one of its outputs after a dot.", inQuotes(id.text)),
                                           suggestion({}, known)});
    }
    return unknown(field, Text::tr("{0} has no output {1}.", inQuotes(id.text), inQuotes(field.text)), known);
}

Resolved barField(const Part& path, Tables& tables) {
    const Part name = path.first(path.text.find('.'));
    const Part field = path.after(name.text.size() + 1);
    const auto timeframe = parseTimeframe(name.text);
    if (!timeframe) {
        return unknown(name, Text::tr("{0} is not a timeframe.", inQuotes(name.text)), {},
                       Text::tr("Write it like bar.h4.close, with one of: {0}.", joined(timeframeNames())));
    }
    const auto found = std::ranges::find(barFields, field.text);
    if (found == barFields.end()) {
        return unknown(field, Text::tr("A bar has no {0}.", inQuotes(field.text)),
                       {barFields.begin(), barFields.end()});
    }
    return seriesNode({std::nullopt, static_cast<std::size_t>(found - barFields.begin()), *timeframe}, 0, tables);
}

Resolved variable(const Part& name, const Vocabulary& vocabulary) {
    const auto found = std::ranges::find(vocabulary.variables, name.text, &Vocabulary::Variable::name);
    if (found != vocabulary.variables.end()) {
        return Node{.op = Op::Variable,
                    .type = found->type,
                    .slot = static_cast<std::int32_t>(found - vocabulary.variables.begin())};
    }
    std::vector<std::string> known;
    std::ranges::transform(vocabulary.variables, std::back_inserter(known), &Vocabulary::Variable::name);
    return unknown(name, Text::tr("There is no variable {0}.", inQuotes(name.text)), known,
                   Text::tr(R"(Declare it in "variables".)"));
}

Resolved unknownName(const Part& name, const Vocabulary& vocabulary) {
    std::vector<std::string> known(factNames.begin(), factNames.end());
    for (const auto& constant : vocabulary.constants) {
        known.push_back(constant.first);
    }
    const std::string cause = Text::tr("{0} is not a known name.", inQuotes(name.text));
    const std::string family(name.text.substr(0, name.text.find('.') + 1));
    if (family == "trade." || family == "risk." || family == "account.") {
        std::erase_if(known, [&](const std::string& each) { return !each.starts_with(family); });
        return unknown(name, cause, known);
    }
    // A name may only lack its prefix.
    for (const Vocabulary::Variable& each : vocabulary.variables) {
        if (each.name == name.text) {
            return tl::make_unexpected(
                Mistake{Mistake::Kind::UnknownReference, name.begin, name.begin + name.text.size(), cause,
                        Text::tr("Did you mean {0}?", inQuotes("var." + each.name)), "var." + each.name});
        }
        known.push_back("var." + each.name);
    }
    for (const Vocabulary::Indicator& indicator : vocabulary.indicators) {
        for (const auto& field : indicator.fields) {
            const std::string path = indicator.id + "." + field.first;
            if (name.text == path || name.text == indicator.id) {
                return tl::make_unexpected(
                    Mistake{Mistake::Kind::UnknownReference, name.begin, name.begin + name.text.size(), cause,
                            Text::tr("Did you mean {0}?", inQuotes("ind." + path)), "ind." + path});
            }
            known.push_back("ind." + path);
        }
    }
    return unknown(
        name, cause, known,
        Text::tr("Names start with ind., prev., bar., var., trade., account., risk. or _; a text needs 'quotes'."));
}

} // namespace

std::int32_t Tables::column(const ColumnSource& source) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(columns, source) - columns.begin());
    if (slot == columns.size()) {
        columns.push_back(source);
    }
    return static_cast<std::int32_t>(slot);
}

double Tables::text(std::string_view value) {
    return texts.emplace(value, static_cast<double>(texts.size())).first->second;
}

Resolved resolveName(std::string_view name, std::size_t begin, const Vocabulary& vocabulary, Tables& tables) {
    const Part whole{name, begin};
    const std::string_view family = name.substr(0, name.find('.') + 1);
    const Part path = whole.after(family.size());
    if (family == "ind." || family == "prev.") {
        return indicatorField(path, family == "prev." ? 1 : 0, vocabulary, tables);
    }
    if (family == "bar.") {
        return barField(path, tables);
    }
    if (family == "var.") {
        return variable(path, vocabulary);
    }
    if (const auto fact = std::ranges::find(factNames, name); fact != factNames.end()) {
        return Node{.op = Op::Fact, .fact = static_cast<Fact>(fact - factNames.begin())};
    }
    if (const auto constant = vocabulary.constants.find(name); constant != vocabulary.constants.end()) {
        return Node{.constant = constant->second};
    }
    if (sameIgnoringCase(name, "true") || sameIgnoringCase(name, "false")) {
        return Node{.constant = sameIgnoringCase(name, "true") ? 1.0 : 0.0};
    }
    return unknownName(whole, vocabulary);
}

} // namespace gb::expr
