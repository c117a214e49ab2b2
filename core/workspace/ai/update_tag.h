#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gb::workspace {

/// A reply, parted into its words and its `<playbook_update>`.
struct TaggedReply {
    std::string words;
    std::optional<std::string> update; ///< Without a code fence.
    std::string fault;                 ///< For the model and the user: there are two tags, or one is not closed.
};

TaggedReply readUpdateTag(std::string_view reply);

/// Copying from a chat's web page often loses the tag. This puts it back around a playbook that has none.
std::string withUpdateTag(const std::string& pasted);

} // namespace gb::workspace
