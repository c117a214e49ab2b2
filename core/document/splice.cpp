#include "core/document/splice.h"

#include <algorithm>

namespace gb::document {
namespace {

bool partsAt(std::string_view text, std::size_t at) {
    return at > 0 && at < text.size() &&
           ((static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U || text.substr(at - 1, 2) == "\r\n");
}

} // namespace

Splice difference(std::string_view before, std::string_view after) {
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (partsAt(before, head) || partsAt(after, head)) {
        --head;
    }
    std::size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    while (partsAt(before, before.size() - tail) || partsAt(after, after.size() - tail)) {
        --tail;
    }
    return {head, std::string(before.substr(head, before.size() - head - tail)),
            std::string(after.substr(head, after.size() - head - tail))};
}

} // namespace gb::document
