#pragma once

#include "app/cli/commands.h"
#include "core/base/strings.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

/// The kinds and the groups of flags that several commands share.
namespace gb::cli {

/// Takes one value each time that it is given, so that it cannot swallow a file name after it.
inline CLI::Option* addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                                  const std::string& help) {
    return command.add_option(name, values, help)->allow_extra_args(false);
}

/// CLI11's own reading would take 010 for eight, and accept "nan".
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, const std::string& help) {
    const auto read = [&target, name](const std::string& text) {
        const auto number = parseNumber(text);
        if (!number || (std::is_integral_v<Number> && !isSmallWhole(*number))) {
            throw CLI::ValidationError(name,
                                       std::is_integral_v<Number>
                                           ? Text::tr("{0} is not a whole number of points.", inQuotes(text))
                                           : Text::tr("{0} is not a number with a decimal point.", inQuotes(text)));
        }
        target = static_cast<Number>(*number);
    };
    return command.add_option_function<std::string>(name, read, help)
        ->type_name(std::is_integral_v<Number> ? "POINTS" : "N");
}

template <typename Target>
CLI::Option* addCount(CLI::App& command, const std::string& name, Target& target, int least, const std::string& help) {
    const auto read = [&target, name, least](const std::string& text) {
        const auto number = parseNumber(text);
        if (!number || !isSmallWhole(*number) || *number < least) {
            throw CLI::ValidationError(
                name, Text::tr("{0} is not a whole number from {1} to a billion.", inQuotes(text), least));
        }
        target = static_cast<int>(*number);
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

/// How price files are read.
void addReadingFlags(CLI::App& command, DataFlags& flags);
/// The same, and which files.
void addDataFlags(CLI::App& command, DataFlags& flags);
/// The data, the period, the account and the costs.
void addRunFlags(CLI::App& command, Flags& all);
void addLossFlags(CLI::App& command, RunFlags& flags);
/// Gives `--calendar`.
CLI::Option* addRulesFlags(CLI::App& command, RulesFlags& flags);
void addOutputFlags(CLI::App& command, OutputFlags& flags);

} // namespace gb::cli
