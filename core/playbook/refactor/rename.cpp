#include "core/playbook/refactor/rename.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/expr/lexer.h"
#include "core/playbook/refactor/replacements.h"
#include "core/playbook/refactor/tree.h"

namespace gb::playbook {
namespace {

using document::Node;
using document::Span;

struct Declaration {
    std::string_view name;
    Span span;
};

std::vector<Declaration> declarationsOf(const Node& root, NameKind kind) {
    std::vector<Declaration> found;
    if (kind == NameKind::Indicator) {
        for (const Node& indicator : childrenOf(root, "indicators")) {
            if (const Node* id = indicator.find("id"); id != nullptr && id->is(Node::Kind::String)) {
                found.push_back({id->text, id->span});
            }
        }
    } else {
        for (const Node& member : membersOf(root, kind == NameKind::Phase ? "phases" : "variables")) {
            found.push_back({member.key, member.keySpan});
        }
    }
    return found;
}

bool isWordByte(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

Result<void> checkNames(const std::vector<Declaration>& declared, NameKind kind, std::string_view from,
                        std::string_view to) {
    const auto uses = [&declared](std::string_view name) {
        return std::ranges::count(declared, name, &Declaration::name);
    };
    for (const std::string_view name : {from, to}) {
        if (kind == NameKind::Variable && (name == "initial_sl" || name == "initial_tp")) {
            return fail(Text::tr("{0} is a variable that open_trade sets, and its name is fixed.", inQuotes(name)),
                        Text::tr("Use a variable of another name."));
        }
    }
    if (uses(from) == 0) {
        return fail(Text::tr("Nothing of this kind is named {0}.", inQuotes(from)), Text::tr("Declare it first."));
    }
    if (uses(from) > 1) {
        return fail(Text::tr("{0} is declared twice, so a reference could mean either.", inQuotes(from)),
                    Text::tr("Remove or rename one of them in the source."));
    }
    if (to.empty()) {
        return fail(Text::tr("The new name is empty."), Text::tr("Type a name."));
    }
    if (kind == NameKind::Phase && (trimmed(to) != to || printable(to) != to)) {
        return fail(Text::tr("{0} has a control character, or a space at one end.", inQuotes(to)),
                    Text::tr("Remove it."));
    }
    if (kind != NameKind::Phase && !std::ranges::all_of(to, isWordByte)) {
        return fail(Text::tr("{0} cannot be written in an expression.", inQuotes(to)),
                    Text::tr("Use only letters, digits and underscores."));
    }
    if (uses(to) > 0) {
        return fail(Text::tr("The name {0} is taken.", inQuotes(to)), Text::tr("Choose another."));
    }
    return {};
}

/// Where an expression names the variable or indicator, in bytes of its text.
std::vector<Span> mentions(std::string_view expression, NameKind kind, std::string_view name,
                           const expr::Vocabulary& vocabulary) {
    std::vector<Span> found;
    for (expr::Token token = expr::tokenAt(expression, 0, vocabulary); token.kind != expr::Token::Kind::End;
         token = expr::tokenAt(expression, token.end(), vocabulary)) {
        const std::string_view family = token.text.substr(0, token.text.find('.') + 1);
        const std::string_view path = token.text.substr(family.size());
        if (kind == NameKind::Variable
                ? family == "var." && path == name
                : (family == "ind." || family == "prev.") && path.substr(0, path.rfind('.')) == name) {
            found.push_back({token.begin + family.size(), token.begin + family.size() + name.size()});
        }
    }
    return found;
}

void followInPhases(const document::Document& document, NameKind kind, std::string_view from, std::string_view to,
                    Replacements& changes) {
    expr::Vocabulary vocabulary;
    for (const Declaration& indicator : declarationsOf(document.root(), NameKind::Indicator)) {
        vocabulary.indicators.push_back({std::string(indicator.name)});
    }
    for (const Node& phase : membersOf(document.root(), "phases")) {
        forEachValue(phase, [&](const Node& node) {
            if (isExpression(node)) {
                for (const Span mention : mentions(node.text, kind, from, vocabulary)) {
                    changes.add(document.within(node.span, mention), std::string(to));
                }
            } else if (kind == NameKind::Variable && node.key == "set_var" && node.is(Node::Kind::String) &&
                       node.text == from) {
                changes.add(node.span, document::jsonString(to));
            }
        });
    }
}

void followPhase(const Node& root, std::string_view from, std::string_view to, Replacements& changes) {
    const auto follow = [&](const Node* reference) {
        if (reference != nullptr && reference->is(Node::Kind::String) && reference->text == from) {
            changes.add(reference->span, document::jsonString(to));
        }
    };
    follow(root.find("initial_phase"));
    for (const Node& phase : membersOf(root, "phases")) {
        for (const Node* exit : exitsOf(phase)) {
            follow(exit->find("to"));
        }
    }
    if (const Node* positions = savedPositions(root); positions != nullptr && positions->find(from) != nullptr) {
        changes.add(positions->find(from)->keySpan, document::jsonString(to));
    }
}

} // namespace

Result<std::string> renamed(const std::string& source, NameKind kind, std::string_view from, std::string_view to) {
    document::JsonEdit edit(source);
    if (from == to || !edit.result()) {
        return edit.result();
    }
    if (const auto checked = checkNames(declarationsOf(edit.document().root(), kind), kind, from, to); !checked) {
        return fail(checked.error());
    }
    if (kind == NameKind::Phase) {
        edit.remove(document::childPointer(positionsPointer, to)); // Left behind by a phase that is gone.
        const Node& root = edit.document().root();
        if (from == initialPhaseName(root) && memberOf(root, "initial_phase") == nullptr) {
            // It was the start only by its name.
            const auto beforePhases = static_cast<std::size_t>(root.find("phases") - root.children.data());
            edit.remove("/initial_phase").insert("/initial_phase", document::jsonString(from), beforePhases);
        }
    }
    return edit.result().map([&](const std::string& text) {
        const Node& root = edit.document().root();
        const std::vector<Declaration> declared = declarationsOf(root, kind);
        Replacements changes;
        changes.add(std::ranges::find(declared, from, &Declaration::name)->span, document::jsonString(to));
        if (kind == NameKind::Phase) {
            followPhase(root, from, to, changes);
        } else {
            followInPhases(edit.document(), kind, from, to, changes);
        }
        return changes.appliedTo(text);
    });
}

} // namespace gb::playbook
