#include "ui/model/notices.h"

namespace pourslide {

bool Notices::showsAnnouncement() const {
    return !m_announcements.isEmpty() && (!m_current || m_current->topic == Notice::Topic::Lesson);
}

std::optional<Notice> Notices::current() const {
    return showsAnnouncement() ? m_announcements.constFirst() : m_current;
}

void Notices::announce(const Notice& notice) {
    m_announcements << notice;
    emit changed();
}

void Notices::close() {
    if (showsAnnouncement()) {
        m_announcements.removeFirst();
    } else {
        m_current.reset();
    }
    emit changed();
}

void Notices::show(std::optional<Notice> notice) {
    m_current = std::move(notice);
    emit changed();
}

void Notices::dismissIfAbout(Notice::Topic topic) {
    if (m_current && m_current->topic == topic) {
        dismiss();
    }
}

} // namespace pourslide
