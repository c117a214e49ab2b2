#pragma once

#include <QStringList>

#include <array>

namespace gb::workspace {

struct Language {
    const char* code;
    const char* name; ///< In itself, so that its speakers find it whichever is in use.
};

inline constexpr std::array<Language, 3> languages{{
    {"en", "English"},
    {"es", "Español (traducción automática)"},
    {"zh_CN", "简体中文（机器翻译）"},
}};

/// The code of the first wish that there is a language for, else English. A wish is a tag such as `es-MX`.
QString firstKnownLanguage(const QStringList& wishes);

/// From now on Qt's sentences and the core's are in the language of GLASSBOX_LANGUAGE, else of the first wish that can
/// be met. It lasts as long as the application object. Numbers are not affected.
void useLanguage(const QStringList& wishes = {});

} // namespace gb::workspace
