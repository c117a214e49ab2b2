#include "ui/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QPalette>

#include <optional>

namespace gb::ui {
namespace {

using charts::blended;
using charts::Palette;

std::optional<Theme> appliedTheme;
bool sheetIsDeferred = false;

QPalette widgetPalette(const Palette& palette) {
    QPalette widgets(palette.raised, palette.background);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        widgets.setColor(role, palette.text);
        widgets.setColor(QPalette::Disabled, role, blended(palette.panel, palette.dim, 0.6F));
    }
    widgets.setColor(QPalette::Base, palette.panel);
    widgets.setColor(QPalette::AlternateBase, palette.raised);
    widgets.setColor(QPalette::ToolTipBase, palette.raised);
    widgets.setColor(QPalette::PlaceholderText, palette.dim);
    widgets.setColor(QPalette::Highlight, blended(palette.panel, palette.accent, 0.35F));
    widgets.setColor(QPalette::Link, palette.accent);
    return widgets;
}

QString styleSheet(const Palette& palette) {
    QString sheet;
    // By name, so that the views' own sheets come after style.qss.
    for (const QFileInfo& part : QDir(QStringLiteral(":/theme")).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(part.filePath());
        sheet += file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@background", palette.background},
        {"@panel", palette.panel},
        {"@raised", palette.raised},
        {"@line", palette.line},
        {"@text", palette.text},
        {"@dim", palette.dim},
        {"@accent", palette.accent},
        {"@up", palette.up},
        {"@down", palette.down},
        {"@warning", palette.warning},
        {"@hover", blended(palette.raised, palette.dim, 0.16F)},
        {"@faint", blended(palette.panel, palette.dim, 0.5F)},
        {"@chosen", blended(palette.panel, palette.accent, 0.17F)},
        {"@errorPatch", blended(palette.panel, palette.down, 0.1F)},
        {"@errorEdge", blended(palette.panel, palette.down, 0.45F)},
        {"@noticePatch", blended(palette.panel, palette.warning, 0.1F)},
        {"@noticeEdge", blended(palette.panel, palette.warning, 0.45F)}};
    for (const auto& [name, color] : names) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet;
}

} // namespace

const Palette& paletteOf(Theme theme) {
    static const Palette dark{.background = 0x0f131a,
                              .panel = 0x151a23,
                              .raised = 0x1d2430,
                              .line = 0x283142,
                              .text = 0xdce3ee,
                              .dim = 0x8793a7,
                              .accent = 0x4c9aff,
                              .up = 0x2ebd9a,
                              .down = 0xf0616d,
                              .warning = 0xf2b84b,
                              .violet = 0xa78bfa,
                              .cyan = 0x4cc9e6,
                              .pink = 0xe884c8};
    static const Palette light{.background = 0xf0f3f8,
                               .panel = 0xffffff,
                               .raised = 0xe5eaf2,
                               .line = 0xd3dae6,
                               .text = 0x182130,
                               .dim = 0x5a667b,
                               .accent = 0x1765d1,
                               .up = 0x08826a,
                               .down = 0xd0303f,
                               .warning = 0xa26500,
                               .violet = 0x7048d8,
                               .cyan = 0x087c9c,
                               .pink = 0xb83a8e};
    return theme == Theme::Dark ? dark : light;
}

void applyTheme(Theme theme) {
    if (appliedTheme == theme) {
        return;
    }
    if (!appliedTheme) {
        QApplication::setStyle(QStringLiteral("Fusion"));
    }
    appliedTheme = theme;
    QApplication::setPalette(widgetPalette(colors()));
    if (!sheetIsDeferred) {
        qApp->setStyleSheet(styleSheet(colors()));
    }
}

DeferredStyleSheet::DeferredStyleSheet() {
    sheetIsDeferred = true;
}

DeferredStyleSheet::~DeferredStyleSheet() {
    sheetIsDeferred = false;
    qApp->setStyleSheet(styleSheet(colors()));
}

const Palette& colors() {
    return paletteOf(appliedTheme.value_or(Theme::Dark));
}

QColor colorOf(Tone tone) {
    const Palette& palette = colors();
    const std::array byTone{palette.text, palette.dim, palette.accent, palette.up, palette.down, palette.warning};
    return byTone[static_cast<std::size_t>(tone)];
}

} // namespace gb::ui
