#include "core/importers/text_file.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/text_stream.h"

namespace gb::importers {
namespace {

std::string describeSize(std::size_t bytes) {
    constexpr std::size_t megabyte = std::size_t{1024} * 1024;
    return bytes >= megabyte && bytes % megabyte == 0 ? Text::tr("{0} MB", bytes / megabyte)
                                                      : Text::tr("{0} bytes", grouped(static_cast<double>(bytes)));
}

} // namespace

Result<std::string> readTextFile(const std::string& path, std::size_t mostBytes) {
    auto stream = TextStream::open(path);
    if (!stream) {
        return fail(stream.error());
    }
    if (const auto size = static_cast<std::size_t>(stream->sizeBytes()); size > mostBytes) {
        return fail(
            {.file = path,
             .cause = Text::tr("The file has {0}, and the limit is {1}.", describeSize(size), describeSize(mostBytes)),
             .remedy = Text::tr("Check that it is the right file, or make it smaller.")});
    }
    std::string text;
    while (!stream->atEnd()) {
        if (const auto read = stream->appendBlock(text, mostBytes); !read) {
            return fail(read.error());
        }
    }
    return text;
}

} // namespace gb::importers
