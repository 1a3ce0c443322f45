#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pourslide {

enum class Encoding { Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE, Gb18030, Latin1 };
enum class LineEnding { Lf, CrLf, Cr };

/// How a file was saved, so that it can be saved the same way again.
struct TextForm {
    Encoding encoding = Encoding::Utf8;
    bool hasBom = false;
    LineEnding lineEnding = LineEnding::Lf;

    bool operator==(const TextForm&) const = default;
};

struct DecodedText {
    QByteArray utf8; ///< Lines end in LF. No byte-order mark and no final Ctrl-Z.
    TextForm form;
};

/// Works out the encoding and decodes. Nothing if the bytes are not text.
[[nodiscard]] std::optional<DecodedText> decode(QByteArray bytes);

/// The inverse of `decode()`. Text that Latin-1 cannot hold is written as UTF-8.
[[nodiscard]] QByteArray encode(QString text, TextForm form);

[[nodiscard]] const char* nameOf(Encoding encoding);

/// Whether the encoding could only be guessed, because nothing in the file names it.
[[nodiscard]] bool isGuessed(TextForm form);

[[nodiscard]] bool isAscii(QByteArrayView bytes);

} // namespace pourslide
