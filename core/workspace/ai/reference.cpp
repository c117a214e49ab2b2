#include "core/workspace/ai/reference.h"

#include "core/base/strings.h"
#include "core/expr/compiler.h"
#include "core/playbook/assist/meanings.h"
#include "core/playbook/assist/shape.h"
#include "core/playbook/reading.h"

#include <fmt/core.h>

namespace gb::workspace {
namespace {

namespace assist = playbook::assist;

/// Each kind of object is described once, under the key that first holds it.
class FormatWriter {
public:
    std::string write() {
        std::string text = "# The format\n\nA key marked * is required.\n";
        objects_ = {{&assist::playbookShape(), "playbook"}};
        // NOLINTNEXTLINE(modernize-loop-convert): describing one object adds those inside it.
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            text += "\n## <" + objects_[index].second + ">\n\n";
            for (const assist::Key& key : objects_[index].first->keys) {
                text += fmt::format("- `{}`{} ({}): {}\n", key.name, key.required ? "*" : "",
                                    typeOf(*key.shape, std::string(key.name)), key.meaning());
            }
        }
        return text;
    }

private:
    std::string typeOf(const assist::Shape& shape, const std::string& key) {
        using assist::Holds;
        switch (shape.holds) {
        case Holds::Text: return "text";
        case Holds::Number: return "number";
        case Holds::Flag: return "true or false";
        case Holds::Choice: return joined(shape.choices, " | ");
        case Holds::Timeframe: return joined(timeframeNames(), " | ");
        case Holds::Indicator: return "a name from the catalog";
        case Holds::Phase: return "a phase's name";
        case Holds::Variable: return "a variable's name";
        case Holds::Expression: return "expression";
        case Holds::Params: return "object of parameters";
        case Holds::List: return "list of " + typeOf(*shape.item, key + " item");
        case Holds::Named: return "object of names, each to " + typeOf(*shape.item, key + " item");
        case Holds::Object: return shape.isComputed() ? R"({"expr": expression})" : '<' + nameFor(shape, key) + '>';
        default: return "anything";
        }
    }

    std::string nameFor(const assist::Shape& shape, const std::string& key) {
        const auto known = std::ranges::find(objects_, &shape, &Described::first);
        return known != objects_.end() ? known->second : objects_.emplace_back(&shape, key).second;
    }

    using Described = std::pair<const assist::Shape*, std::string>;
    std::vector<Described> objects_;
};

std::string expressionReference() {
    std::string text =
        "# Expressions\n\nAn expression is a string with + - * /, brackets, numbers, true, false, 'texts' "
        "and these names. After an ind., prev. or bar. value, [n] reads it n bars earlier.\n\n";
    const auto add = [&text](std::string_view spelling, std::string_view word) {
        text += fmt::format("- `{}`: {}\n", spelling, assist::meaningOf(word));
    };
    add("ind.<id>.<output>", "ind.");
    add("prev.<id>.<output>", "prev.");
    add("bar.<timeframe>." + joined({expr::barFields.begin(), expr::barFields.end()}, "|"), "bar.");
    add("var.<name>", "var.");
    for (const std::string_view fact : expr::factNames) {
        add(fact, fact);
    }
    for (const auto& constant : playbook::riskConstants({})) {
        add(constant.first, "risk.");
    }
    for (const auto& [name, operation, example] : expr::functions) {
        add(example, name);
    }
    return text;
}

std::string catalogReference() {
    std::string text = "# The indicator catalog\n\nThere are no others.\n";
    for (const indicators::IndicatorSpec* spec : indicators::catalog()) {
        text += fmt::format("\n## {}\n\n{}\n\n", spec->name, spec->summary);
        for (const indicators::ParamSpec& param : spec->params) {
            text +=
                fmt::format("- param `{}` = {}. {}\n", param.name, assist::defaultOf(param), assist::meaningOf(param));
        }
        for (const indicators::OutputSpec& output : spec->outputs) {
            text += fmt::format("- output `{}`. {}\n", output.name,
                                output.name == "value" ? "" : assist::meaningOf(*spec, output));
        }
    }
    return text;
}

} // namespace

std::string playbookReference() {
    return FormatWriter().write() + '\n' + expressionReference() + '\n' + catalogReference();
}

} // namespace gb::workspace
