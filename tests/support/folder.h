#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>
#include <string>

namespace gb::test {

inline std::string readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

/// A scratch folder that goes away with the test.
class Folder {
public:
    [[nodiscard]] std::string path(const std::string& name = {}) const {
        return directory_.filePath(QString::fromStdString(name)).toStdString();
    }

    /// Gives the file's path.
    [[nodiscard]] std::string write(const std::string& name, const std::string& content) const {
        QFile file(QString::fromStdString(path(name)));
        if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(content)) < 0) {
            throw std::runtime_error("cannot write " + path(name));
        }
        return path(name);
    }

private:
    QTemporaryDir directory_;
};

} // namespace gb::test
