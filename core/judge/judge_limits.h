#pragma once

#include <chrono>
#include <optional>

namespace pourslide {

enum class Megabytes : int {};

/// What an online judge allows a program for one run. docs/checking.md gives the sources.
struct JudgeLimits {
    const char* judge = ""; ///< The judge's name. It is empty for a problem that has no judge.
    std::optional<std::chrono::milliseconds> time;
    std::optional<Megabytes> memory;
    int javaFactor = 1; ///< Java programs get this many times the time and the memory.
};

/// The limits that several problems of one judge share.
namespace judge_limits {

inline constexpr JudgeLimits uva{"UVa", std::chrono::seconds(3)};
inline constexpr JudgeLimits poj{"POJ", std::chrono::seconds(1), Megabytes{64}};

[[nodiscard]] constexpr JudgeLimits hdu(std::chrono::seconds time) {
    return {"HDU", time, Megabytes{32}, 2};
}

} // namespace judge_limits
} // namespace pourslide
