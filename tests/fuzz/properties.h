#pragma once

#include "core/input/input.h"

/// What libFuzzer calls, or else replay.cpp.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace pourslide::fuzzing {

[[nodiscard]] QByteArray bytesOf(const std::uint8_t* data, std::size_t size);

/// Aborts, naming the `property`, unless it holds.
void require(bool holds, const char* property);

/// Nothing if the bytes are refused as no text.
[[nodiscard]] std::optional<Source> sourceOf(const QByteArray& bytes);

void checkDiagnostics(const Diagnostics& diagnostics, const Source& source);

/// What must hold of any text read as `problem`: its places lie inside it, its tidy form reads the same,
/// and the checker accepts its answer.
void checkReading(const Source& source, const Problem& problem);

} // namespace pourslide::fuzzing
