#include "core/text/encoding.h"

#include <QStringConverter>

#include <algorithm>

namespace pourslide {
namespace {

constexpr char ctrlZ = 0x1A;
constexpr qsizetype sampleSize = 4096;

std::optional<Encoding> encodingFromBom(const QByteArray& bytes) {
    switch (QStringConverter::encodingForData(bytes).value_or(QStringConverter::System)) {
    case QStringConverter::Utf8: return Encoding::Utf8;
    case QStringConverter::Utf16LE: return Encoding::Utf16LE;
    case QStringConverter::Utf16BE: return Encoding::Utf16BE;
    case QStringConverter::Utf32LE: return Encoding::Utf32LE;
    case QStringConverter::Utf32BE: return Encoding::Utf32BE;
    default: return std::nullopt;
    }
}

/// In UTF-16 text that is mostly ASCII, every other byte is zero.
std::optional<Encoding> unmarkedUtf16(const QByteArray& bytes) {
    const qsizetype units = std::min(bytes.size(), sampleSize) / 2;
    qsizetype little = 0;
    qsizetype big = 0;
    for (qsizetype i = 0; i < units; ++i) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
    }
    if (bytes.size() % 2 != 0 || 2 * std::max(little, big) <= units) {
        return std::nullopt;
    }
    return little > big ? Encoding::Utf16LE : Encoding::Utf16BE;
}

std::optional<QByteArray> toUtf8(const QByteArray& bytes, Encoding encoding) {
    QStringDecoder decoder(nameOf(encoding));
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder(bytes);
    if (decoder.hasError() || (encoding == Encoding::Gb18030 && text.contains(QChar::ReplacementCharacter))) {
        return std::nullopt;
    }
    // A decoder keeps back a character that is cut off at the end, and reports no error for it.
    const bool hasOneForm = encoding == Encoding::Utf8 || encoding == Encoding::Gb18030;
    if (hasOneForm && !encodingFromBom(bytes) && encode(text, {encoding}).size() != bytes.size()) {
        return std::nullopt;
    }
    return text.toUtf8();
}

bool looksBinary(const QByteArray& text) {
    const QByteArrayView sample = QByteArrayView(text).first(std::min(text.size(), sampleSize));
    const auto controls = std::count_if(sample.begin(), sample.end(), [](unsigned char c) {
        return c < ' ' && (c < '\t' || c > '\r') && c != ctrlZ && c != '\x1B';
    });
    return text.contains('\0') || (controls > 1 && controls * 20 > sample.size());
}

/// Rewrites every line ending as LF, in place, and returns the kind of the first that was not.
LineEnding unifyLineEndings(QByteArray& text) {
    const qsizetype first = text.indexOf('\r');
    if (first < 0) {
        return LineEnding::Lf;
    }
    char* out = text.data() + first;
    const char* in = out;
    const char* const end = text.constData() + text.size();
    std::optional<LineEnding> kind;
    while (in != end) {
        if (*in != '\r') {
            *out++ = *in++;
            continue;
        }
        // CR CR LF, which a CRLF text gets from being converted twice, is one ending too.
        const std::string_view rest(in, end);
        const int length = rest.starts_with("\r\n") ? 2 : rest.starts_with("\r\r\n") ? 3 : 1;
        kind = kind.value_or(length == 1 ? LineEnding::Cr : LineEnding::CrLf);
        in += length;
        *out++ = '\n';
    }
    text.truncate(out - text.constData());
    return *kind;
}

std::optional<DecodedText> decodeCharacters(QByteArray bytes) {
    const std::optional<Encoding> marked = encodingFromBom(bytes);
    if (const auto known = marked ? marked : unmarkedUtf16(bytes)) {
        const auto utf8 = toUtf8(bytes, *known);
        return utf8 ? std::optional(DecodedText{*utf8, {*known, marked.has_value()}}) : std::nullopt;
    }
    if (isAscii(bytes)) {
        return DecodedText{std::move(bytes), {}};
    }
    for (const Encoding guess : {Encoding::Utf8, Encoding::Gb18030, Encoding::Latin1}) {
        if (const auto utf8 = toUtf8(bytes, guess)) {
            return DecodedText{*utf8, {guess}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<DecodedText> decode(QByteArray bytes) {
    std::optional<DecodedText> decoded = decodeCharacters(std::move(bytes));
    if (!decoded || looksBinary(decoded->utf8)) {
        return std::nullopt;
    }
    QByteArray& text = decoded->utf8;
    decoded->form.lineEnding = unifyLineEndings(text);
    const std::string_view view(text.constData(), text.size());
    const std::size_t tail = view.find_last_not_of("\n\x1A") + 1;
    if (const std::size_t mark = view.find(ctrlZ, tail); mark != std::string_view::npos) {
        text.truncate(static_cast<qsizetype>(mark));
    }
    return decoded;
}

QByteArray encode(QString text, TextForm form) {
    if (form.lineEnding != LineEnding::Lf) {
        text.replace('\n', form.lineEnding == LineEnding::CrLf ? "\r\n" : "\r");
    }
    QStringEncoder encoder(nameOf(form.encoding),
                           form.hasBom ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    const QByteArray bytes = encoder.isValid() ? encoder(text) : QByteArray();
    return encoder.isValid() && !encoder.hasError() ? bytes : text.toUtf8();
}

const char* nameOf(Encoding encoding) {
    switch (encoding) {
    case Encoding::Utf8: break;
    case Encoding::Utf16LE: return "UTF-16LE";
    case Encoding::Utf16BE: return "UTF-16BE";
    case Encoding::Utf32LE: return "UTF-32LE";
    case Encoding::Utf32BE: return "UTF-32BE";
    case Encoding::Gb18030: return "GB18030";
    case Encoding::Latin1: return "ISO-8859-1";
    }
    return "UTF-8";
}

bool isGuessed(TextForm form) {
    return form.encoding != Encoding::Utf8 && !form.hasBom;
}

bool isAscii(QByteArrayView bytes) {
    unsigned char all = 0; // No early exit, so that the loop is vectorised.
    for (const char byte : bytes) {
        all |= static_cast<unsigned char>(byte);
    }
    return all < 0x80;
}

} // namespace pourslide
