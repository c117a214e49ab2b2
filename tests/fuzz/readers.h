#pragma once

#include <span>
#include <string>
#include <vector>

namespace gb::fuzz {

/// One of the readers of users' files.
struct Reader {
    std::string_view name;
    /// Whether the bytes were accepted. It aborts if what was read breaks the reader's promises.
    bool (*accepts)(std::string_view bytes);
    /// Inputs that it accepts, for the fuzzer to start from.
    std::vector<std::string> (*seeds)();
};

std::span<const Reader> readers();

} // namespace gb::fuzz
