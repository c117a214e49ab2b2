#include "tests/fuzz/readers.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {
const gb::fuzz::Reader* chosen = nullptr;
} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.

/// GLASSBOX_FUZZ names the reader. Its seeds are written to the folder that GLASSBOX_FUZZ_CORPUS names, if any.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    const char* name = std::getenv("GLASSBOX_FUZZ");
    const auto readers = gb::fuzz::readers();
    const auto found =
        std::ranges::find(readers, std::string_view(name == nullptr ? "" : name), &gb::fuzz::Reader::name);
    if (found == readers.end()) {
        std::cerr << "Set GLASSBOX_FUZZ to one of:";
        for (const gb::fuzz::Reader& reader : readers) {
            std::cerr << ' ' << reader.name;
        }
        std::cerr << '\n';
        std::exit(2);
    }
    chosen = &*found;
    if (const char* corpus = std::getenv("GLASSBOX_FUZZ_CORPUS")) {
        for (int number = 0; const std::string& seed : chosen->seeds()) {
            std::ofstream(std::string(corpus) + "/seed-" + std::to_string(++number), std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
