#pragma once

#include "core/workspace/ai/access.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

class QTcpSocket;

namespace gb::test {

/// What the mock does with one request for a reply.
struct MockAnswer {
    enum class End : std::uint8_t {
        Finished,
        CutOff,
        Declined,
        OtherReason, ///< A stop reason that the client does not know.
        Error,       ///< An error event, after the text.
        Broken,      ///< The connection closes after the text.
        Silent,      ///< It stays open after the text, until the client leaves.
    };

    std::string text;
    End end = End::Finished;
    int status = 200; ///< With any other, `text` is the error's message. With 0, it hangs up without a word.
    std::map<std::string, std::string> headers;
    std::optional<std::string> rawBody; ///< In place of what the protocol would send.
    bool usage = true;
    bool crlf = false;
    std::size_t bytesPerWrite = 0; ///< 0 for all at once.
};

struct MockRequest {
    std::string method;
    std::string target;
    std::map<std::string, std::string> headers; ///< By lower-case name.
    std::string body;
};

/// Either provider on a loopback port, with a thread of its own. It answers with an error any request that the
/// provider's documentation does not allow.
class MockProvider {
public:
    static constexpr const char* key = "made-up-key-0123456789";

    explicit MockProvider(ai::Provider provider = ai::Provider::Anthropic);
    MockProvider(const MockProvider&) = delete;
    MockProvider& operator=(const MockProvider&) = delete;
    ~MockProvider();

    /// These queue one answer each. With none queued, the answer is an error.
    void answer(MockAnswer next);
    void say(const std::string& text) { answer({text}); }
    void propose(const std::string& playbook, const std::string& words = "Here it is.") {
        say(words + "\n<playbook_update>" + playbook + "</playbook_update>");
    }
    /// Each with its `max_tokens`. With none, the list is a 404. They come two to a page.
    void listModels(std::vector<ai::Model> models);
    /// As OpenAI's newer models do.
    void refuseMaxTokens() { refusesMaxTokens_ = true; }

    [[nodiscard]] std::string url() const;
    /// With short waits between retries.
    [[nodiscard]] workspace::AiAccess access() const;
    /// Points this process, and the programs that it starts, at the mock until that is destroyed.
    void exportToEnvironment();

    [[nodiscard]] std::vector<MockRequest> requests() const;
    /// The bodies of the requests for a reply.
    [[nodiscard]] std::vector<std::string> prompts() const;
    /// What was wrong with the requests, a line each.
    [[nodiscard]] std::string violations() const;

private:
    void serve(QTcpSocket& socket, const std::stop_token& stop);
    MockAnswer answerTo(const MockRequest& request);

    ai::Provider provider_;
    int port_ = 0;
    bool exported_ = false;
    std::atomic<bool> refusesMaxTokens_ = false;
    std::jthread thread_;
    mutable std::mutex mutex_;
    std::deque<MockAnswer> answers_;
    std::vector<ai::Model> models_;
    std::vector<MockRequest> requests_;
    std::string violations_;
};

} // namespace gb::test
