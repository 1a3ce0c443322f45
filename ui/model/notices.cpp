#include "ui/model/notices.h"

namespace pourslide {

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
