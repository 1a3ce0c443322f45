#include "core/tables/table_file.h"
#include "tests/fuzz/properties.h"

#include "core/slide/solver/partition.h"

#include <QBuffer>

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    QByteArray bytes = bytesOf(data, size);
    const Progress unwatched;
    for (const slide::Pattern& pattern : patternsOf(slide::TableSet::Three)) {
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        if (const auto table = table_file::read(file, pattern, unwatched)) {
            QBuffer whole;
            whole.open(QIODevice::WriteOnly);
            table_file::write(whole, buildTable(pattern, 1, [](double) {}), unwatched);
            require(bytes == whole.data(), "only the true table is taken");
        }
    }
    return 0;
}
