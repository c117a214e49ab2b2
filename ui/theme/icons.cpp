#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace gb::ui {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QByteArray svg, Tone tone) : svg_(std::move(svg)), tone_(tone) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color =
            mode == QIcon::Disabled ? charts::blended(colors().panel, colors().dim, 0.5F) : colorOf(tone_);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(svg_, tone_); }

private:
    QByteArray svg_;
    Tone tone_;
};

} // namespace

QIcon themedIcon(const QString& name, Tone tone) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIconEngine(file.readAll(), tone)) : QIcon();
}

} // namespace gb::ui
