#include "ui/window/language_menu.h"

#include "core/workspace/language.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QTranslator>

namespace gb::ui {
namespace {

constexpr QLatin1String languageKey("language");

struct LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

/// In the language just chosen, which may be the only one that the user reads.
QString restartSentence(const Preferences& preferences) {
    const char* sentence = QT_TRANSLATE_NOOP("LanguageMenu", "The language changes when you next start Glassbox.");
    QTranslator chosen;
    const bool translated =
        chosen.load(":/translations/glassbox_" + workspace::firstKnownLanguage(wishedLanguages(preferences)));
    return translated ? chosen.translate("LanguageMenu", sentence) : QString::fromUtf8(sentence);
}

} // namespace

QStringList wishedLanguages(const Preferences& preferences) {
    return QStringList(preferences.value(languageKey).toString()) + QLocale::system().uiLanguages();
}

QMenu* makeLanguageMenu(QWidget& window, Preferences& preferences, const std::function<void(const QString&)>& tell) {
    auto* menu = new QMenu(LanguageMenu::tr("Language"), &window);
    menu->setObjectName(QStringLiteral("languageMenu"));
    auto* choices = new QActionGroup(menu);
    const auto offer = [&](const QString& code, const QString& name) {
        QAction* choice = choices->addAction(menu->addAction(name));
        choice->setCheckable(true);
        choice->setChecked(preferences.value(languageKey).toString() == code);
        QObject::connect(choice, &QAction::triggered, menu, [&preferences, code, tell] {
            preferences.setValue(languageKey, code.isEmpty() ? QVariant() : code);
            tell(restartSentence(preferences));
        });
    };
    offer({}, LanguageMenu::tr("As the system's"));
    for (const workspace::Language& language : workspace::languages) {
        offer(QLatin1String(language.code), toQt(language.name));
    }
    return menu;
}

} // namespace gb::ui
