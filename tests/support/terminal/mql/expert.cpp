#include "tests/support/terminal/mql/api.h"

#include <type_traits>

namespace gb::mql {
namespace {

// An event handler must take the parameters that the terminal passes, used or not.
#pragma GCC diagnostic ignored "-Wunused-parameter"

/// The program in resources/mt5, as to_cpp.py rewrote it.
class Program : public Api {
public:
    using Api::Api;
#include "expert.inc"
};

class Loaded final : public terminal::Expert {
public:
    explicit Loaded(terminal::Terminal& terminal) : program_(terminal) {}

    bool init(const terminal::Inputs& inputs) override {
        program_.InpToken = string::fromUtf8(inputs.token);
        program_.InpCommandPort = inputs.commandPort;
        program_.InpEventPort = inputs.eventPort;
        return program_.OnInit() == INIT_SUCCEEDED;
    }
    void deinit(int reason) override { program_.OnDeinit(reason); }
    void timer() override { program_.OnTimer(); }
    void tradeTransaction() override { program_.OnTradeTransaction({}, {}, {}); }

private:
    Program program_;
};

} // namespace
} // namespace gb::mql

std::unique_ptr<gb::terminal::Expert> gb::terminal::loadExpert(Terminal& terminal) {
    return std::make_unique<mql::Loaded>(terminal);
}
