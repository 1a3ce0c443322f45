#include "core/text/damaged_file.h"

#include "core/text/tr.h"

#include <QDir>

namespace pourslide {

QString DamagedFile::message() const {
    const QString name = QFileInfo(path).fileName();
    return newPath.isEmpty()
               ? Tr::tr("PourSlide's file %1 is damaged, and could not be moved aside. It is left as it is.")
                     .arg(QDir::toNativeSeparators(path))
               : Tr::tr(
                     "PourSlide's file %1 was damaged, so only what could be read of it is used. The damaged file is kept as %2.")
                     .arg(name, QDir::toNativeSeparators(newPath));
}

DamagedFile setAside(const QString& path) {
    QString newPath = path + ".damaged";
    for (int number = 2; QFileInfo::exists(newPath); ++number) {
        newPath = path + ".damaged-" + QString::number(number);
    }
    return {path, QDir().rename(path, newPath) ? newPath : QString()};
}

} // namespace pourslide
