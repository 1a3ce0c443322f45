#include "core/text/writer.h"

#include "core/text/failure.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

Snippet::Snippet(std::string_view text) : m_size(text.size()) {
    if (m_size > capacity) {
        throw std::length_error("snippet too long");
    }
    std::ranges::copy(text, m_block.begin());
}

Writer::Writer(QIODevice& device, QString name, const Progress& progress)
    : m_device(device), m_name(std::move(name)), m_progress(progress), m_buffer(platform::hugePageBytes) {}

void Writer::writeInParts(std::string_view text) {
    while (!text.empty()) {
        const std::size_t copied = text.copy(m_buffer.data() + m_used, flushAt - m_used);
        m_used += copied;
        text.remove_prefix(copied);
        if (m_used == flushAt) {
            passOn();
        }
    }
}

void Writer::passOn() {
    m_progress.throwIfCancelled();
    const Block full{m_buffer, std::exchange(m_used, 0)};
    if (m_isHolding) {
        m_held.push_back(full);
        m_buffer = Buffer(m_buffer.size());
        return;
    }
    waitForSending();
    m_sending = std::async(std::launch::async, [this, full] { send(full); });
    m_buffer = m_spare.size() > 0 ? m_spare : Buffer(m_buffer.size());
    m_spare = full.buffer;
}

void Writer::waitForSending() {
    if (m_sending.valid()) {
        m_sending.get();
    }
}

void Writer::flush() {
    m_progress.throwIfCancelled();
    if (!m_isHolding) {
        waitForSending();
        send({m_buffer, std::exchange(m_used, 0)});
    }
}

void Writer::release() {
    m_isHolding = false;
    for (const Block& block : std::exchange(m_held, {})) {
        send(block);
    }
}

void Writer::send(const Block& block) {
    const auto size = static_cast<qint64>(block.size);
    if (m_device.write(block.buffer.data(), size) != size) {
        throw Failure(m_name, Tr::tr("cannot write the file: %1").arg(m_device.errorString()));
    }
}

} // namespace pourslide
