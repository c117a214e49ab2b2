#include "core/workspace/design/editing.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/document/yaml_edit.h"
#include "core/importers/text_file.h"
#include "core/workspace/exports.h"
#include "core/workspace/rulebooks.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringEncoder>

namespace gb::workspace {
namespace {

std::string encodedLike(const std::string& path, const std::string& text) {
    QFile file(QString::fromStdString(path));
    const auto encoding = QStringConverter::encodingForData(file.open(QIODevice::ReadOnly) ? file.read(4) : "");
    if (!encoding) {
        return text;
    }
    QStringEncoder encoder(*encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

Result<Draft> draftOf(const std::string& folder, const LibraryEntry& entry) {
    return readVersion(folder, entry.key).map([&entry](const std::string& text) {
        return Draft{newDraftId(), entry.key, entry.linkedPath, entry.name, text, text};
    });
}

} // namespace

std::string idFor(const std::string& name) {
    static const QRegularExpression gap(QStringLiteral("[^\\p{L}\\p{N}]+"));
    return QString::fromStdString(name).toLower().split(gap, Qt::SkipEmptyParts).join(u'-').toStdString();
}

std::string blankPlaybook(const std::string& name) {
    return renamedPlaybook(R"({
  "$schema": "playbook-v1",
  "id": "",
  "name": "",
  "symbols": ["XAUUSD"],
  "indicators": [],
  "initial_phase": "idle",
  "phases": {
    "idle": {
      "evaluate_on": ["M15"],
      "transitions": []
    }
  }
}
)",
                           name);
}

std::string blankRulebook(const std::string& name) {
    return "meta:\n  description: " + document::jsonString(name) + '\n';
}

std::string renamedPlaybook(const std::string& text, const std::string& name) {
    if (isRulebookText(text)) {
        const auto rules = loadRulebook(text, {}).asRead;
        const std::string_view described = rules ? trimmed(rules->meta.description) : std::string_view();
        const std::string rest(described.substr(std::min(described.find('\n'), described.size())));
        return document::withYamlValue(text, "/meta/description", document::jsonString(name + rest)).value_or(text);
    }
    return document::JsonEdit(text)
        .set("/id", document::jsonString(idFor(name)))
        .set("/name", document::jsonString(name))
        .result()
        .value_or(text);
}

Result<std::string> readPlaybookText(const std::string& path) {
    return importers::readTextFile(path, document::mostBytes);
}

Result<std::optional<std::string>> readLinkedFile(const std::string& path) {
    if (!QFileInfo::exists(QString::fromStdString(path))) {
        return std::nullopt;
    }
    return readPlaybookText(path).map([](std::string text) { return std::optional(std::move(text)); });
}

Result<Draft> openEntry(const std::string& folder, LibraryKey key) {
    return listLibrary(folder).and_then([&](const std::vector<LibraryEntry>& library) {
        const auto entry = std::ranges::find(library, key, &LibraryEntry::key);
        return draftOf(folder, entry == library.end() ? LibraryEntry{.key = key} : *entry);
    });
}

Result<Draft> openFile(const std::string& folder, const std::string& path) {
    const auto text = readPlaybookText(path);
    if (!text) {
        return fail(text.error());
    }
    if (path.starts_with(':')) {
        return Draft{.id = newDraftId(), .base = *text, .text = *text};
    }
    const std::string fullPath = QFileInfo(QString::fromStdString(path)).canonicalFilePath().toStdString();
    // A file opens even when the library does not.
    for (const LibraryEntry& entry : listLibrary(folder).value_or(std::vector<LibraryEntry>())) {
        if (entry.linkedPath == fullPath) {
            return draftOf(folder, entry);
        }
    }
    return Draft{.id = newDraftId(), .linkedPath = fullPath, .base = *text, .text = *text};
}

Result<LibraryEntry> keepVersion(const std::string& folder, const Draft& draft, const std::string& text,
                                 const std::string& note) {
    const auto library = listLibrary(folder);
    if (!library) {
        return fail(library.error());
    }
    LibraryKey key = draft.key;
    if (std::ranges::count(*library, key, &LibraryEntry::key) == 0) {
        const bool hasPast = !draft.base.empty() && draft.base != text;
        auto entry = createLibraryEntry(folder, hasPast ? draft.base : text,
                                        hasPast ? Text::tr("As it was opened") : note, draft.linkedPath);
        if (!entry || !hasPast) {
            return entry;
        }
        key = entry->key;
    }
    return saveVersion(folder, key, text, note).map([](const SavedVersion& saved) { return saved.entry; });
}

Result<bool> writeLinkedFile(const Draft& draft) {
    const auto present = readLinkedFile(draft.linkedPath);
    if (!present) {
        return fail(present.error());
    }
    if (*present == draft.text) {
        return true;
    }
    if (*present && **present != draft.base) {
        return false;
    }
    return saveFile(draft.linkedPath, encodedLike(draft.linkedPath, draft.text)).map([] { return true; });
}

} // namespace gb::workspace
