#include "app/cli/options.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/examples.h"
#include "core/workspace/loss_limits.h"

namespace gb::cli {
namespace {

template <typename Number>
std::optional<Problem> readBySymbol(std::string_view flag, const std::vector<std::string>& typed,
                                    workspace::BySymbol<Number>& settings) {
    for (const std::string& each : typed) {
        const std::size_t sign = each.find('=');
        const auto number = parseNumber(std::string_view(each).substr(sign == std::string::npos ? 0 : sign + 1));
        if (!number || (std::is_integral_v<Number> && !isSmallWhole(*number))) {
            return Problem{.cause = Text::tr("{0} cannot be {1}.", flag, inQuotes(each)),
                           .remedy = Text::tr("Give a plain number, or SYMBOL=number.")};
        }
        settings[sign == std::string::npos ? "" : each.substr(0, sign)] = static_cast<Number>(*number);
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> readInstant(std::string_view flag, const std::string& typed,
                                   std::optional<UtcSeconds>& instant) {
    if (typed.empty()) {
        return std::nullopt;
    }
    const auto parsed = workspace::parseInstant(typed);
    if (!parsed) {
        return Problem{.file = std::string(flag), .cause = parsed.error().cause, .remedy = parsed.error().remedy};
    }
    instant = *parsed;
    return std::nullopt;
}

Result<workspace::DataRequest> dataRequest(const DataFlags& flags) {
    workspace::DataRequest request{
        .demo = flags.demo,
        .symbol = flags.symbol,
        .zone = flags.zone,
        .reading = {flags.columns, flags.dateOrder, flags.stamps, flags.times, flags.badRows},
        .workspace = flags.workspace};
    std::ranges::transform(flags.files, std::back_inserter(request.files), workspace::parseDataFile);
    std::ranges::transform(flags.rateFiles, std::back_inserter(request.rateFiles), workspace::parseDataFile);
    for (const auto& problem : {readBySymbol("--digits", flags.digits, request.digits),
                                readBySymbol("--contract-size", flags.contractSizes, request.contractSize)}) {
        if (problem) {
            return fail(*problem);
        }
    }
    return request;
}

Result<sim::Settings> runSettings(const RunFlags& flags) {
    sim::Settings settings{
        .costs = {flags.spread, flags.minSpread, flags.slippage, flags.commission, flags.swapLong, flags.swapShort},
        .quoteRate = flags.quoteRate};
    engine::AccountSettings& account = settings.account;
    account.balance = flags.balance ? roundCents(100 * *flags.balance) : account.balance;
    account.currency = flags.currency.empty() ? account.currency : uppered(flags.currency);
    account.leverage = flags.leverage.value_or(account.leverage);
    account.drawdownPause = !flags.noDrawdownPause;
    for (const auto& problem :
         {readInstant("--from", flags.from, settings.from), readInstant("--to", flags.to, settings.to)}) {
        if (problem) {
            return fail(*problem);
        }
    }
    for (std::size_t index = 0; index < flags.losses.size(); ++index) {
        const std::string& typed = flags.losses.at(index);
        const auto setting = static_cast<workspace::LossSetting>(index);
        if (const auto read = typed.empty() ? Result<void>() : workspace::readLossSetting(setting, typed, settings);
            !read) {
            return fail(
                {.file = workspace::lossFlags.at(index), .cause = read.error().cause, .remedy = read.error().remedy});
        }
    }
    return settings;
}

std::optional<workspace::RulesRequest> rulesRequest(const RulesFlags& flags) {
    if (flags.path.empty()) {
        return std::nullopt;
    }
    const auto& examples = workspace::exampleRulebooks();
    const auto example = std::ranges::find(examples, flags.path, &workspace::Example::id);
    return workspace::RulesRequest{.path = example == examples.end() ? flags.path : example->path,
                                   .calendarPath = flags.calendar,
                                   .calendarZone = flags.calendarZone};
}

Result<std::string> examplePath(const std::string& id) {
    std::vector<std::string> ids;
    for (const workspace::Example& example : workspace::examples()) {
        if (example.id == id) {
            return example.path;
        }
        ids.push_back(example.id);
    }
    return fail(Text::tr("There is no example {0}.", inQuotes(id)), suggestion(id, ids));
}

} // namespace gb::cli
