#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pourslide {

/// The values are the numbers of the IANA's register of character sets. Only those that the code refers to
/// are listed; `encodingNamed()` gives any other that Qt has a codec for.
enum class Encoding {
    Latin1 = 4,
    Utf8 = 106,
    Gb18030 = 114,
    Utf16BE = 1013,
    Utf16LE = 1014,
    Utf32BE = 1018,
    Utf32LE = 1019,
    Windows1252 = 2252
};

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
    bool isEncodingChosen = false;          ///< The user named the encoding.

    bool operator==(const TextForm&) const = default;
};

enum class DecodingFault {
    Binary,          ///< The bytes are not text.
    BrokenCharacter, ///< Some bytes are not valid in an encoding that was marked or chosen.
};

struct DecodedText {
    /// Lines end in LF. There is no byte-order mark and no final Ctrl-Z. If there is a broken character, the
    /// text ends before it.
    QByteArray utf8;
    TextForm form;
    std::optional<DecodingFault> fault;
};

/// Decodes in the encoding that a byte-order mark gives, or else in `chosen`, or else in the likeliest one.
[[nodiscard]] DecodedText decode(QByteArray bytes, std::optional<Encoding> chosen = {});

/// The inverse of `decode()`. Nothing if the encoding cannot hold all of the text.
[[nodiscard]] std::optional<QByteArray> encode(const QString& text, const TextForm& form);

/// The form in which the lines that an edit has left alone keep their endings.
[[nodiscard]] TextForm formAfterEdit(TextForm form, const QString& before, const QString& after);

[[nodiscard]] QString nameOf(Encoding encoding);
/// Takes any usual spelling of the name, such as "gbk" or "Shift-JIS".
[[nodiscard]] std::optional<Encoding> encodingNamed(const QString& name);

/// Whether the encoding could only be guessed, because neither the file nor the user names it.
[[nodiscard]] bool isGuessed(const TextForm& form);

[[nodiscard]] bool isAscii(QByteArrayView bytes);

} // namespace pourslide
