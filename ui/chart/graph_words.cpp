#include "ui/chart/graph_words.h"

#include "core/base/strings.h"
#include "core/playbook/refactor/tree.h"
#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

using document::Node;
using playbook::childrenOf;
using playbook::memberOf;
using playbook::textOf;
using Kind = charts::Graph::Edge::Kind;

QString ruleText(const Node& rule) {
    return QStringList{toQt(textOf(rule, "left")), toQt(textOf(rule, "operator")), toQt(textOf(rule, "right"))}.join(
        u' ');
}

/// Its description, or else the rule itself without the prefixes that every name has.
QString briefRule(const Node& rule) {
    if (const std::string_view description = textOf(rule, "description"); !description.empty()) {
        return toQt(description);
    }
    QString text = ruleText(rule);
    return text == u"_price > 0" ? GraphWords::tr("always") : text.remove("ind.").remove("var.").remove(".value");
}

const Node* firstRule(const Node& group) {
    for (const Node& term : childrenOf(group, "rules")) {
        if (const Node* rule = term.find("rules") != nullptr ? firstRule(term) : &term) {
            return rule;
        }
    }
    return nullptr;
}

void listRules(const Node& group, const QString& indent, QStringList& lines) {
    const std::span<const Node> terms = childrenOf(group, "rules");
    if (terms.size() > 1) {
        lines << indent + (sameIgnoringCase(textOf(group, "type"), "OR") ? GraphWords::tr("Any of:")
                                                                         : GraphWords::tr("All of:"));
    }
    for (const Node& term : terms) {
        if (term.find("rules") != nullptr) {
            listRules(term, indent + "    ", lines);
        } else {
            const QString description = toQt(textOf(term, "description"));
            lines << indent + "• " +
                         (description.isEmpty() ? ruleText(term)
                                                : GraphWords::tr("%1 (%2)").arg(description, ruleText(term)));
        }
    }
}

/// Its orders, such as "close" and "BUY limit".
QStringList ordersOf(const Node& transition) {
    QStringList orders;
    for (const Node& action : childrenOf(transition, "actions")) {
        if (const Node* open = memberOf(action, "open_trade")) {
            const QString side =
                sameIgnoringCase(textOf(*open, "direction"), "SELL") ? GraphWords::tr("SELL") : GraphWords::tr("BUY");
            orders << (memberOf(*open, "limit") != nullptr  ? GraphWords::tr("%1 limit").arg(side)
                       : memberOf(*open, "stop") != nullptr ? GraphWords::tr("%1 stop").arg(side)
                                                            : side);
        } else if (textOf(action, "close_trade") == "true") {
            orders << GraphWords::tr("close");
        }
    }
    return orders;
}

} // namespace

QString GraphWords::phaseDetail(const Node& phase, bool isStart) {
    QStringList parts;
    if (isStart) {
        parts << tr("start");
    }
    QStringList timeframes;
    for (const Node& timeframe : childrenOf(phase, "evaluate_on")) {
        timeframes << toQt(timeframe.text);
    }
    if (timeframes.removeDuplicates(); !timeframes.isEmpty()) {
        parts << timeframes.join(", ");
    }
    for (const Node& rule : childrenOf(phase, "position_management")) {
        for (const auto& [key, word] :
             {std::pair{"modify_sl", tr("stop")}, std::pair{"modify_tp", tr("target")},
              std::pair{"trail_sl", tr("trail")}, std::pair{"partial_close", tr("partial")}}) {
            if (memberOf(rule, key) != nullptr && !parts.contains(word)) {
                parts << word;
            }
        }
    }
    if (!childrenOf(phase, "hold_rules").empty()) {
        parts << tr("hold");
    }
    return parts.join(" · ");
}

QString GraphWords::edgeLabel(const Node& edge, Kind kind) {
    if (kind == Kind::TradeClosed) {
        return tr("trade closed");
    }
    if (kind == Kind::Timeout) {
        return tr("after %1 × %2").arg(toQt(textOf(edge, "bars")), toQt(textOf(edge, "timeframe")));
    }
    const QStringList orders = ordersOf(edge);
    const Node* conditions = edge.find("conditions");
    const Node* rule = conditions != nullptr ? firstRule(*conditions) : nullptr;
    const QString when = rule != nullptr ? briefRule(*rule) : tr("no rules yet");
    if (orders == QStringList{tr("close")}) {
        return tr("close: %1").arg(when);
    }
    return orders.isEmpty() ? when : orders.join(", ");
}

QString GraphWords::edgeTip(const Node& edge, Kind kind) {
    if (kind == Kind::TradeClosed) {
        return tr("When the trade has closed.");
    }
    if (kind == Kind::Timeout) {
        return tr("Timeout, after %1 bars of %2.").arg(toQt(textOf(edge, "bars")), toQt(textOf(edge, "timeframe")));
    }
    QStringList lines;
    if (const Node* conditions = edge.find("conditions")) {
        listRules(*conditions, {}, lines);
    }
    if (lines.isEmpty()) {
        lines << tr("It has no rules, so it never fires.");
    }
    QStringList actions = ordersOf(edge);
    for (const Node& action : childrenOf(edge, "actions")) {
        if (memberOf(action, "set_var") != nullptr) {
            actions << tr("set %1").arg(toQt(textOf(action, "set_var")));
        }
    }
    if (!actions.isEmpty()) {
        lines << tr("Then: %1").arg(actions.join(", "));
    }
    return lines.join(u'\n');
}

} // namespace gb::ui
