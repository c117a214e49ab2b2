#pragma once

#include "ui/theme/theme.h"

#include <QObject>
#include <QVariant>

namespace gb::ui {

/// The window's settings: `window.ini` in the workspace folder, read once at the start and written by `save`.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    explicit Preferences(const QString& workspaceFolder);

    /// UTF-8, as the workspace's use cases take it.
    [[nodiscard]] const std::string& workspaceFolder() const { return folder_; }
    [[nodiscard]] const QString& path() const { return path_; }
    /// Why the file is neither used nor overwritten; empty when all is well.
    [[nodiscard]] const QString& refusal() const { return refusal_; }
    /// False when the file could not be written.
    [[nodiscard]] bool save() const;

    [[nodiscard]] QVariant value(const QString& key) const { return values_.value(group_ + key); }
    /// An invalid value removes the key.
    void setValue(const QString& key, const QVariant& value);

    /// While `use` runs, every key lies under `group`, so that two views can each keep settings of the same kind.
    void within(const QString& group, const std::function<void()>& use);

    [[nodiscard]] Theme theme() const;
    /// Applies it too.
    void setTheme(Theme theme);

signals:
    void themeChanged();

private:
    std::string folder_;
    QString path_;
    QString refusal_;
    QString group_;
    QVariantMap values_;
};

} // namespace gb::ui
