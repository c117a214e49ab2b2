#include "core/playbook/load.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/playbook/lint/lint.h"
#include "core/playbook/reading.h"

namespace gb::playbook {
namespace {

using document::Fields;
using document::Node;

void readHeader(const Fields& root, Reading& reading) {
    Playbook& playbook = reading.playbook;
    std::ignore = root.choice("$schema", {"playbook-v1"}, Fields::Required);
    playbook.id = root.text("id", Fields::Required).value_or("");
    playbook.name = root.text("name", Fields::Required).value_or("");
    playbook.description = root.text("description").value_or("");
    playbook.autonomy =
        static_cast<Autonomy>(root.choice("autonomy", {"signal_only", "semi_auto", "full_auto"}).value_or(0));
    for (const Node& symbol : root.children("symbols", Node::Kind::Array)) {
        if (document::expectKind(symbol, Node::Kind::String, reading.findings)) {
            playbook.symbols.push_back(symbol.text);
        }
    }
    if (playbook.symbols.empty()) {
        playbook.symbols = {"XAUUSD"};
    }
}

void readPlaybook(const Node& node, Reading& reading) {
    const Fields root(node, reading.findings);
    if (!node.is(Node::Kind::Object)) {
        return;
    }
    root.allowOnly({"$schema", "id", "name", "description", "symbols", "autonomy", "indicators", "variables", "phases",
                    "initial_phase", "risk", "ui"});
    readHeader(root, reading);
    readRisk(root, reading);
    readIndicators(root, reading);
    readVariables(root, reading);
    readPhases(root, reading);
    if (const Node* initial = root.get("initial_phase")) {
        reading.playbook.initialPhase = reading.phaseNamed(*initial);
    } else if (const auto idle = std::ranges::find(reading.phaseNames, "idle"); idle != reading.phaseNames.end()) {
        reading.playbook.initialPhase = static_cast<std::size_t>(idle - reading.phaseNames.begin());
    } else if (!reading.phaseNames.empty()) {
        reading.findings.error(codes::unknownPhase, node.find("phases")->anchor(),
                               Text::tr(R"(There is no phase "idle" to start in.)"),
                               Text::tr(R"(Name the first phase in "initial_phase".)"));
    }
}

} // namespace

Loaded load(std::string json, const std::string& file, const expr::ZoneLookup& findZone) {
    const auto document = std::make_shared<document::Document>(std::move(json));
    const auto playbook = std::make_shared<Playbook>(Playbook{.document = document, .file = file});
    document::Findings findings;
    const bool parses = document::readJson(*document, findings);
    if (parses) {
        Reading reading{.playbook = *playbook, .findings = findings, .vocabulary = {.findZone = findZone}};
        readPlaybook(document->root(), reading);
        lint(*playbook, findings);
    }
    return {document, findings.placed(*document), findings.hasErrors() ? nullptr : playbook,
            parses ? playbook : nullptr};
}

} // namespace gb::playbook
