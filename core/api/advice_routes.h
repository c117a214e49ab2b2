#pragma once

#include "core/api/context.h"
#include "core/api/input.h"

/// The two routes that ask a model. They answer only when it has.
namespace gb::api {

Response buildPlaybook(Context& context, Body& body);
Response refinePlaybook(Context& context, const Request& request);

} // namespace gb::api
