#pragma once

#include <QBuffer>
#include <QImage>

#include <string>

namespace gb::ui {

/// The bytes of a PNG file. Any thread may ask.
inline std::string asPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace gb::ui
