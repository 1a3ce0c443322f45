#include "ui/puzzles/jugs/scene/scale_marks.h"

namespace pourslide {

jugs::Amount roundInterval(double least) {
    for (jugs::Amount power = 1;; power *= 10) {
        for (const jugs::Amount factor : {1, 2, 5}) {
            if (static_cast<double>(power * factor) >= least || power * factor > jugs::maxAmount) {
                return power * factor;
            }
        }
    }
}

QString markLabel(jugs::Amount amount) {
    QString digits = QString::number(amount);
    qsizetype kept = digits.size();
    while (kept > 1 && digits[kept - 1] == '0') {
        --kept;
    }
    if (digits.size() <= 6 || digits.size() - kept < 4) {
        return digits;
    }
    return digits.left(1) + (kept > 1 ? '.' + digits.mid(1, kept - 1) : QString()) + 'e' +
           QString::number(digits.size() - 1);
}

} // namespace pourslide
