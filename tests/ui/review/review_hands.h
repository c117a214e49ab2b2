#pragma once

#include "tests/ui/window_fixture.h"

/// What a user does and reads in Review. Each action waits for the jobs that it starts.
namespace gb::test {

QString tradeCell(const OpenWindow& app, int row, int column);
void clickTrade(const OpenWindow& app, int row);
/// Near the top of the plot, clear of any trade.
void clickCandle(const OpenWindow& app, std::size_t bar);
void trigger(const OpenWindow& app, const char* action, int times = 1);
void chooseInDialog(const OpenWindow& app, const char* action, const QString& path);
/// Every row, one to a line.
std::string conversation(const OpenWindow& app);

} // namespace gb::test
