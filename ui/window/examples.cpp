#include "ui/window/examples.h"

#include "core/text/tr.h"

#include <QFile>

namespace pourslide {

std::vector<Example> examples() {
    return {
        {"classic", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: the classic 3 and 5"),
         Tr::tr("Six steps measure 4 with jugs of 3 and 5. Press Space to play.")},
        {"slide", QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: the four moves"),
         Tr::tr("A, B, L and R name the tile that slides: above, below, left or right of the blank.")},
        {"impossible", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: an impossible case"),
         Tr::tr("Only multiples of the capacities' greatest common divisor can be measured.")},
        {"goal-rules", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: the two goal rules"),
         Tr::tr("5 7 3 takes six steps if the target must be in jug B, and four if either jug will do."),
         "uva571"},
        {"huge", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: a huge case"),
         Tr::tr("No search could finish these. Arithmetic gives any step at once: try Go to Step.")},
        {"illegal-move", QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: an illegal move"),
         Tr::tr("One illegal move ends the case, but a program must still read on to the closing 0.")},
        {"blank-at-end", QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: a blank at the end of a row"),
         Tr::tr("The blank is a cell, so the fourth row of the output ends in two spaces.")},
    };
}

void openExample(Document& document, const Example& example) {
    QFile file(":/examples/" + example.file + ".in");
    if (file.open(QIODevice::ReadOnly)) {
        document.openText(example.title, QString::fromUtf8(file.readAll()),
                          example.problem.isEmpty() ? nullptr : &problemWithId(example.problem));
    }
}

} // namespace pourslide
