#include "core/workspace/design/drafts.h"

#include "core/base/text.h"
#include "core/workspace/exports.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace gb::workspace {
namespace {

Result<Draft> readDraft(const QFileInfo& info) {
    QFile file(info.filePath());
    const QJsonObject json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    const std::string path = info.filePath().toStdString();
    const int format = json["format"].toInt();
    if (format > DraftStore::formatVersion) {
        return fail({.file = path,
                     .cause = Text::tr("This draft is from a newer Glassbox, so it is left as it is."),
                     .remedy = Text::tr("Update Glassbox to go on with it.")});
    }
    if (format < 1 || !json["text"].isString()) {
        return fail({.file = path,
                     .cause = Text::tr("This draft cannot be read, so it is left as it is."),
                     .remedy = Text::tr("Take what you need from it with a text editor, and delete it.")});
    }
    const auto text = [&json](const char* key) { return json[key].toString().toStdString(); };
    return Draft{.id = info.completeBaseName().toStdString(),
                 .key = json["entry"].toInteger(),
                 .linkedPath = text("file"),
                 .name = text("name"),
                 .base = text("base"),
                 .text = text("text"),
                 .editedAtMilliseconds = json["edited_at_ms"].toInteger()};
}

} // namespace

std::string newDraftId() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

DraftStore::DraftStore(const std::string& workspaceFolder) : folder_(workspaceFolder + "/drafts") {}

DraftStore::~DraftStore() = default;

std::string DraftStore::pathOf(const std::string& id) const {
    return folder_ + '/' + id + ".json";
}

bool DraftStore::lock(const std::string& id) {
    if (locks_.contains(id)) {
        return true;
    }
    auto lock = std::make_unique<QLockFile>(QString::fromStdString(pathOf(id) + ".lock"));
    lock->setStaleLockTime(0); // However old it is, it holds while its process lives.
    // A disk too full for a lock must not hide the draft.
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError) {
        return false;
    }
    locks_[id] = std::move(lock);
    return true;
}

DraftStore::Claimed DraftStore::claim() {
    Claimed claimed;
    for (const QFileInfo& file : QDir(QString::fromStdString(folder_)).entryInfoList({"*.json"}, QDir::Files)) {
        const std::string id = file.completeBaseName().toStdString();
        if (locks_.contains(id) || !lock(id) || !QFileInfo::exists(file.filePath())) {
            continue;
        }
        if (auto draft = readDraft(file)) {
            claimed.drafts.push_back(std::move(*draft));
        } else {
            claimed.refused.push_back(std::move(draft.error()));
        }
    }
    return claimed;
}

Result<void> DraftStore::write(const Draft& draft) {
    QDir().mkpath(QString::fromStdString(folder_));
    lock(draft.id);
    const QJsonObject json{{"format", formatVersion},
                           {"entry", static_cast<qint64>(draft.key)},
                           {"file", QString::fromStdString(draft.linkedPath)},
                           {"name", QString::fromStdString(draft.name)},
                           {"base", QString::fromStdString(draft.base)},
                           {"text", QString::fromStdString(draft.text)},
                           {"edited_at_ms", static_cast<qint64>(draft.editedAtMilliseconds)}};
    return saveFile(pathOf(draft.id), QJsonDocument(json).toJson().toStdString());
}

void DraftStore::remove(const std::string& id) {
    QFile::remove(QString::fromStdString(pathOf(id)));
    locks_.erase(id);
}

} // namespace gb::workspace
