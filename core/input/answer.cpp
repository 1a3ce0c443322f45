#include "core/input/answer.h"

namespace pourslide {

void Answer::write(Writer& out) const {
    for (Step number = 0; number < lineCount(); ++number) {
        out.writeLine(line(number));
    }
}

} // namespace pourslide
