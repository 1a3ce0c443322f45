// The loader promises to notice damage, not forgery: what it takes is a whole file of the right pattern,
// whose entries match its checksum. docs/formats.md gives the layout that this holds it to.

#include "core/slide/solver/partition.h"
#include "core/tables/table_file.h"
#include "tests/fuzz/properties.h"

#include <QBuffer>
#include <QtEndian>

#define XXH_INLINE_ALL
#include <xxhash.h>

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t header = 32;
    QByteArray bytes = bytesOf(data, size);
    const Progress unwatched;
    for (const slide::Pattern& pattern : patternsOf(slide::usualSet({3, 3}))) {
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        const auto table = table_file::read(file, pattern, unwatched);
        const auto word = [&](int offset) { return qFromLittleEndian<quint32>(data + offset); };
        const bool isSound =
            size == header + pattern.entryCount() && bytes.startsWith("PSLTABLE") && word(8) == 1 &&
            word(12) == 3 && word(16) == pattern.goal && word(20) == pattern.goalRegion &&
            qFromLittleEndian<quint64>(data + 24) == XXH3_64bits(data + header, size - header);
        require(table.has_value() == isSound, "a file is taken if and only if it is sound");
        require(!table || std::equal(data + header, data + size, table->entries.data()),
                "the entries are the file's");
    }
    return 0;
}
