#include "core/workspace/examples.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/importers/text_file.h"
#include "core/workspace/rulebooks.h"

#include <QDir>

namespace gb::workspace {
namespace {

constexpr std::string_view firstExample = "trend-pullback";

std::vector<Example> readExamples() {
    std::vector<Example> all;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        const std::string path = file.filePath().toStdString();
        document::Document document(importers::readTextFile(path, document::mostBytes).value());
        document::Findings findings;
        document::readJson(document, findings);
        const auto text = [&](std::string_view key) { return document.root().find(key)->text; };
        all.push_back({text("id"), text("name"), text("description"), path});
    }
    std::ranges::stable_partition(all, [](const Example& example) { return example.id == firstExample; });
    return all;
}

std::vector<Example> readExampleRulebooks() {
    std::vector<Example> all;
    for (const QFileInfo& file : QDir(":/rulebooks").entryInfoList(QDir::Files, QDir::Name)) {
        const std::string path = file.filePath().toStdString();
        all.push_back({file.baseName().toStdString(), rulebook::titleOf(*openRulebook(path).value().asRead),
                       Text::tr("A rulebook: it trades by itself, or gates a playbook."), path});
    }
    return all;
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> all = readExamples();
    return all;
}

const std::vector<Example>& exampleRulebooks() {
    static const std::vector<Example> all = readExampleRulebooks();
    return all;
}

} // namespace gb::workspace
