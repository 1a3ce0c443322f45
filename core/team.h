#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace pourslide {

[[nodiscard]] inline int coreCount() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

/// Runs `work(0)` to `work(threads - 1)` at once and waits for them. What one throws is thrown here.
/// Either all of them run or none does, so they may wait for each other.
inline void inParallel(int threads, const std::function<void(int)>& work) {
    std::vector<std::exception_ptr> errors(threads);
    std::mutex starting;
    bool isComplete = false;
    const auto attempt = [&](int thread) {
        std::unique_lock lock(starting); // It is free once all have been started, or one could not be.
        lock.unlock();
        try {
            if (isComplete) {
                work(thread);
            }
        } catch (...) {
            errors[thread] = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        try {
            const std::scoped_lock lock(starting);
            for (int thread = 1; thread < threads; ++thread) {
                helpers.emplace_back(attempt, thread);
            }
            isComplete = true;
        } catch (...) {
            errors[0] = std::current_exception();
        }
        attempt(0);
    }
    for (const std::exception_ptr& error : errors) {
        if (error) {
            std::rethrow_exception(error);
        }
    }
}

} // namespace pourslide
