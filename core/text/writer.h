#pragma once

#include "core/platform/memory.h"
#include "core/progress.h"

#include <QIODevice>

#include <array>
#include <cstring>
#include <future>
#include <string_view>
#include <vector>

namespace pourslide {

/// A short text in a block of fixed size, which is faster to copy than one of any length.
class Snippet {
public:
    static constexpr std::size_t capacity = 32;

    /// Throws `std::length_error` past `capacity`.
    explicit Snippet(std::string_view text);

private:
    friend class Writer;
    std::array<char, capacity> m_block{};
    std::size_t m_size;
};

/// Buffers output on its way to a device. Another thread writes each full buffer while the next is filled, so
/// the device must be left alone until `flush()`. Throws `Failure` if the device refuses it, and `Cancelled`.
class Writer {
public:
    /// `name` is what a failure calls the device.
    Writer(QIODevice& device, QString name, const Progress& progress);

    void write(std::string_view text) {
        if (m_used + text.size() < flushAt) {
            m_used += text.copy(m_buffer.data() + m_used, text.size());
        } else {
            writeInParts(text);
        }
    }
    void write(const Snippet& snippet) {
        std::memcpy(m_buffer.data() + m_used, snippet.m_block.data(), Snippet::capacity);
        m_used += snippet.m_size;
        if (m_used >= flushAt) {
            passOn();
        }
    }
    void writeLine(std::string_view text) {
        write(text);
        write("\n");
    }

    /// Must be called at the end: the destructor could not report a failure.
    void flush();

    /// Keeps all output in memory until `release()`. It is lost if that never comes.
    void holdBack() { m_isHolding = true; }
    [[nodiscard]] std::size_t heldBytes() const { return m_held.size() * flushAt + m_used; }
    void release();

private:
    using Buffer = platform::LargeArray<char>;
    struct Block {
        Buffer buffer;
        std::size_t size = 0;
    };

    /// A buffer has room for one more snippet past this.
    static constexpr std::size_t flushAt = platform::hugePageBytes - Snippet::capacity;

    void writeInParts(std::string_view text);
    /// Starts to send the buffer, or holds it, and takes up another.
    void passOn();
    void waitForSending();
    void send(const Block& block);

    QIODevice& m_device;
    QString m_name;
    const Progress& m_progress;
    Buffer m_buffer;
    Buffer m_spare; ///< The one that was sent last.
    std::size_t m_used = 0;
    bool m_isHolding = false;
    std::vector<Block> m_held;
    std::future<void> m_sending; ///< It comes last, so that it ends before the rest is destroyed.
};

} // namespace pourslide
