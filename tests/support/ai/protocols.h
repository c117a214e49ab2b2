#pragma once

#include "tests/support/ai/mock_provider.h"

/// The providers' side of their protocols. It shares no code with the client.
namespace gb::test::protocols {

/// The error for a request that the provider would not take.
std::optional<MockAnswer> objection(ai::Provider provider, const MockRequest& request,
                                    const std::vector<ai::Model>& models);

std::string modelList(ai::Provider provider, const std::string& target, const std::vector<ai::Model>& models);
std::string errorBody(ai::Provider provider, const std::string& message);
std::string eventsFor(ai::Provider provider, const MockRequest& request, const MockAnswer& answer);

} // namespace gb::test::protocols
