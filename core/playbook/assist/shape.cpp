#include "core/playbook/assist/shape.h"

#include "core/base/text.h"
#include "core/document/pointer.h"
#include "core/playbook/assist/meanings.h"
#include "core/playbook/reading.h"

namespace gb::playbook::assist {
namespace {

Shape choice(std::vector<std::string> choices) {
    return {.holds = Holds::Choice, .choices = std::move(choices)};
}

Shape listOf(const Shape* item, Holds holds = Holds::List) {
    return {.holds = holds, .item = item};
}

std::string spelt(double number) {
    return fmt::format("{}", number);
}

const Shape unknown;
const Shape text{Holds::Text};
const Shape number{Holds::Number};
const Shape flag{Holds::Flag};
const Shape expression{Holds::Expression};
const Shape params{Holds::Params};
const Shape phaseName{Holds::Phase};
const Shape variableName{Holds::Variable};
const Shape indicatorName{Holds::Indicator};
const Shape timeframe{Holds::Timeframe};
const Shape version = choice({"playbook-v1"});
const Shape autonomy = choice({"signal_only", "semi_auto", "full_auto"});
const Shape variableType = choice({"float", "int", "bool", "string"});
const Shape junction = choice({"AND", "OR"});
const Shape comparison = choice(operatorNames());
const Shape direction = choice({"BUY", "SELL"});

const Shape computed{
    Holds::Object,
    {
        {"expr", &expression, Text::trLater("Value"), Text::trLater("The expression that gives the value."), {}, true},
    }};

extern const Shape term; // A group holds terms, and a term may be a group.
const Shape terms = listOf(&term);
const Key junctionKey{"type", &junction, Text::trLater("Join"),
                      Text::trLater("Whether all of the rules must hold, or any one."), "AND"};
const Key rulesKey{"rules", &terms, Text::trLater("Rules"),
                   Text::trLater("Rules and further groups. A group without any is false.")};
const Shape condition{Holds::Object, {junctionKey, rulesKey}};
const Shape term{
    Holds::Object,
    {
        {"left", &expression, Text::trLater("Left side"), Text::trLater("The expression that is compared."), {}, true},
        {"operator",
         &comparison,
         Text::trLater("Operator"),
         Text::trLater("How the two sides are compared."),
         {},
         true},
        {"right",
         &expression,
         Text::trLater("Right side"),
         Text::trLater("The expression that it is compared with."),
         {},
         true},
        {"description", &text, Text::trLater("Description"),
         Text::trLater("What the rule means, for reports and for Why.")},
        junctionKey,
        rulesKey,
    }};

const Shape expiry{Holds::Object,
                   {
                       {"bars",
                        &number,
                        Text::trLater("Bars"),
                        Text::trLater("The order is cancelled after this many bars."),
                        {},
                        true},
                       {"timeframe",
                        &timeframe,
                        Text::trLater("Timeframe"),
                        Text::trLater("The timeframe whose bars are counted."),
                        {},
                        true},
                   }};

const Shape order{
    Holds::Object,
    {
        {"direction", &direction, Text::trLater("Direction"), Text::trLater("Whether to buy or to sell."), {}, true},
        {"limit", &computed, Text::trLater("Price"), Text::trLater("Makes it a limit order at this price.")},
        {"stop", &computed, Text::trLater("Price"), Text::trLater("Makes it a stop order at this price.")},
        {"sl", &computed, Text::trLater("Stop"),
         Text::trLater("The stop's price, not its distance. It is stored as var.initial_sl.")},
        {"tp", &computed, Text::trLater("Target"),
         Text::trLater("The target's price, not its distance. It is stored as var.initial_tp.")},
        {"lot", &computed, Text::trLater("Lots"), Text::trLater("The size in lots, capped by risk.max_lot.")},
        {"risk_pct", &computed, Text::trLater("Risk %"),
         Text::trLater("The percentage of the balance that is lost at the stop. The size is capped by risk.max_lot.")},
        {"expires", &expiry, Text::trLater("Expires"), Text::trLater("When a pending order is given up.")},
    }};

const Shape action{
    Holds::Object,
    {
        {"open_trade", &order, Text::trLater("Open trade"),
         Text::trLater("Sends an order, if the risk limits allow it.")},
        {"close_trade", &flag, Text::trLater("Close trade"),
         Text::trLater("Closes the position, or cancels the order.")},
        {"set_var", &variableName, Text::trLater("Set variable"), Text::trLater("The variable to set.")},
        {"expr", &expression, Text::trLater("Value"), Text::trLater("The value that the variable gets."), {}, true},
        {"log", &text, Text::trLater("Log a note"), Text::trLater("A note, which Why shows.")},
    }};

const Shape actionList = listOf(&action);

const Shape transition{
    Holds::Object,
    {
        {"to", &phaseName, Text::trLater("Go to"), Text::trLater("The phase that follows."), {}, true},
        {"conditions", &condition, Text::trLater("When"), Text::trLater("What must hold for it to fire."), {}, true},
        {"actions", &actionList, Text::trLater("Then"), Text::trLater("What it does, in order.")},
        {"priority", &number, Text::trLater("Priority"),
         Text::trLater("The highest is tried first, and ties in their order."), "0"},
        {"emergency", &flag, Text::trLater("Emergency exit"), Text::trLater("Hold rules cannot block it."), "false"},
    }};

const Shape trail{
    Holds::Object,
    {
        {"distance",
         &computed,
         Text::trLater("Distance"),
         Text::trLater("How far behind the closing price the stop is kept."),
         {},
         true},
        {"step", &computed, Text::trLater("Step"), Text::trLater("The least by which the stop moves."), "0"},
    }};

const Shape partial{Holds::Object,
                    {
                        {"pct",
                         &number,
                         Text::trLater("Share %"),
                         Text::trLater("The percentage of the open lots to close."),
                         {},
                         true},
                    }};

const Shape managementRule{
    Holds::Object,
    {
        {"name", &text, Text::trLater("Name"), Text::trLater("Its name in reports."), {}, true},
        {"when", &condition, Text::trLater("When"), Text::trLater("What must hold for it to act."), {}, true},
        {"once", &flag, Text::trLater("Only once"),
         Text::trLater("It acts once until the phase next moves; otherwise it repeats."), "false"},
        {"continuous", &flag, Text::trLater("Continuous"),
         Text::trLater("Changes nothing: any rule that is not once repeats.")},
        {"modify_sl", &computed, Text::trLater("Move the stop"),
         Text::trLater("The stop's new price, which may widen it.")},
        {"modify_tp", &computed, Text::trLater("Move the target"), Text::trLater("The target's new price.")},
        {"trail_sl", &trail, Text::trLater("Trail the stop"),
         Text::trLater("Keeps the stop behind the price, and only ever tightens it.")},
        {"partial_close", &partial, Text::trLater("Close a part"), Text::trLater("Closes a share of the position.")},
    }};

const Shape holdRule{
    Holds::Object,
    {
        {"name", &text, Text::trLater("Name"), Text::trLater("Phases that use one name share its streak."), {}, true},
        {"when",
         &condition,
         Text::trLater("When"),
         Text::trLater("While this holds, exits are put off. Stops and targets never are."),
         {},
         true},
        {"warn_after", &number, Text::trLater("Warn after"),
         Text::trLater("The report warns after this many blocked exits in a row."), spelt(HoldRule().warnAfter)},
        {"expire_after", &number, Text::trLater("Expire after"),
         Text::trLater("It stops blocking after this many in a row: twice the warning if left out, and never if 0.")},
    }};

const Shape timeout{
    Holds::Object,
    {
        {"bars", &number, Text::trLater("Bars"), Text::trLater("The phase is left after this many bars."), {}, true},
        {"timeframe",
         &timeframe,
         Text::trLater("Timeframe"),
         Text::trLater("The timeframe whose bars are counted."),
         {},
         true},
        {"to", &phaseName, Text::trLater("Go to"), Text::trLater("The phase that follows."), {}, true},
        {"close", &flag, Text::trLater("Position"),
         Text::trLater("Whether an open position is closed. If left out, it is, unless the next phase manages it.")},
    }};

const Shape destination{
    Holds::Object,
    {
        {"to", &phaseName, Text::trLater("Go to"), Text::trLater("The phase that follows."), {}, true},
    }};

const Shape timeframes = listOf(&timeframe);
const Shape transitions = listOf(&transition);
const Shape managementRules = listOf(&managementRule);
const Shape holdRules = listOf(&holdRule);

const Shape phase{
    Holds::Object,
    {
        {"description", &text, Text::trLater("Description"), Text::trLater("What the phase is for.")},
        {"evaluate_on", &timeframes, Text::trLater("Evaluate on"),
         Text::trLater("The timeframes whose closes evaluate the phase.")},
        {"transitions", &transitions, Text::trLater("Transitions"), Text::trLater("The ways out of the phase.")},
        {"timeout", &timeout, Text::trLater("Timeout"), Text::trLater("Leaves the phase after a number of bars.")},
        {"on_trade_closed", &destination, Text::trLater("When the trade closes"),
         Text::trLater("Where to go when the position or order ends, for any reason.")},
        {"position_management", &managementRules, Text::trLater("Management"),
         Text::trLater("Rules that move the stop or the target, or close a part.")},
        {"hold_rules", &holdRules, Text::trLater("Hold rules"), Text::trLater("Rules that can put off an exit.")},
    }};

const Shape indicator{
    Holds::Object,
    {
        {"id", &text, Text::trLater("Id"), Text::trLater("Expressions read it as ind.<id>.<output>."), {}, true},
        {"name", &indicatorName, Text::trLater("Indicator"), Text::trLater("Its name in the catalog."), {}, true},
        {"timeframe",
         &timeframe,
         Text::trLater("Timeframe"),
         Text::trLater("The bars that it is computed on."),
         {},
         true},
        {"params", &params, Text::trLater("Parameters"), Text::trLater("Any that is left out has its default.")},
    }};

const Shape variable{
    Holds::Object,
    {
        {"type", &variableType, Text::trLater("Type"), Text::trLater("An int truncates, and a bool is 0 or 1."),
         "float"},
        {"default", &unknown, Text::trLater("Starts at"), Text::trLater("Its value before anything sets it.")},
    }};

const engine::RiskLimits limits;

const Shape breaker{
    Holds::Object,
    {
        {"max_consecutive_losses", &number, Text::trLater("Losses in a row"),
         Text::trLater("Entries pause after this many; 0 is off."), spelt(limits.breaker.maxConsecutiveLosses)},
        {"max_errors", &number, Text::trLater("Errors in a row"),
         Text::trLater("Entries pause after this many refusals by the broker; 0 is off."),
         spelt(limits.breaker.maxErrors)},
        {"cooldown_minutes", &number, Text::trLater("Pause, minutes"),
         Text::trLater("How long the pause lasts; with 0 it does not end by itself."),
         spelt(limits.breaker.cooldownMinutes)},
    }};

const Shape risk{Holds::Object,
                 {
                     {"max_lot", &number, Text::trLater("Largest lot"),
                      Text::trLater("The default lot, and a cap on every order."), spelt(limits.maxLot)},
                     {"max_daily_trades", &number, Text::trLater("Trades a day"),
                      Text::trLater("The most entries in a day, over all symbols."), spelt(limits.maxDailyTrades)},
                     {"max_open_positions", &number, Text::trLater("Open positions"),
                      Text::trLater("The most at once, over all symbols."), spelt(limits.maxOpenPositions)},
                     {"max_drawdown_pct", &number, Text::trLater("Drawdown %"),
                      Text::trLater("Entries pause for good once equity is this far under its peak."),
                      spelt(limits.maxDrawdownPercent)},
                     {"circuit_breaker", &breaker, Text::trLater("Circuit breaker"),
                      Text::trLater("Pauses entries after a run of losses or errors.")},
                 }};

const Shape symbols = listOf(&text);
const Shape indicatorList = listOf(&indicator);
const Shape variables = listOf(&variable, Holds::Named);
const Shape phases = listOf(&phase, Holds::Named);

const Shape root{
    Holds::Object,
    {
        {"$schema", &version, Text::trLater("Format"), Text::trLater("The format and its version."), {}, true},
        {"id", &text, Text::trLater("Id"), Text::trLater("What identifies the playbook."), {}, true},
        {"name", &text, Text::trLater("Name"), Text::trLater("The playbook's title."), {}, true},
        {"description", &text, Text::trLater("Description"), Text::trLater("The idea behind it.")},
        {"symbols", &symbols, Text::trLater("Symbols"), Text::trLater("What it is written for."), "XAUUSD"},
        {"autonomy", &autonomy, Text::trLater("Autonomy"),
         Text::trLater("How its entries are taken when it is armed. A backtest takes every entry."), "signal_only"},
        {"indicators",
         &indicatorList,
         Text::trLater("Indicators"),
         Text::trLater("The indicators that its expressions read."),
         {},
         true},
        {"variables", &variables, Text::trLater("Variables"),
         Text::trLater("Values that are kept from one phase to the next.")},
        {"phases", &phases, Text::trLater("Phases"), Text::trLater("The states that it moves through."), {}, true},
        {"initial_phase", &phaseName, Text::trLater("Starts in"), Text::trLater("The first phase."), "idle"},
        {"risk", &risk, Text::trLater("Risk"), Text::trLater("Limits that every entry must pass.")},
        {"ui", &unknown, Text::trLater("Layout"), Text::trLater("Kept for editors; the engine ignores it.")},
    }};

} // namespace

std::string Key::meaning() const {
    return fallback.empty() ? Text::tr(help) : Text::tr("{0} Default: {1}.", Text::tr(help), fallback);
}

const Key* Shape::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key, &Key::name);
    return found != keys.end() ? &*found : nullptr;
}

const Shape& Shape::inner(std::string_view key) const {
    const Key* found = find(key);
    return found != nullptr ? *found->shape : item != nullptr ? *item : unknown;
}

const Shape& playbookShape() {
    return root;
}

const Shape& shapeAt(std::string_view pointer) {
    const Shape* shape = &root;
    for (const std::string& step : document::pointerSteps(pointer)) {
        shape = &shape->inner(step);
    }
    return *shape;
}

std::vector<Declared::Name> choicesOf(const Shape& shape, const Declared& declared) {
    if (shape.holds == Holds::Phase || shape.holds == Holds::Variable) {
        return shape.holds == Holds::Phase ? declared.phases : declared.variables;
    }
    std::vector<Declared::Name> choices;
    if (shape.holds == Holds::Indicator) {
        for (const indicators::IndicatorSpec* spec : indicators::catalog()) {
            choices.push_back({std::string(spec->name), Text::tr(spec->summary), spec});
        }
    }
    for (const std::string& name : shape.holds == Holds::Timeframe ? timeframeNames() : shape.choices) {
        choices.push_back({name, meaningOf(name)});
    }
    return choices;
}

} // namespace gb::playbook::assist
