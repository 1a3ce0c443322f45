#include "ui/widgets/text_page.h"

#include "ui/look/style.h"

namespace pourslide {

TextPage::TextPage(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(6);
}

void TextPage::addParagraph(const QString& text, Tone tone, int gap, QFont::Weight weight, double scale) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat block;
    block.setTopMargin(cursor.atStart() ? 0 : gap);
    if (cursor.atStart()) {
        cursor.setBlockFormat(block);
    } else {
        cursor.insertBlock(block);
    }
    QTextCharFormat format;
    format.setForeground(currentTheme().ink(tone));
    format.setFontWeight(weight);
    format.setFontPointSize(font().pointSizeF() * scale);
    cursor.insertText(text, format);
    moveCursor(QTextCursor::Start);
}

} // namespace pourslide
