#include "core/workspace/ai/update_tag.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace gb::workspace {
namespace {

constexpr QStringView openingTag = u"<playbook_update>";
constexpr QStringView closingTag = u"</playbook_update>";

/// One in single backticks is only being spoken of.
qsizetype findOpeningTag(const QString& text, qsizetype from) {
    static const QRegularExpression opening(QStringLiteral("<playbook_update>(?!`[^`])"));
    return text.indexOf(opening, from);
}

QString withoutFence(const QString& text) {
    static const QRegularExpression fence(QStringLiteral("\\A```\\w*|```\\z"));
    return text.trimmed().remove(fence).trimmed();
}

} // namespace

TaggedReply readUpdateTag(std::string_view reply) {
    const QString text = QString::fromUtf8(QByteArrayView(reply));
    TaggedReply parts;
    QString words;
    qsizetype from = 0;
    for (qsizetype open = findOpeningTag(text, from); open >= 0; open = findOpeningTag(text, from)) {
        words += text.sliced(from, open - from);
        const qsizetype inside = open + openingTag.size();
        const qsizetype close = text.indexOf(closingTag, inside);
        from = close < 0 ? text.size() : close + closingTag.size();
        if (close < 0) {
            parts.fault = Text::tr("The <playbook_update> tag is not closed.");
        } else if (parts.update) {
            parts.fault = Text::tr("The reply has more than one <playbook_update>.");
        } else {
            parts.update = withoutFence(text.sliced(inside, close - inside)).toStdString();
        }
    }
    static const QRegularExpression emptyFence(QStringLiteral("```\\w*\\s*```"));
    parts.words = words.append(text.sliced(from)).remove(emptyFence).trimmed().toStdString();
    if (!parts.fault.empty()) {
        parts.update.reset();
    }
    return parts;
}

std::string withUpdateTag(const std::string& pasted) {
    static const QRegularExpression start(QStringLiteral("\\{\\s*\"(\\$schema|id|name)\""));
    QString text = QString::fromStdString(pasted);
    const qsizetype first = text.indexOf(start);
    if (first >= 0 && findOpeningTag(text, 0) < 0 && text.contains(u"\"playbook-v1\"")) {
        const qsizetype fence = text.indexOf(u"```", first);
        const qsizetype last = text.lastIndexOf(u'}', fence);
        text.insert(last > first ? last + 1 : text.size(), closingTag).insert(first, openingTag);
    }
    return text.toStdString();
}

} // namespace gb::workspace
