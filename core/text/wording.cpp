#include "core/text/wording.h"

#include "core/text/tr.h"

namespace pourslide::wording {

QString number(std::int64_t value) {
    QString text = QString::number(value);
    if (text.size() > 4) {
        for (qsizetype at = text.size() - 3; at > 0; at -= 3) {
            text.insert(at,
                        QChar(0x202F)); // A narrow no-break space, which no reader takes for a decimal mark.
        }
    }
    return text;
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString sentence(const QString& cause) {
    return Tr::tr("%1.").arg(capitalised(cause));
}

QString steps(Step count) {
    return count == 1 ? Tr::tr("1 step") : Tr::tr("%1 steps").arg(number(count));
}

QString moves(Step count) {
    return count == 1 ? Tr::tr("1 move") : Tr::tr("%1 moves").arg(number(count));
}

} // namespace pourslide::wording
