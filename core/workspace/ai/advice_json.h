#pragma once

#include "core/workspace/ai/advice.h"

#include <QJsonObject>

/// The parts of an advice as scripts get them, which is also how a chat stores them. Money is in the account's
/// currency.
namespace gb::workspace {

QJsonObject usageToJson(const ai::Usage& usage);
ai::Usage usageFromJson(const QJsonValue& json);

QJsonObject evidenceToJson(const Evidence& evidence);
Evidence evidenceFromJson(const QJsonValue& json);

QJsonArray textsToJson(const std::vector<std::string>& texts);

} // namespace gb::workspace
