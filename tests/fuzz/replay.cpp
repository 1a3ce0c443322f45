// Stands in for libFuzzer: runs a fuzzer once on each file of a folder.
#include "core/text/files.h"
#include "tests/fuzz/properties.h"

#include <QDir>

int main(int argc, char** argv) {
    const QFileInfoList files = argc == 2 ? QDir(argv[1]).entryInfoList(QDir::Files) : QFileInfoList();
    for (const QFileInfo& file : files) {
        qInfo("%s", qPrintable(file.fileName()));
        pourslide::Progress unwatched;
        const QByteArray bytes = readBytes(file.filePath(), unwatched);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size());
    }
    return files.isEmpty() ? 1 : 0;
}
