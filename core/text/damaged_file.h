#pragma once

#include <QString>

#include <functional>

namespace pourslide {

/// A file of PourSlide's own, such as the settings, that could not be read in full.
struct DamagedFile {
    QString path;
    /// Where it has been moved. Empty if it could not be moved, and so must not be overwritten.
    QString newPath;

    /// Tells the user what happened.
    [[nodiscard]] QString message() const;
};

using DamageListener = std::function<void(const DamagedFile&)>;

/// Renames a damaged file to NAME.damaged, or to NAME.damaged-2 and so on if that name is taken.
[[nodiscard]] DamagedFile setAside(const QString& path);

} // namespace pourslide
