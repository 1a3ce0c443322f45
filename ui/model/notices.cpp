#include "ui/model/notices.h"

namespace pourslide {

void Notices::show(std::optional<Notice> notice) {
    m_current = std::move(notice);
    emit changed();
}

} // namespace pourslide
