#pragma once

#include "core/importers/bar_reader.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>
#include <string>
#include <string_view>

namespace gb::test {

/// Real files in a folder that goes away with the test.
class ScratchFiles {
public:
    [[nodiscard]] std::string folder() const { return folder_.path().toStdString(); }

    [[nodiscard]] std::string write(std::string_view bytes, const std::string& name = "bars.csv") const {
        std::string path = folder() + "/" + name;
        QFile file(QString::fromStdString(path));
        if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes)) {
            throw std::runtime_error("Cannot write " + path);
        }
        return path;
    }

    [[nodiscard]] Result<importers::LoadedHistory>
    read(std::string_view bytes, const importers::BarReadOptions& options = {"XAUUSD", "UTC"}) const {
        return importers::readBarFiles({write(bytes)}, options);
    }

    /// The problem without its folder, or "read" if there is none.
    [[nodiscard]] std::string refusal(std::string_view bytes,
                                      const importers::BarReadOptions& options = {"XAUUSD", "UTC"}) const {
        const auto result = read(bytes, options);
        const std::string text = result ? "read" : result.error().describe();
        return text.starts_with(folder()) ? text.substr(folder().size() + 1) : text;
    }

private:
    QTemporaryDir folder_;
};

inline std::string asUtf16(const std::string& utf8, bool bigEndian, bool withMark) {
    std::string bytes;
    for (const QChar unit : (withMark ? QString(QChar(0xFEFF)) : QString()) + QString::fromStdString(utf8)) {
        bytes += static_cast<char>(bigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(bigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

/// A plain file with a bar at each time, no two alike.
inline std::string barsAt(const std::vector<std::string>& times) {
    std::string text = "time,open,high,low,close,volume\n";
    for (std::size_t i = 0; i < times.size(); ++i) {
        text += times[i] + ",2000.00,2001.00,1999.00,2000.50," + std::to_string(i) + "\n";
    }
    return text;
}

} // namespace gb::test
