#include "ui/shell/preferences.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSettings>

namespace gb::ui {
namespace {
constexpr QLatin1String formatKey("format");
constexpr QLatin1String themeKey("theme");
} // namespace

Preferences::Preferences(const QString& workspaceFolder)
    : folder_(workspaceFolder.toStdString()), path_(QDir(workspaceFolder).filePath(QStringLiteral("window.ini"))) {
    const QSettings file(path_, QSettings::IniFormat);
    const QStringList keys = file.allKeys();
    const int format = file.value(formatKey).toInt();
    if (format > formatVersion) {
        refusal_ = tr("%1 is from a newer Glassbox, so it is left as it is and settings are not saved. Update "
                      "Glassbox, or choose another folder with --workspace.")
                       .arg(path_);
    } else if (file.status() != QSettings::NoError || (format < 1 && !keys.empty())) {
        refusal_ = tr("%1 cannot be read as a settings file, so it is left as it is and settings are not saved. "
                      "Delete it to start afresh.")
                       .arg(path_);
    } else {
        for (const QString& key : keys) {
            values_.insert(key, file.value(key));
        }
    }
}

bool Preferences::save() const {
    if (!refusal_.isEmpty()) {
        return true;
    }
    QSettings file(path_, QSettings::IniFormat);
    file.clear();
    for (auto entry = values_.begin(); entry != values_.end(); ++entry) {
        file.setValue(entry.key(), entry.value());
    }
    file.setValue(formatKey, formatVersion);
    file.sync();
    return file.status() == QSettings::NoError;
}

void Preferences::setValue(const QString& key, const QVariant& value) {
    if (value.isValid()) {
        values_.insert(group_ + key, value);
    } else {
        values_.remove(group_ + key);
    }
}

void Preferences::within(const QString& group, const std::function<void()>& use) {
    const QScopedValueRollback outer(group_, group_ + group + u'/');
    use();
}

Theme Preferences::theme() const {
    return value(themeKey).toString() == u"light" ? Theme::Light : Theme::Dark;
}

void Preferences::setTheme(Theme theme) {
    setValue(themeKey, QLatin1String(theme == Theme::Light ? "light" : "dark"));
    applyTheme(theme);
    emit themeChanged();
}

} // namespace gb::ui
