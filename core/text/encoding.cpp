#include "core/text/encoding.h"

#include <QStringConverter>

#include <QList>
#include <QTextCodec>
#include <algorithm>
#include <array>
#include <map>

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

const QTextCodec& codecOf(Encoding encoding) {
    return *QTextCodec::codecForMib(static_cast<int>(encoding));
}

// Both treat a byte-order mark as the character U+FEFF, and put a substitute for what they cannot convert.
QByteArray bytesFrom(const QString& text, Encoding encoding) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    return codecOf(encoding).fromUnicode(text.constData(), static_cast<int>(text.size()), &state);
}

QString textFrom(QByteArrayView bytes, Encoding encoding) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    return codecOf(encoding).toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
}

/// Bytes count as valid only if saving would write them again, so that no edit can damage a file.
DecodedText decodeAs(const QByteArray& bytes, Encoding encoding) {
    QString text = textFrom(bytes, encoding);
    const QByteArray again = bytesFrom(text, encoding);
    DecodedText decoded{.form = {encoding, text.startsWith(QChar::ByteOrderMark)}};
    if (again != bytes) {
        text = textFrom({bytes.begin(), std::ranges::mismatch(bytes, again).in1}, encoding);
        decoded.fault = DecodingFault::BrokenCharacter;
    }
    decoded.utf8 = QStringView(text).mid(decoded.form.hasBom ? 1 : 0).toUtf8();
    return decoded;
}

bool looksBinary(const QByteArray& text) {
    const QByteArrayView sample = QByteArrayView(text).first(std::min(text.size(), sampleSize));
    const auto controls = std::count_if(sample.begin(), sample.end(), [](unsigned char c) {
        return c < ' ' && (c < '\t' || c > '\r') && c != ctrlZ && c != '\x1B';
    });
    return text.contains('\0') || (controls > 1 && controls * 20 > sample.size());
}

struct Spelling {
    LineEnding ending;
    std::string_view utf8;
};

/// One that starts with another comes first.
constexpr std::array spellings{Spelling{LineEnding::Lf, "\n"},
                               Spelling{LineEnding::CrLf, "\r\n"},
                               Spelling{LineEnding::CrCrLf, "\r\r\n"},
                               Spelling{LineEnding::Cr, "\r"},
                               Spelling{LineEnding::LineSeparator, "\xE2\x80\xA8"},
                               Spelling{LineEnding::ParagraphSeparator, "\xE2\x80\xA9"}};

QString spellingOf(LineEnding ending) {
    const auto* found = std::ranges::find(spellings, ending, &Spelling::ending);
    return found == spellings.end() ? "\n" : QString::fromUtf8(QByteArrayView(found->utf8));
}

/// Moves a final Ctrl-Z from the text to the form.
void takeTrailer(DecodedText& text) {
    const std::string_view view(text.utf8.constData(), text.utf8.size());
    if (const std::size_t mark = view.find(ctrlZ, view.find_last_not_of("\r\n\x1A") + 1);
        mark != std::string_view::npos) {
        text.form.trailer = QByteArrayView(view.substr(mark)).toByteArray();
        text.utf8.truncate(static_cast<qsizetype>(mark));
    }
}

/// Rewrites every line ending as LF, in place, and notes in the form what they were.
void unifyLineEndings(DecodedText& text) {
    if (!text.utf8.contains('\r') && !text.utf8.contains('\xE2')) {
        return;
    }
    TextForm& form = text.form;
    char* out = text.utf8.data();
    const char* const end = out + text.utf8.size();
    qsizetype lines = 0;
    for (const char* in = out; in != end;) {
        const auto* spelling = *in != '\n' && *in != '\r' && *in != '\xE2'
                                   ? spellings.end()
                                   : std::ranges::find_if(spellings, [&](const Spelling& each) {
                                         return std::string_view(in, end).starts_with(each.utf8);
                                     });
        if (spelling == spellings.end()) {
            *out++ = *in++;
            continue;
        }
        form.lineEnding = lines == 0 ? spelling->ending : form.lineEnding;
        if (spelling->ending != form.lineEnding || !form.mixedEndings.isEmpty()) {
            form.mixedEndings.resize(lines, static_cast<char>(form.lineEnding));
            form.mixedEndings += static_cast<char>(spelling->ending);
        }
        ++lines;
        in += spelling->utf8.size();
        *out++ = '\n';
    }
    text.utf8.truncate(out - text.utf8.constData());
}

QString withLineEndings(QString text, const TextForm& form) {
    if (form.mixedEndings.isEmpty()) {
        return form.lineEnding == LineEnding::Lf ? text : text.replace('\n', spellingOf(form.lineEnding));
    }
    QString spelt;
    qsizetype line = 0;
    for (const QChar character : std::as_const(text)) {
        if (character != '\n') {
            spelt += character;
        } else {
            spelt += spellingOf(line < form.mixedEndings.size()
                                    ? static_cast<LineEnding>(form.mixedEndings[line++])
                                    : form.lineEnding);
        }
    }
    return spelt;
}

DecodedText decodeCharacters(QByteArray bytes, std::optional<Encoding> chosen) {
    if (const std::optional<Encoding> marked = encodingFromBom(bytes)) {
        return decodeAs(bytes, *marked);
    }
    if (chosen) {
        DecodedText decoded = decodeAs(bytes, *chosen);
        decoded.form.isEncodingChosen = true;
        return decoded;
    }
    if (const std::optional<Encoding> wide = unmarkedUtf16(bytes)) {
        return decodeAs(bytes, *wide);
    }
    if (isAscii(bytes)) {
        return {std::move(bytes)};
    }
    for (const Encoding guess : {Encoding::Utf8, Encoding::Gb18030, Encoding::Windows1252}) {
        if (DecodedText decoded = decodeAs(bytes, guess); !decoded.fault) {
            return decoded;
        }
    }
    return decodeAs(bytes, Encoding::Latin1);
}

} // namespace

DecodedText decode(QByteArray bytes, std::optional<Encoding> chosen) {
    DecodedText decoded = decodeCharacters(std::move(bytes), chosen);
    if (looksBinary(decoded.utf8)) {
        return {.fault = DecodingFault::Binary};
    }
    takeTrailer(decoded);
    unifyLineEndings(decoded);
    return decoded;
}

std::optional<QByteArray> encode(const QString& text, const TextForm& form) {
    const QString whole = QString(form.hasBom ? 1 : 0, QChar::ByteOrderMark) + withLineEndings(text, form) +
                          QString::fromLatin1(form.trailer);
    const QByteArray bytes = bytesFrom(whole, form.encoding);
    return textFrom(bytes, form.encoding) == whole ? std::optional(bytes) : std::nullopt;
}

TextForm formAfterEdit(TextForm form, const QString& before, const QString& after) {
    if (form.mixedEndings.isEmpty()) {
        return form;
    }
    const QList<QStringView> old = QStringView(before).split('\n');
    const QList<QStringView> now = QStringView(after).split('\n');
    // Lines are matched by place from both ends, and between those by their text.
    const qsizetype head = std::ranges::mismatch(old, now).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
    std::multimap<QStringView, qsizetype> unmatched;
    for (qsizetype line = head; line < old.size() - tail; ++line) {
        unmatched.emplace(old[line], line);
    }
    QByteArray endings;
    for (qsizetype line = 0; line + 1 < now.size(); ++line) {
        qsizetype origin = line < now.size() - tail ? line : line + old.size() - now.size();
        if (const auto same = unmatched.lower_bound(now[line]);
            line >= head && line < now.size() - tail && same != unmatched.end() && same->first == now[line]) {
            origin = same->second;
            unmatched.erase(same);
        }
        endings += origin < form.mixedEndings.size() ? form.mixedEndings.at(origin)
                                                     : static_cast<char>(form.lineEnding);
    }
    form.mixedEndings = endings;
    return form;
}

QString nameOf(Encoding encoding) {
    return codecOf(encoding).name();
}

std::optional<Encoding> encodingNamed(const QString& name) {
    const QTextCodec* codec = QTextCodec::codecForName(name.toLatin1());
    const bool isRegistered = codec != nullptr && QTextCodec::codecForMib(codec->mibEnum()) != nullptr;
    return isRegistered ? std::optional(static_cast<Encoding>(codec->mibEnum())) : std::nullopt;
}

bool isGuessed(const TextForm& form) {
    return form.encoding != Encoding::Utf8 && !form.hasBom && !form.isEncodingChosen;
}

bool isAscii(QByteArrayView bytes) {
    unsigned char all = 0; // No early exit, so that the loop is vectorised.
    for (const char byte : bytes) {
        all |= static_cast<unsigned char>(byte);
    }
    return all < 0x80;
}

} // namespace pourslide
