#include "core/workspace/ai/chats.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/workspace/ai/advice_json.h"
#include "core/workspace/ai/changes.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace gb::workspace {
namespace {

using store::Connection;
using Decision = ChatExchange::Decision;

constexpr std::array<std::string_view, 3> decisionNames{"open", "applied", "dismissed"};
constexpr std::ptrdiff_t mostExchangesSent = 20;

std::string_view decisionName(Decision decision) {
    return decisionNames[static_cast<std::size_t>(decision)];
}

std::string exchangeDetails(const ChatExchange& exchange) {
    QJsonArray seen;
    for (const auto& [from, until] : exchange.seen) {
        seen.append(QJsonArray{qint64{from}, qint64{until}});
    }
    QJsonObject json{{"usage", usageToJson(exchange.usage)}, {"seen", seen}};
    if (exchange.proposal) {
        json["evidence"] = evidenceToJson(exchange.proposal->evidence);
        json["warnings"] = textsToJson(exchange.proposal->warnings);
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

Advice::Outcome outcomeNamed(const std::string& name) {
    auto outcome = Advice::Outcome::Answered;
    while (outcome != Advice::Outcome::Incomplete && nameOf(outcome) != name) {
        outcome = static_cast<Advice::Outcome>(static_cast<int>(outcome) + 1);
    }
    return outcome;
}

ChatExchange exchangeIn(store::Statement& row) {
    ChatExchange exchange{row.whole(), row.whole(), row.text(), outcomeNamed(row.text()), row.text(), row.text()};
    const std::string decision = row.text();
    exchange.decision = decision == decisionName(Decision::Open)      ? Decision::Open
                        : decision == decisionName(Decision::Applied) ? Decision::Applied
                                                                      : Decision::Dismissed;
    const auto details = QJsonDocument::fromJson(QByteArray::fromStdString(row.text()));
    exchange.usage = usageFromJson(details[u"usage"]);
    for (const QJsonArray seen = details[u"seen"].toArray(); const QJsonValue period : seen) {
        exchange.seen.push_back({period[0].toInteger(), period[1].toInteger()});
    }
    const std::string base = row.bytes();
    const std::string proposed = row.bytes();
    if (proposed.empty()) {
        return exchange;
    }
    // Its guards are worked out afresh, so that they are never weaker than today's.
    auto proposal = makeProposal(base, proposed);
    if (!proposal) {
        exchange.trouble = proposal.error().describe();
        return exchange;
    }
    proposal->evidence = evidenceFromJson(details[u"evidence"]);
    proposal->warnings.clear();
    for (const QJsonArray warnings = details[u"warnings"].toArray(); const QJsonValue warning : warnings) {
        proposal->warnings.push_back(warning.toString().toStdString());
    }
    exchange.proposal = std::move(*proposal);
    return exchange;
}

/// For the model. It holds no figure, since those tell of the withheld period.
std::string proposalRecalled(const Proposal& proposal) {
    if (proposal.base.empty()) {
        return "\n\n<playbook_update>" + compactJson(proposal.loaded.document->root()) + "</playbook_update>";
    }
    std::string text = "\n\n(My playbook is left out here. It made these changes:";
    for (const auto& [place, before, after] : proposal.changes) {
        text +=
            fmt::format("\n- {}: {} -> {}", place, before.empty() ? "none" : before, after.empty() ? "none" : after);
    }
    return text + ')';
}

} // namespace

Result<std::vector<ChatExchange>> readChat(const std::string& folder, const std::string& playbookId) {
    return store::read(folder, [&](Connection& database) {
        auto rows = database.run("SELECT key, asked_at, question, outcome, words, trouble, decision, details, base, "
                                 "proposed FROM chat_exchanges WHERE playbook_id = ? ORDER BY key",
                                 playbookId);
        std::vector<ChatExchange> chat;
        while (rows.next()) {
            chat.push_back(exchangeIn(rows));
        }
        return chat;
    });
}

ChatExchange exchangeOf(const Advice& advice) {
    const std::vector<ai::Turn>& turns = advice.briefing.prompt.turns;
    return {.askedAt = QDateTime::currentSecsSinceEpoch(),
            .question = turns[turns.size() - 1 - 2 * static_cast<std::size_t>(advice.repairs)].text,
            .outcome = advice.outcome,
            .words = advice.words,
            .trouble = advice.trouble ? advice.trouble->describe() : "",
            .usage = advice.usage,
            .seen = advice.briefing.seen,
            .proposal = advice.proposal};
}

Result<ChatExchange> addToChat(const std::string& folder, const std::string& playbookId, const Advice& advice,
                               Decision decision) {
    ChatExchange exchange = exchangeOf(advice);
    exchange.decision = decision;
    const std::string sent = qCompress(QByteArray::fromStdString(advice.briefing.prompt.asText())).toStdString();
    const std::string base = advice.proposal ? advice.proposal->base : "";
    const std::string proposed = advice.proposal ? advice.proposal->source() : "";
    return store::write(folder, [&](Connection& database) {
        exchange.key =
            database
                .run("INSERT INTO chat_exchanges (playbook_id, asked_at, question, outcome, words, trouble, decision, "
                     "details, base, proposed, sent) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     playbookId, exchange.askedAt, exchange.question, nameOf(exchange.outcome), exchange.words,
                     exchange.trouble, decisionName(decision), exchangeDetails(exchange), store::Bytes{base},
                     store::Bytes{proposed}, store::Bytes{sent})
                .insertedKey();
        return exchange;
    });
}

Result<std::string> readSentPrompt(const std::string& folder, std::int64_t exchange) {
    return store::read(folder, [exchange](Connection& database) {
        auto row = database.run("SELECT sent FROM chat_exchanges WHERE key = ?", exchange);
        if (row.next()) {
            return qUncompress(QByteArray::fromStdString(row.bytes())).toStdString();
        }
        database.refuse({.cause = Text::tr("That prompt is not stored."),
                         .remedy = Text::tr("The chat may have been cleared in another window.")});
        return std::string();
    });
}

Result<void> decideProposal(const std::string& folder, std::int64_t exchange, Decision decision) {
    return store::write(folder, [&](Connection& database) {
        database.run("UPDATE chat_exchanges SET decision = ? WHERE key = ?", decisionName(decision), exchange);
    });
}

Result<void> moveChat(const std::string& folder, const std::string& fromId, const std::string& toId) {
    return store::write(folder, [&](Connection& database) {
        database.run("UPDATE chat_exchanges SET playbook_id = ? WHERE playbook_id = ?", toId, fromId);
    });
}

Result<void> clearChat(const std::string& folder, const std::string& playbookId) {
    return store::write(folder, [&](Connection& database) {
        database.run("DELETE FROM chat_exchanges WHERE playbook_id = ?", playbookId);
    });
}

std::vector<ChatTurn> turnsOf(const std::vector<ChatExchange>& chat) {
    std::vector<ChatTurn> turns;
    for (std::ptrdiff_t left = std::ssize(chat); const ChatExchange& exchange : chat) {
        const bool answered = exchange.outcome <= Advice::Outcome::Invalid;
        if (left-- > mostExchangesSent || !answered) {
            // Its text is not sent, but what it revealed stays revealed.
            turns.push_back({true, {}, exchange.seen});
            continue;
        }
        turns.push_back({true, exchange.question, exchange.seen});
        turns.push_back({false,
                         (exchange.words.empty() ? "…" : exchange.words) +
                             (exchange.proposal ? proposalRecalled(*exchange.proposal) : ""),
                         exchange.seen});
    }
    return turns;
}

} // namespace gb::workspace
