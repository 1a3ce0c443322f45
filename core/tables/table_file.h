#pragma once

#include "core/progress.h"
#include "core/slide/solver/pattern_table.h"

#include <QIODevice>

/// One pattern table as a file. docs/formats.md gives the layout.
namespace pourslide::table_file {

inline constexpr quint32 version = 1;
inline constexpr qint64 headerSize = 32;

/// Stops early if the device refuses, which the device's error tells. Throws `Cancelled`.
void write(QIODevice& file, const slide::PatternTable& table, const Progress& progress);

/// Nothing unless the file is the whole, undamaged table of `pattern`. Throws `Cancelled`.
[[nodiscard]] std::optional<slide::PatternTable> read(QIODevice& file, const slide::Pattern& pattern,
                                                      const Progress& progress);

} // namespace pourslide::table_file
