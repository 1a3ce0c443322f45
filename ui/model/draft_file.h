#pragma once

#include "ui/model/document.h"

/// Unsaved edits as a file. docs/formats.md gives the layout.
namespace pourslide::draft_file {

[[nodiscard]] QByteArray bytesOf(const Document::Edits& edits);

/// Nothing if the file is damaged, or of a later version.
[[nodiscard]] std::optional<Document::Edits> read(const QString& path);

} // namespace pourslide::draft_file
