#pragma once

#include "ui/model/document.h"

/// Unsaved edits as a file. docs/formats.md gives the layout.
namespace pourslide::draft_file {

[[nodiscard]] QByteArray bytesOf(const Document::Edits& edits);

struct Damaged : std::exception {};

/// Nothing if the file is of a later version. Throws `Damaged`.
[[nodiscard]] std::optional<Document::Edits> read(const QString& path);

} // namespace pourslide::draft_file
