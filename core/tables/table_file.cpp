#include "core/tables/table_file.h"

#include <QDataStream>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace pourslide::table_file {
namespace {

constexpr qint64 chunk = 8 << 20;

QByteArray headerOf(const slide::Pattern& pattern, quint64 checksum) {
    QByteArray header("PSLTABLE");
    QDataStream stream(&header, QIODevice::Append);
    stream.setByteOrder(QDataStream::LittleEndian);
    const slide::Shape shape = pattern.shape;
    stream << version << static_cast<quint32>(shape.rows + (shape.isSquare() ? 0 : shape.columns << 8))
           << pattern.goal << pattern.goalRegion << checksum;
    return header;
}

QByteArray headerOf(const slide::PatternTable& table) {
    return headerOf(table.pattern, XXH3_64bits(table.entries.data(), table.entries.size()));
}

/// Passes the entries to `move` in pieces, and says whether it moved all of each.
template <typename Move>
bool inPieces(const slide::PatternTable& table, const Progress& progress, const Move& move) {
    const auto size = static_cast<qint64>(table.entries.size());
    for (qint64 done = 0; done < size; done += chunk) {
        progress.throwIfCancelled();
        const qint64 piece = std::min(chunk, size - done);
        if (move(reinterpret_cast<char*>(table.entries.data()) + done, piece) != piece) {
            return false;
        }
    }
    return true;
}

} // namespace

void write(QIODevice& file, const slide::PatternTable& table, const Progress& progress) {
    file.write(headerOf(table));
    inPieces(table, progress, [&](const char* bytes, qint64 size) { return file.write(bytes, size); });
}

std::optional<slide::PatternTable> read(QIODevice& file, const slide::Pattern& pattern,
                                        const Progress& progress) {
    const QByteArray header = file.read(headerSize);
    if (file.size() != headerSize + static_cast<qint64>(pattern.entryCount()) ||
        !header.startsWith(headerOf(pattern, 0).chopped(sizeof(quint64)))) {
        return std::nullopt;
    }
    slide::PatternTable table{pattern, platform::LargeArray<std::uint8_t>(pattern.entryCount())};
    const bool isWhole =
        inPieces(table, progress, [&](char* bytes, qint64 size) { return file.read(bytes, size); });
    return isWhole && header == headerOf(table) ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace pourslide::table_file
