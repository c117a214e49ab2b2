#pragma once

#include "core/base/problem.h"

#include <map>
#include <optional>

namespace gb::api {

struct Request {
    std::string method;
    std::string path;
    std::multimap<std::string, std::string> query;
    std::multimap<std::string, std::string> headers; ///< By lower-case name.
    std::string body;                                ///< Decoded.
    std::vector<std::int64_t> numbers;               ///< What stands for the braces in the route's path.
};

struct Response {
    std::string json;
    int status = 200;
    std::map<std::string, std::string> headers;
};

/// A kind of refusal. Scripts rely on both parts.
struct Fault {
    int status = 0;
    std::string_view code;
};

namespace faults {
inline constexpr Fault badRequest{400, "bad_request"};
inline constexpr Fault unauthorized{401, "unauthorized"};
inline constexpr Fault foreign{403, "foreign_request"};
inline constexpr Fault realAccount{403, "real_account"};
inline constexpr Fault noReset{403, "no_reset"};
inline constexpr Fault notFound{404, "not_found"};
inline constexpr Fault wrongMethod{405, "method_not_allowed"};
inline constexpr Fault conflict{409, "conflict"};
inline constexpr Fault tooLarge{413, "too_large"};
inline constexpr Fault notJson{415, "not_json"};
inline constexpr Fault invalidPlaybook{422, "invalid_playbook"};
inline constexpr Fault unusable{422, "unusable"};
inline constexpr Fault busy{429, "busy"};
inline constexpr Fault failed{500, "failed"};
inline constexpr Fault aiFailed{502, "ai_failed"};
inline constexpr Fault aiNotSet{503, "ai_not_set"};
inline constexpr Fault stopping{503, "stopping"};
inline constexpr Fault noAnswer{504, "no_answer"};
} // namespace faults

/// `{"error": {"code", "message"}}`, followed by the members of the JSON object `more`.
Response refusal(Fault fault, const Problem& problem, std::string_view more = "{}");
Response refusal(Fault fault, std::string cause, std::string remedy);
Response stoppingRefusal();

/// A value, or the refusal to send in its place.
template <typename T>
using Checked = tl::expected<T, Response>;

inline tl::unexpected<Response> refuse(Fault fault, std::string cause, std::string remedy) {
    return tl::unexpected<Response>(refusal(fault, std::move(cause), std::move(remedy)));
}

template <typename T>
Checked<T> orRefuse(Fault fault, Result<T> result) {
    return std::move(result).map_error([fault](const Problem& problem) { return refusal(fault, problem); });
}

/// One JSON object with the members of two.
std::string mergedObjects(std::string_view first, std::string_view second);

/// Only digits.
std::optional<std::int64_t> wholeNumber(std::string_view text);

} // namespace gb::api
