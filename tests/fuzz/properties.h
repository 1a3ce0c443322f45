#pragma once

#include "core/input/input.h"

/// What libFuzzer calls, or else replay.cpp.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace pourslide::fuzzing {

/// Cases that need a longer search are read, but not answered.
inline constexpr std::size_t mostSearchedStates = 200;

[[nodiscard]] QByteArray bytesOf(const std::uint8_t* data, std::size_t size);

/// Aborts, naming the `property`, unless it holds.
void require(bool holds, const char* property);

/// Picks a problem by the size of an input. Trying one problem on each input leaves time for many more
/// inputs.
[[nodiscard]] const Problem& oneOf(std::initializer_list<const char*> ids, std::size_t size);

/// Nothing if the bytes are refused as no text.
[[nodiscard]] std::optional<Source> sourceOf(const QByteArray& bytes);

void checkDiagnostics(const Diagnostics& diagnostics, const Source& source);

/// What must hold of any text read as `problem`: its places lie inside it, its tidy form reads the same,
/// and the checker accepts its answer.
void checkReading(const Source& source, const Problem& problem);

} // namespace pourslide::fuzzing
