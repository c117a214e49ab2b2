#include "core/importers/decoder.h"

#include <QString>
#include <QStringDecoder>
#include <QtEndian>

#include <array>

namespace gb::importers {
namespace {

unsigned byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool removePrefix(std::string_view& bytes, std::string_view prefix) {
    const bool found = bytes.starts_with(prefix);
    bytes.remove_prefix(found ? prefix.size() : 0);
    return found;
}

void appendAsUtf8(const QString& text, std::string& utf8) {
    const QByteArray bytes = text.toUtf8();
    utf8.append(bytes.constData(), static_cast<std::size_t>(bytes.size()));
}

/// Qt decodes this only where it was built with ICU.
QString fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    static_assert(from0x80.size() == 32);
    QString text = QString::fromLatin1(QByteArrayView(bytes));
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = from0x80[character.unicode() - 0x80U];
        }
    }
    return text;
}

QString fromUtf16(std::string_view bytes, bool bigEndian) {
    QString text(std::ssize(bytes) / 2, Qt::Uninitialized);
    if (bigEndian) {
        qFromBigEndian<quint16>(bytes.data(), text.size(), text.data());
    } else {
        qFromLittleEndian<quint16>(bytes.data(), text.size(), text.data());
    }
    return text;
}

} // namespace

Decoder Decoder::forStart(std::string_view& bytes) {
    if (removePrefix(bytes, "\xEF\xBB\xBF")) {
        return Decoder(Encoding::Utf8);
    }
    if (removePrefix(bytes, {"\xFF\xFE\0\0", 4})) {
        return Decoder(Encoding::Utf32Little);
    }
    if (removePrefix(bytes, {"\0\0\xFE\xFF", 4})) {
        return Decoder(Encoding::Utf32Big);
    }
    if (removePrefix(bytes, "\xFF\xFE")) {
        return Decoder(Encoding::Utf16Little);
    }
    if (removePrefix(bytes, "\xFE\xFF")) {
        return Decoder(Encoding::Utf16Big);
    }
    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i) {
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    }
    const auto isZeroHalf = [&](std::size_t half) {
        return zeros[half] * 8 > sample.size() && zeros[half] > zeros[1 - half] * 8;
    };
    if (isZeroHalf(0) || isZeroHalf(1)) {
        return Decoder(isZeroHalf(0) ? Encoding::Utf16Big : Encoding::Utf16Little);
    }
    return Decoder(Encoding::Utf8UntilDisproved);
}

bool Decoder::append(std::string_view bytes, bool isLastBlock, std::string& utf8) {
    std::string together;
    if (!waiting_.empty()) {
        together = waiting_ + std::string(bytes);
        bytes = together;
    }
    const std::size_t whole = bytes.size() - (isLastBlock ? 0 : unfinishedBytes(bytes));
    waiting_ = bytes.substr(whole);
    return appendWhole(bytes.substr(0, whole), utf8);
}

std::size_t Decoder::unfinishedBytes(std::string_view bytes) const {
    if (encoding_ == Encoding::Utf32Little || encoding_ == Encoding::Utf32Big) {
        return bytes.size() % 4;
    }
    if (encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big) {
        const std::size_t odd = bytes.size() % 2;
        const std::size_t highByteFromEnd = odd + (encoding_ == Encoding::Utf16Big ? 2 : 1);
        const bool opensPair = bytes.size() >= 2 && (byteAt(bytes, bytes.size() - highByteFromEnd) & 0xFCU) == 0xD8U;
        return odd + (opensPair ? 2 : 0);
    }
    for (std::size_t back = 1; back <= 3 && back <= bytes.size(); ++back) {
        if (byteAt(bytes, bytes.size() - back) >= 0xC0U) {
            return back;
        }
    }
    return 0;
}

bool Decoder::appendWhole(std::string_view bytes, std::string& utf8) {
    if (encoding_ == Encoding::Utf32Little || encoding_ == Encoding::Utf32Big) {
        QStringDecoder decoder(encoding_ == Encoding::Utf32Big ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE);
        const QString text = decoder(QByteArrayView(bytes));
        appendAsUtf8(text, utf8);
        return bytes.size() % 4 == 0 && text.isValidUtf16();
    }
    if (encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big) {
        const QString text = fromUtf16(bytes, encoding_ == Encoding::Utf16Big);
        appendAsUtf8(text, utf8);
        return bytes.size() % 2 == 0 && text.isValidUtf16();
    }
    if (encoding_ != Encoding::Windows1252 && QByteArrayView(bytes).isValidUtf8()) {
        utf8 += bytes;
        return true;
    }
    if (encoding_ == Encoding::Utf8) {
        return false;
    }
    encoding_ = Encoding::Windows1252;
    appendAsUtf8(fromWindows1252(bytes), utf8);
    return true;
}

} // namespace gb::importers
