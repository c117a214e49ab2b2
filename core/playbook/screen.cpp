#include "core/playbook/screen.h"

namespace gb::playbook {
namespace {

using expr::Comparison;
using Sieve = Screen::Sieve;

bool movesWithBase(const expr::Node& node, Timeframe base) {
    return node.op == expr::Op::Series && node.timeframe == base;
}

/// A base column, or a value that only a slower bar's close or a transition can change.
bool canFollow(const Formula& side, Timeframe base) {
    return movesWithBase(side.root(), base) || std::ranges::none_of(side.nodes(), [&](const expr::Node& node) {
               return node.op == expr::Op::Fact || node.op == expr::Op::Clock || node.op == expr::Op::Weekday ||
                      (node.readsColumn() && node.timeframe == base);
           });
}

std::optional<Sieve> sieveOf(const Playbook& playbook, const Term& term, Timeframe base) {
    if (term.kind == Term::Kind::Rule) {
        const Rule& rule = playbook.rules[term.rule];
        const bool followed = canFollow(rule.left, base) && canFollow(rule.right, base);
        return followed ? std::optional(Sieve{term.kind, &rule}) : std::nullopt;
    }
    Sieve sieve{term.kind};
    for (const Term& each : term.terms) {
        if (auto part = sieveOf(playbook, each, base)) {
            sieve.parts.push_back(std::move(*part));
        } else if (term.kind == Term::Kind::Any) {
            return std::nullopt;
        }
    }
    return sieve.parts.empty() ? std::nullopt : std::optional(std::move(sieve));
}

/// A side's value at each of the coming openings.
struct Track {
    const double* values;
    std::size_t stride;

    [[nodiscard]] double at(std::size_t opening) const { return values[opening * stride]; }
};

template <typename Passes>
std::size_t firstWhere(Track left, Track right, std::size_t from, std::size_t to, Passes passes) {
    while (from < to && !passes(left.at(from), right.at(from))) {
        ++from;
    }
    return from;
}

/// Each test passes wherever `expr::compare` does, and is cheaper. None passes without a value.
std::size_t firstPassing(Track left, Comparison comparison, Track right, std::size_t from, std::size_t to) {
    switch (comparison) {
    case Comparison::Less: return firstWhere(left, right, from, to, std::less());
    case Comparison::Greater: return firstWhere(left, right, from, to, std::greater());
    case Comparison::AtMost: return firstWhere(left, right, from, to, [](double a, double b) { return atMost(a, b); });
    case Comparison::AtLeast:
        return firstWhere(left, right, from, to, [](double a, double b) { return atLeast(a, b); });
    case Comparison::Equal:
        return firstWhere(left, right, from, to, [](double a, double b) { return nearlyEqual(a, b); });
    case Comparison::NotEqual: break;
    }
    return firstWhere(left, right, from, to, [](double a, double b) { return a < b || a > b; });
}

/// Finds the first opening in [from, to) at which a sieve may hold, or `to`.
class Search {
public:
    Search(const expr::Scope& scope, Timeframe base) : scope_(scope), base_(base) {}

    [[nodiscard]] std::size_t first(const Sieve& sieve, std::size_t from, std::size_t to) const {
        if (sieve.kind == Term::Kind::Rule) {
            return first(*sieve.rule, from, to);
        }
        if (sieve.kind == Term::Kind::Any) {
            for (const Sieve& part : sieve.parts) {
                to = first(part, from, to);
            }
            return to;
        }
        // Each part in turn moves the candidate on, until all have agreed on one.
        for (std::size_t part = 0, agreed = 0; agreed < sieve.parts.size() && from < to;) {
            const std::size_t found = first(sieve.parts[part], from, to);
            agreed = found == from ? agreed + 1 : 1;
            from = found;
            part = part + 1 == sieve.parts.size() ? 0 : part + 1;
        }
        return from;
    }

private:
    [[nodiscard]] std::size_t first(const Rule& rule, std::size_t from, std::size_t to) const {
        while (true) {
            from = first(rule, rule.comparison, 0, from, to);
            if (!rule.crosses) {
                return from;
            }
            const Comparison before = rule.comparison == Comparison::Greater ? Comparison::AtMost : Comparison::AtLeast;
            const std::size_t found = first(rule, before, 1, from, to);
            if (found == from) {
                return from;
            }
            from = found;
        }
    }

    [[nodiscard]] std::size_t first(const Rule& rule, Comparison comparison, int earlier, std::size_t from,
                                    std::size_t to) const {
        double stillLeft = 0;
        double stillRight = 0;
        const auto left = track(rule.left, earlier, stillLeft);
        const auto right = track(rule.right, earlier, stillRight);
        return left && right ? firstPassing(*left, comparison, *right, from, to) : from;
    }

    /// Nothing if the column does not yet reach back far enough.
    [[nodiscard]] std::optional<Track> track(const Formula& side, int earlier, double& still) const {
        const expr::Node& node = side.root();
        if (!movesWithBase(node, base_)) {
            still = side.evaluate(scope_, earlier);
            return Track{&still, 0};
        }
        const std::int32_t atNextOpening = scope_.closedBars[indexOf(base_)] - node.barsBack - earlier;
        return atNextOpening < 0 ? std::nullopt
                                 : std::optional(Track{scope_.columns[node.slot]->data() + atNextOpening, 1});
    }

    const expr::Scope& scope_;
    Timeframe base_;
};

} // namespace

Screen::Screen(const Playbook& playbook, const Phase& phase, Timeframe base) : base_(base) {
    if (phase.timeout && phase.timeout->timeframe == base) {
        return;
    }
    if (!phase.evaluateOn.contains(base)) {
        whileFlat_ = inPosition_ = Sieve{};
        return;
    }
    Term anything{Term::Kind::Any};
    const auto sieve = [&] { return anything.terms.empty() ? Sieve{} : sieveOf(playbook, anything, base); };
    for (const Transition& transition : phase.transitions) {
        anything.terms.push_back(static_cast<const Term&>(transition.condition));
    }
    whileFlat_ = sieve();
    for (const ManagementRule& rule : phase.management) {
        anything.terms.push_back(static_cast<const Term&>(rule.when));
    }
    // The report counts how often each hold rule is true.
    inPosition_ = phase.holdRules.empty() ? sieve() : std::nullopt;
}

std::size_t Screen::quietOpenings(const expr::Scope& scope, std::size_t most, bool inPosition) const {
    const std::optional<Sieve>& sieve = inPosition ? inPosition_ : whileFlat_;
    return sieve ? Search(scope, base_).first(*sieve, 0, most) : 0;
}

} // namespace gb::playbook
