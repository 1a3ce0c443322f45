#pragma once

#include <atomic>
#include <exception>

namespace pourslide {

/// Thrown out of long work that was cancelled.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The link between long work and whoever waits for it. Any thread may call any member.
class Progress {
public:
    Progress() = default;
    /// For a part of some work: it is cancelled with the `whole`, but its fraction is its own.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const {
        return m_cancelled.load(std::memory_order_relaxed) || (m_whole != nullptr && m_whole->isCancelled());
    }

    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return m_fraction; }

    /// For a next part, whose length is not known.
    void restart() { m_fraction = 0; }

    /// Records how far the work has come. Throws `Cancelled` if it should stop.
    template <typename Number>
    void report(Number done, Number total) {
        m_fraction.store(total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0,
                         std::memory_order_relaxed);
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (isCancelled()) {
            throw Cancelled();
        }
    }

private:
    const Progress* m_whole = nullptr;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace pourslide
