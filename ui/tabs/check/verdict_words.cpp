#include "ui/tabs/check/verdict_words.h"

#include "core/text/tr.h"

namespace pourslide {

Tone toneOf(Verdict verdict) {
    return verdict == Verdict::Accepted            ? Tone::Good
           : verdict == Verdict::PresentationError ? Tone::Warning
                                                   : Tone::Bad;
}

QString nameOf(Verdict verdict) {
    return verdict == Verdict::Accepted            ? Tr::tr("Accepted")
           : verdict == Verdict::PresentationError ? Tr::tr("Presentation Error")
                                                   : Tr::tr("Wrong Answer");
}

} // namespace pourslide
