#include "ui/model/disk_version.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace pourslide {

namespace {

constexpr qint64 largestSmallFile = 4 << 20;

} // namespace

DiskVersion DiskVersion::of(const QByteArray& bytes) {
    return {bytes.size() > largestSmallFile ? QByteArray()
                                            : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)};
}

DiskVersion DiskVersion::at(const QString& path) {
    const std::optional<QByteArray> bytes = smallFileAt(path);
    return bytes ? of(*bytes) : DiskVersion{};
}

std::optional<QByteArray> smallFileAt(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > largestSmallFile || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return file.readAll();
}

} // namespace pourslide
