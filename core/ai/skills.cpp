#include "core/ai/skills.h"

#include "core/indicators/catalog.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace gb::ai {
namespace {

/// Every playbook needs it to size its stops.
constexpr std::string_view everPresentSkill = "ATR";

struct Keyword {
    QStringList words;
    std::string_view skill;
};

QByteArray skillPage(std::string_view name) {
    QFile file(QStringLiteral(":/skills/%1.md").arg(QUtf8StringView(name).toString()));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Digits and other scripts end a word, so that "EMA200" and "用RSI做" both name their indicator.
QStringList wordsOf(const QString& text) {
    static const QRegularExpression word(QStringLiteral(R"([\p{Latin}\p{M}]+|\d+|%)"));
    QStringList words;
    for (auto matches = word.globalMatch(text.toLower()); matches.hasNext();) {
        words.push_back(matches.next().captured());
    }
    return words;
}

/// An indicator's own name, and those on its page's "Keywords:" line. The longest come first.
std::vector<Keyword> readKeywords() {
    static const QRegularExpression line(QStringLiteral("^Keywords: (.+)$"), QRegularExpression::MultilineOption);
    std::vector<Keyword> keywords;
    for (const indicators::IndicatorSpec* indicator : indicators::catalog()) {
        QStringList phrases = line.match(QString::fromUtf8(skillPage(indicator->name))).captured(1).split(',');
        phrases.push_back(QUtf8StringView(indicator->name).toString());
        for (const QString& phrase : phrases) {
            if (const QStringList words = wordsOf(phrase); !words.isEmpty()) {
                keywords.push_back({words, indicator->name});
            }
        }
    }
    std::ranges::stable_sort(keywords, std::greater(), [](const Keyword& keyword) { return keyword.words.size(); });
    return keywords;
}

bool isWordOrPlural(const QString& written, const QString& word) {
    return written == word || (!word.endsWith('s') && written == word + 's');
}

} // namespace

std::vector<std::string> skillsForDescription(std::string_view description) {
    static const std::vector<Keyword> keywords = readKeywords();
    const QStringList words = wordsOf(QUtf8StringView(description).toString());
    std::vector<std::string> mentioned;
    for (auto next = words.begin(); next != words.end();) {
        const auto found = std::ranges::find_if(keywords, [&](const Keyword& keyword) {
            return keyword.words.size() <= words.end() - next &&
                   std::equal(next, next + keyword.words.size(), keyword.words.begin(), isWordOrPlural);
        });
        if (found == keywords.end()) {
            ++next;
        } else {
            mentioned.emplace_back(found->skill);
            next += found->words.size();
        }
    }
    return skillsForIndicators(mentioned);
}

std::vector<std::string> skillsForIndicators(const std::vector<std::string>& indicatorNames) {
    std::vector<std::string> skills;
    const auto add = [&](std::string_view name) {
        const indicators::IndicatorSpec* indicator = indicators::findIndicator(name);
        if (indicator != nullptr && std::ranges::find(skills, indicator->name) == skills.end()) {
            skills.emplace_back(indicator->name);
        }
    };
    std::ranges::for_each(indicatorNames, add);
    add(everPresentSkill);
    return skills;
}

std::string skillsText(const std::vector<std::string>& skills) {
    QByteArray text;
    for (const indicators::IndicatorSpec* indicator : indicators::catalog()) {
        if (std::ranges::find(skills, indicator->name) != skills.end()) {
            text += skillPage(indicator->name) + '\n';
        }
    }
    return (text + skillPage("_combinations")).toStdString();
}

} // namespace gb::ai
