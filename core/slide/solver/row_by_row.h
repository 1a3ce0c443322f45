#pragma once

#include "core/slide/sorting.h"

namespace pourslide::slide {

/// A task made smaller: `before`, then any solution of `rest`, then `after` is a solution of the whole.
struct Reduction {
    std::string before;
    Task rest;
    std::string after;

    /// The three together, less any move that the next one takes back.
    [[nodiscard]] std::string around(std::string_view letters) const;
};

/// Sorts the first row or the first column, as a person would, until at most `mostLeft` cells are left.
[[nodiscard]] Reduction reduce(const Task& task, int mostLeft);

/// A solution of a task that can be sorted, within milliseconds at any size, and far from the shortest.
[[nodiscard]] std::string sortRowByRow(const Task& task);

} // namespace pourslide::slide
