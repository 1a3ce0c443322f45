#pragma once

#include "core/input/input.h"
#include "core/input/problem.h"
#include "core/judge/checker.h"
#include "core/judge/generator.h"
#include "core/judge/report.h"

namespace pourslide {

/// Each case of an input that has no errors, as a program gets it.
[[nodiscard]] Sample sampleOf(const Input& input);

/// With what stands before the first case and after the last.
[[nodiscard]] std::string textOf(const Problem& problem, const Sample& sample);

[[nodiscard]] std::shared_ptr<const Input> inputOf(const Problem& problem, const Sample& sample,
                                                   const QString& name);

/// The first place where a program would read something else than in the judge's form of the same cases.
[[nodiscard]] std::optional<Departure> departureOf(const Input& input);

} // namespace pourslide
