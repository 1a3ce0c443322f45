#include "core/judge/mistake.h"

#include "core/text/tr.h"

namespace pourslide {

QString Mistake::id() const {
    return QString::fromLatin1(QByteArrayView(m_description->id));
}

QString Mistake::advice() const {
    return Tr::tr(m_description->advice);
}

} // namespace pourslide
