#include "core/judge/problem.h"

#include "core/text/failure.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

const Problem& problemWithId(const QString& id) {
    for (const Problem* problem : allProblems()) {
        if (problem->id().compare(id, Qt::CaseInsensitive) == 0) {
            return *problem;
        }
    }
    throw Failure(Tr::tr("there is no problem called \"%1\"; choose one of %2").arg(id, problemIds()));
}

QString problemIds() {
    QStringList ids;
    for (const Problem* problem : allProblems()) {
        ids << problem->id();
    }
    return ids.join(", ");
}

const Problem& detectProblem(const Source& source) {
    return **std::ranges::max_element(allProblems(), {},
                                      [&](const Problem* problem) { return problem->resemblance(source); });
}

} // namespace pourslide
