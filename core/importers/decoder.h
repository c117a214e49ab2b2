#pragma once

#include <string>
#include <string_view>

namespace gb::importers {

/// Turns a file's bytes into UTF-8, block by block.
class Decoder {
public:
    /// The decoder for a file that starts with `bytes`, from which it removes any byte-order mark.
    static Decoder forStart(std::string_view& bytes);

    /// False for a broken character. One that a block's end splits waits for the next block.
    [[nodiscard]] bool append(std::string_view bytes, bool isLastBlock, std::string& utf8);

private:
    enum class Encoding { Utf8, Utf8UntilDisproved, Windows1252, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

    explicit Decoder(Encoding encoding) : encoding_(encoding) {}
    [[nodiscard]] std::size_t unfinishedBytes(std::string_view bytes) const;
    [[nodiscard]] bool appendWhole(std::string_view bytes, std::string& utf8);

    Encoding encoding_;
    std::string waiting_;
};

} // namespace gb::importers
