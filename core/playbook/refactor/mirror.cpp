#include "core/playbook/refactor/mirror.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/playbook/lint/checks.h"
#include "core/playbook/refactor/phases.h"
#include "core/playbook/refactor/reflection.h"
#include "core/playbook/refactor/tree.h"

namespace gb::playbook {
namespace {

using document::Node;

std::vector<std::size_t> targetsOf(const Phase& phase) {
    std::vector<std::size_t> targets;
    std::ranges::transform(phase.transitions, std::back_inserter(targets), &Transition::to);
    if (phase.timeout) {
        targets.push_back(phase.timeout->to);
    }
    if (phase.onTradeClosed) {
        targets.push_back(*phase.onTradeClosed);
    }
    return targets;
}

std::set<engine::Side> sidesOf(const Playbook& playbook) {
    std::set<engine::Side> sides;
    forEachAction<actions::OpenTrade>(playbook, [&sides](const auto& open) { sides.insert(open.side); });
    return sides;
}

/// True if that changed it.
bool rewrite(Node& node, const std::string& text) {
    if (node.text == text) {
        return false;
    }
    const std::optional<double> number = node.is(Node::Kind::String) ? std::nullopt : parseNumber(text);
    node.kind = number ? Node::Kind::Number : Node::Kind::String;
    node.number = number.value_or(0);
    node.text = text;
    return true;
}

class Mirror {
public:
    explicit Mirror(const Playbook& playbook) : playbook_(playbook), reflection_(playbook) {
        for (const Rule& rule : playbook.rules) {
            rules_[rule.left.span.begin] = &rule;
        }
        indexFormulas();
    }

    /// Every transition that has a side, from the start up to the first such on each way.
    void forkEverywhere() {
        std::vector<std::size_t> open{playbook_.initialPhase};
        shared_.insert(playbook_.initialPhase);
        for (std::size_t next = 0; next < open.size(); ++next) {
            for (const Transition& transition : playbook_.phases[open[next]].transitions) {
                if (!hasSide(transition) && shared_.insert(transition.to).second) {
                    open.push_back(transition.to);
                }
            }
        }
        for (const std::size_t phase : open) {
            for (const Transition& transition : playbook_.phases[phase].transitions) {
                if (transition.entry() != nullptr || !shared_.contains(transition.to)) {
                    forks_.emplace_back(phase, &transition);
                }
            }
        }
    }

    void forkAt(std::string_view pointer) {
        for (std::size_t phase = 0; phase < playbook_.phases.size(); ++phase) {
            for (const Transition& transition : playbook_.phases[phase].transitions) {
                if (pointerTo(transition) == pointer) {
                    forks_.emplace_back(phase, &transition);
                    shared_ = {phase};
                    shareWhatLeadsTo(phase);
                }
            }
        }
    }

    Result<MirrorDraft> draft() {
        if (forks_.empty()) {
            return fail(Text::tr("No rule or order here has a long or a short side."),
                        Text::tr("Build one side first, and then mirror it."));
        }
        for (const auto& [phase, transition] : forks_) {
            nameCopiesFrom(transition->to);
        }
        const Node& root = playbook_.document->root();
        document::JsonEdit edit(playbook_.document->source());
        for (const auto& [phase, transition] : forks_) {
            const std::string list = phasePointer(playbook_.phases[phase].name) + "/transitions";
            if (draft_.pointer.empty()) {
                draft_.pointer = document::childPointer(list, edit.find(list)->children.size());
            }
            edit.insert(list + "/-", turned(*document::findNode(root, pointerTo(*transition))));
            if (const Phase& target = playbook_.phases[transition->to];
                transition->entry() != nullptr && shared_.contains(transition->to)) {
                doubt(Text::tr("Both sides now hold their trade in {0}: check its rules.", inQuotes(target.name)));
            }
        }
        for (const auto& [phase, name] : copies_) {
            edit.insert(phasePointer(name), turned(membersOf(root, "phases")[phase]));
            if (!playbook_.phases[phase].description.empty()) {
                edit.set(phasePointer(name) + "/description",
                         document::jsonString(Text::tr("The mirror of {0}.", playbook_.phases[phase].name)));
            }
        }
        declareTwins(edit);
        return edit.result().map([this](std::string text) {
            draft_.text = std::move(text);
            return draft_;
        });
    }

private:
    struct Place {
        const Formula* formula = nullptr;
        Symmetry wanted;
    };

    void indexFormulas() {
        const auto note = [this](const Formula& formula, Symmetry wanted) {
            formulas_[formula.span.begin] = {&formula, wanted};
        };
        const auto noteAny = [&note](const std::optional<Formula>& formula, Symmetry wanted) {
            if (formula) {
                note(*formula, wanted);
            }
        };
        forEachAction<actions::SetVariable>(
            playbook_, [&](const auto& set) { note(set.value, reflection_.twins()[set.variable].symmetry); });
        forEachAction<actions::OpenTrade>(playbook_, [&](const auto& open) {
            for (const auto* level : {&open.price, &open.stop, &open.target}) {
                noteAny(*level, Symmetry::price());
            }
            noteAny(open.lot, {});
            noteAny(open.riskPercent, {});
        });
        for (const Phase& phase : playbook_.phases) {
            for (const ManagementRule& rule : phase.management) {
                if (const auto* stop = std::get_if<actions::ModifyStop>(&rule.action)) {
                    note(stop->level, Symmetry::price());
                } else if (const auto* target = std::get_if<actions::ModifyTarget>(&rule.action)) {
                    note(target->level, Symmetry::price());
                } else if (const auto* trail = std::get_if<actions::TrailStop>(&rule.action)) {
                    note(trail->distance, {});
                    noteAny(trail->step, {});
                }
            }
        }
    }

    [[nodiscard]] std::string pointerTo(const Transition& transition) const {
        return playbook_.document->pointerTo(transition.span);
    }

    [[nodiscard]] bool hasSide(const Transition& transition) const {
        for (std::size_t index = transition.condition.firstRule; index < transition.condition.endRule; ++index) {
            const Rule& rule = playbook_.rules[index];
            if (const Reflection::Test test = reflection_.of(rule); test.left != rule.left.text() ||
                                                                    test.comparison != rule.operatorName() ||
                                                                    test.right != rule.right.text()) {
                return true;
            }
        }
        return transition.entry() != nullptr;
    }

    /// The phases on a shortest way from the start.
    void shareWhatLeadsTo(std::size_t fork) {
        std::map<std::size_t, std::size_t> cameFrom{{playbook_.initialPhase, noPhase}};
        std::vector<std::size_t> open{playbook_.initialPhase};
        for (std::size_t next = 0; next < open.size(); ++next) {
            for (const std::size_t target : targetsOf(playbook_.phases[open[next]])) {
                if (cameFrom.emplace(target, open[next]).second) {
                    open.push_back(target);
                }
            }
        }
        shared_.insert(playbook_.initialPhase);
        for (auto step = cameFrom.find(fork); step != cameFrom.end(); step = cameFrom.find(step->second)) {
            shared_.insert(step->first);
            const auto leadsOneWay = [&](const Transition& each) { return each.to == step->first && hasSide(each); };
            if (step->second != noPhase &&
                std::ranges::any_of(playbook_.phases[step->second].transitions, leadsOneWay)) {
                doubt(Text::tr("The way into {0} has a side and was not mirrored: check that it suits both.",
                               inQuotes(playbook_.phases[step->first].name)));
            }
        }
    }

    void nameCopiesFrom(std::size_t phase) {
        if (shared_.contains(phase) || copies_.contains(phase)) {
            return;
        }
        const std::string& name = playbook_.phases[phase].name;
        std::string wanted = oppositeWords(name);
        if (wanted == name) {
            wanted += sidesOf(playbook_) == std::set{engine::Side::Sell} ? "_long" : "_short";
        }
        const Node* phases = playbook_.document->root().find("phases");
        std::string free = freeKey(phases, wanted);
        while (std::ranges::any_of(copies_, [&free](const auto& copy) { return copy.second == free; })) {
            free += "_2";
            free = freeKey(phases, free);
        }
        copies_[phase] = free;
        for (const std::size_t target : targetsOf(playbook_.phases[phase])) {
            nameCopiesFrom(target);
        }
    }

    std::string turned(Node node) {
        turn(node);
        return document::writeJson(node);
    }

    void turn(Node& node) {
        const Node* left = node.find("left");
        if (const auto rule = left != nullptr ? rules_.find(left->span.begin) : rules_.end(); rule != rules_.end()) {
            turnRule(node, *rule->second);
        } else if (const auto place = formulas_.find(node.span.begin); place != formulas_.end()) {
            const Reflection::Value value = reflection_.of(*place->second.formula, place->second.wanted);
            rewrite(node, value.text);
            noteReads(*place->second.formula);
            doubtUnless(value.sure, value.text);
        } else if (node.is(Node::Kind::String)) {
            turnWord(node);
        } else {
            for (Node& child : node.children) {
                turn(child);
            }
        }
    }

    void turnRule(Node& node, const Rule& rule) {
        const Reflection::Test test = reflection_.of(rule);
        bool changed = false;
        for (Node& member : node.children) {
            if (member.key == "left" || member.key == "operator" || member.key == "right") {
                changed = rewrite(member, member.key == "left"    ? test.left
                                          : member.key == "right" ? test.right
                                                                  : test.comparison) ||
                          changed;
            }
        }
        // It would describe the other side.
        std::erase_if(node.children, [changed](const Node& member) { return changed && member.key == "description"; });
        noteReads(rule.left);
        noteReads(rule.right);
        doubtUnless(test.sure, test.left + ' ' + test.comparison + ' ' + test.right);
    }

    void turnWord(Node& node) {
        if (node.key == "to") {
            const auto phase = std::ranges::find(playbook_.phases, node.text, &Phase::name);
            const auto copy = copies_.find(static_cast<std::size_t>(phase - playbook_.phases.begin()));
            node.text = copy != copies_.end() ? copy->second : node.text;
        } else if (node.key == "set_var") {
            if (const std::size_t variable = variableNamed(node.text); variable < playbook_.variables.size()) {
                set_.insert(variable);
                node.text = reflection_.twins()[variable].name;
            }
        } else if (node.key == "direction" || node.key == "name" || node.key == "log") {
            node.text = oppositeWords(node.text);
        }
    }

    [[nodiscard]] std::size_t variableNamed(std::string_view name) const {
        return static_cast<std::size_t>(std::ranges::find(playbook_.variables, name, &Variable::name) -
                                        playbook_.variables.begin());
    }

    void noteReads(const Formula& formula) {
        for (const expr::Node& node : formula.nodes()) {
            if (node.op == expr::Op::Variable) {
                read_.insert(static_cast<std::size_t>(node.slot));
            }
        }
    }

    void declareTwins(document::JsonEdit& edit) {
        const std::vector<Reflection::Twin>& twins = reflection_.twins();
        for (std::size_t variable = initialTargetVariable + 1; variable < twins.size(); ++variable) {
            const Reflection::Twin& twin = twins[variable];
            const std::size_t declared = variableNamed(twin.name);
            if (declared == twins.size() && (set_.contains(variable) || read_.contains(variable))) {
                const std::string own = document::childPointer("/variables", playbook_.variables[variable].name);
                edit.set(document::childPointer("/variables", twin.name), edit.sourceOf(own));
            }
            const bool hasOwnValue = declared == variable ? !twin.isSet || !twin.symmetry.turns
                                                          : declared < twins.size() && twins[declared].isSet;
            if (read_.contains(variable) && !set_.contains(variable) && !hasOwnValue) {
                doubt(Text::tr("The new side reads {0} but does not set it: check its value.", inQuotes(twin.name)));
            }
        }
    }

    void doubtUnless(bool sure, const std::string& text) {
        if (!sure) {
            doubt(Text::tr("{0} may not be the true opposite: check it.", inQuotes(text)));
        }
    }

    void doubt(std::string sentence) {
        if (std::ranges::find(draft_.doubts, sentence) == draft_.doubts.end()) {
            draft_.doubts.push_back(std::move(sentence));
        }
    }

    const Playbook& playbook_;
    Reflection reflection_;
    std::map<std::size_t, const Rule*> rules_; ///< These two by where their text begins.
    std::map<std::size_t, Place> formulas_;
    std::set<std::size_t> shared_;
    std::vector<std::pair<std::size_t, const Transition*>> forks_; ///< What to copy out of the shared phases.
    std::map<std::size_t, std::string> copies_;                    ///< The name of each phase's copy.
    std::set<std::size_t> set_;                                    ///< The variables that the copied part sets,
    std::set<std::size_t> read_;                                   ///< and those that it reads.
    MirrorDraft draft_;
};

} // namespace

Result<MirrorDraft> mirrored(const Playbook& playbook, std::string_view transition) {
    Mirror mirror(playbook);
    if (!transition.empty()) {
        mirror.forkAt(transition);
    } else if (sidesOf(playbook).size() > 1) {
        return fail(Text::tr("This playbook already buys and sells."),
                    Text::tr("Use Mirror from here on the transition at which one side begins."));
    } else {
        mirror.forkEverywhere();
    }
    return mirror.draft();
}

} // namespace gb::playbook
