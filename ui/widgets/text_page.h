#pragma once

#include "ui/look/theme.h"

#include <QTextBrowser>

namespace pourslide {

/// Paragraphs to read. They are written through a cursor, so that no text can be taken for markup.
class TextPage : public QTextBrowser {
public:
    explicit TextPage(const QString& name);

    void addHeading(const QString& text, Tone tone) { addParagraph(text, tone, 0, QFont::DemiBold, 1.35); }
    /// `gap` is the room above it, in pixels.
    void addParagraph(const QString& text, Tone tone, int gap = 10, QFont::Weight weight = QFont::Normal,
                      double scale = 1);
};

} // namespace pourslide
