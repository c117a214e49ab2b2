#include "core/workspace/ai/advice_json.h"

#include "core/workspace/ai/changes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gb::workspace {
namespace {

QJsonValue jsonText(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QJsonObject figuresToJson(const Evidence::Figures& figures) {
    return {{"trades", qint64{figures.trades}},
            {"wins", qint64{figures.wins}},
            {"net_profit", toMoney(figures.netProfit())},
            {"gross_profit", toMoney(figures.grossProfit)},
            {"gross_loss", toMoney(figures.grossLoss)},
            {"largest_loss", toMoney(figures.largestLoss)},
            {"max_drawdown", toMoney(figures.maxDrawdown)}};
}

Evidence::Figures figuresFromJson(const QJsonValue& json) {
    const auto cents = [&json](QStringView key) { return Cents{std::llround(100 * json[key].toDouble())}; };
    return {json[u"trades"].toInteger(), json[u"wins"].toInteger(), cents(u"gross_profit"),
            cents(u"gross_loss"),        cents(u"largest_loss"),    cents(u"max_drawdown")};
}

QJsonObject comparisonToJson(const Evidence::Comparison& comparison, bool isNew) {
    return {{"from", jsonText(isoTime(comparison.period.from))},
            {"until", jsonText(isoTime(comparison.period.until))},
            {"before", isNew ? QJsonValue() : figuresToJson(comparison.before)},
            {"after", figuresToJson(comparison.after)}};
}

Evidence::Comparison comparisonFromJson(const QJsonValue& json) {
    const auto time = [&json](QStringView key) { return parseInstant(json[key].toString().toStdString()).value_or(0); };
    return {{time(u"from"), time(u"until")}, figuresFromJson(json[u"before"]), figuresFromJson(json[u"after"])};
}

void addProposalJson(const Proposal& proposal, QJsonObject& json) {
    QJsonArray changes;
    for (const auto& [place, before, after] : proposal.changes) {
        changes.append(
            QJsonObject{{"place", jsonText(place)}, {"before", jsonText(before)}, {"after", jsonText(after)}});
    }
    QJsonArray guarded;
    for (const auto& [code, sentence] : proposal.guarded) {
        guarded.append(QJsonObject{{"code", jsonText(code)}, {"message", jsonText(sentence)}});
    }
    json["changes"] = changes;
    json["guarded"] = guarded;
    json["cautions"] = textsToJson(proposal.cautions);
    json["warnings"] = textsToJson(proposal.warnings);
    json["evidence"] = evidenceToJson(proposal.evidence);
}

} // namespace

QJsonArray textsToJson(const std::vector<std::string>& texts) {
    QJsonArray json;
    for (const std::string& text : texts) {
        json.append(jsonText(text));
    }
    return json;
}

QJsonObject usageToJson(const ai::Usage& usage) {
    const auto count = [](std::optional<std::int64_t> tokens) { return tokens ? qint64{*tokens} : QJsonValue(); };
    return {{"model", jsonText(usage.model)},
            {"prompt_tokens", count(usage.promptTokens)},
            {"completion_tokens", count(usage.replyTokens)},
            {"duration_ms", qint64{usage.milliseconds}}};
}

ai::Usage usageFromJson(const QJsonValue& json) {
    const auto count = [&json](QStringView key) {
        return json[key].isDouble() ? std::optional<std::int64_t>(json[key].toInteger()) : std::nullopt;
    };
    return {json[u"model"].toString().toStdString(), count(u"prompt_tokens"), count(u"completion_tokens"),
            json[u"duration_ms"].toInteger()};
}

QJsonObject evidenceToJson(const Evidence& evidence) {
    QJsonObject json{{"verdict", jsonText(evidence.verdictName())}, {"message", jsonText(evidence.verdictText())}};
    if (!evidence.untested.empty()) {
        json["reason"] = jsonText(evidence.untested);
        return json;
    }
    json["currency"] = jsonText(evidence.currency);
    json["synthetic"] = evidence.synthetic;
    json["seen"] = comparisonToJson(evidence.seen, evidence.isNew);
    json["withheld"] = comparisonToJson(evidence.withheld, evidence.isNew);
    return json;
}

Evidence evidenceFromJson(const QJsonValue& json) {
    return {json[u"reason"].toString().toStdString(),
            !json[u"seen"][u"before"].isObject(),
            json[u"synthetic"].toBool(),
            json[u"currency"].toString().toStdString(),
            comparisonFromJson(json[u"seen"]),
            comparisonFromJson(json[u"withheld"])};
}

std::string adviceJson(const Advice& advice) {
    QJsonObject json{{"reply", jsonText(advice.reply)},
                     {"outcome", jsonText(nameOf(advice.outcome))},
                     {"repairs", advice.repairs},
                     {"skills_used", textsToJson(advice.briefing.skills)},
                     {"usage", usageToJson(advice.usage)}};
    if (advice.trouble) {
        json["error"] = jsonText(advice.trouble->describe());
    }
    if (advice.proposal) {
        addProposalJson(*advice.proposal, json);
    }
    std::string text = QJsonDocument(json).toJson().toStdString();
    if (advice.proposal) {
        // As text, since Qt would sort its keys and respell its numbers.
        text.insert(1, "\n    \"config\": " + compactJson(advice.proposal->loaded.document->root()) + ',');
    }
    return text;
}

} // namespace gb::workspace
