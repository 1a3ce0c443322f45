#include "ui/look/style.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace pourslide {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.hover);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name that starts with another comes first.
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@accentSoft", theme.accentSoft},
                                                                        {"@accent", theme.accent},
                                                                        {"@onAccent", theme.onAccent},
                                                                        {"@badSoft", theme.badSoft},
                                                                        {"@window", theme.window},
                                                                        {"@panel", theme.panel},
                                                                        {"@hover", theme.hover},
                                                                        {"@border", theme.border},
                                                                        {"@outline", theme.outline},
                                                                        {"@faint", theme.faint},
                                                                        {"@text", theme.text},
                                                                        {"@muted", theme.muted},
                                                                        {"@bad", theme.bad}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@name", theme.isDark ? "dark" : "light");
}

} // namespace

void chooseFont() {
    bool hasOwnFonts = false;
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf", "*.ttf", "*.ttc"})) {
        hasOwnFonts |= QFontDatabase::addApplicationFont(file.filePath()) >= 0;
    }
    QFont font = QGuiApplication::font();
    const bool isQtsFallback = font.family() == "Sans Serif" || font.family() == "DejaVu Sans";
    if ((hasOwnFonts || isQtsFallback) && QFontDatabase::hasFamily("Inter")) {
        // Left to chance, Chinese may get Japanese forms, or on Windows a font with serifs.
        font.setFamilies({"Inter", QFontDatabase::hasFamily("Microsoft YaHei UI") ? "Microsoft YaHei UI"
                                                                                  : "Noto Sans CJK SC"});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
        QApplication::setFont(font);
    }
}

void applyColours(const Theme& theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    QApplication::setPalette(paletteOf(theme));
}

void applyTheme(const Theme& theme) {
    if (const QString sheet = styleSheetOf(theme); sheet != qApp->styleSheet()) {
        QApplication::setPalette(paletteOf(theme));
        qApp->setStyleSheet(sheet);
        // With each new style, Windows gives menus and boxes fonts of their own again.
        if (const QFont font = QApplication::font();
            font.family() == "Inter" && QApplication::font("QMenuBar") != font) {
            QApplication::setFont(font);
            QApplication::setFont(font, "QMenuBar"); // Only this reaches a bar that exists already.
        }
    }
}

const Theme& currentTheme() {
    return Theme::of(QGuiApplication::palette());
}

} // namespace pourslide
