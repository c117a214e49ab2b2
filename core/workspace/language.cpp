#include "core/workspace/language.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace gb::workspace {
namespace {

/// lupdate's parser files some calls under their class with or without its namespaces, or under the class twice.
class Catalog final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        QString found = QTranslator::translate(context, source, comment, count);
        if (!found.isEmpty()) {
            return found;
        }
        const QByteArray whole(context);
        const QByteArray own = whole.mid(whole.lastIndexOf(':') + 1);
        const std::array<QByteArray, 4> others{own, "gb::ui::" + own, own + "::" + own, "gb::" + own + "::" + own};
        for (const QByteArray& other : others) {
            found = found.isEmpty() ? QTranslator::translate(other.constData(), source, comment, count) : found;
        }
        return found;
    }
};

void installCatalog(const QString& name, const QString& folder) {
    auto* catalog = new Catalog(QCoreApplication::instance());
    if (catalog->load(name, folder)) {
        QCoreApplication::installTranslator(catalog);
    }
}

} // namespace

QString firstKnownLanguage(const QStringList& wishes) {
    for (const QString& wish : wishes) {
        const QLocale wished(wish);
        for (const Language& language : languages) {
            const QLocale known{QLatin1String(language.code)};
            if (!wish.isEmpty() && wished.language() == known.language() && wished.script() == known.script()) {
                return QLatin1String(language.code);
            }
        }
    }
    return QLatin1String(languages.front().code);
}

void useLanguage(const QStringList& wishes) {
    // Qt has just taken the system's locale for C, whose decimal comma would reach the libraries that write our files.
    std::ignore = std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no thread has started yet.
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = firstKnownLanguage(QStringList(qEnvironmentVariable("GLASSBOX_LANGUAGE")) + wishes);
    if (code == QLatin1String(languages.front().code)) {
        Text::setTranslator(nullptr);
        return;
    }
    installCatalog("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalog("qtbase_" + code, QCoreApplication::applicationDirPath() + "/translations");
    installCatalog("glassbox_" + code, QStringLiteral(":/translations"));
    Text::setTranslator([](const char* source) { return QCoreApplication::translate("Text", source).toStdString(); });
}

} // namespace gb::workspace
