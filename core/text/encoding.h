#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pourslide {

enum class Encoding { Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE, Gb18030, Windows1252, Latin1 };

/// The values are the letters that stand for them in `TextForm::mixedEndings`, and so in drafts.
enum class LineEnding : char {
    Lf = 'n',
    CrLf = 'c',
    Cr = 'r',
    CrCrLf = 'd', ///< What a CRLF text gets from being converted twice.
    LineSeparator = 'l',
    ParagraphSeparator = 'p'
};

/// How a file was saved, so that it can be saved the same way again.
struct TextForm {
    Encoding encoding = Encoding::Utf8;
    bool hasBom = false;
    LineEnding lineEnding = LineEnding::Lf; ///< Of the first line, and of those that are added.
    QByteArray mixedEndings;                ///< The ending of each line. Empty if all have the same.
    QByteArray trailer;                     ///< A final Ctrl-Z, with the line endings after it.

    bool operator==(const TextForm&) const = default;
};

struct DecodedText {
    QByteArray utf8; ///< Lines end in LF. No byte-order mark and no final Ctrl-Z.
    TextForm form;
};

/// Works out the encoding and decodes. Nothing if the bytes are not text.
[[nodiscard]] std::optional<DecodedText> decode(QByteArray bytes);

/// The inverse of `decode()`. Nothing if the encoding cannot hold all of the text.
[[nodiscard]] std::optional<QByteArray> encode(const QString& text, const TextForm& form);

/// The form in which the lines that an edit has left alone keep their endings.
[[nodiscard]] TextForm formAfterEdit(TextForm form, const QString& before, const QString& after);

[[nodiscard]] const char* nameOf(Encoding encoding);
[[nodiscard]] std::optional<Encoding> encodingNamed(const QString& name);

/// Whether the encoding could only be guessed, because nothing in the file names it.
[[nodiscard]] bool isGuessed(const TextForm& form);

[[nodiscard]] bool isAscii(QByteArrayView bytes);

} // namespace pourslide
