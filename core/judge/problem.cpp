#include "core/judge/problem.h"

#include "core/text/failure.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

QString Problem::title() const {
    return Tr::tr(m_traits.title);
}

SharedAnswer Problem::answer(const Case& item, CaseIndex index, const Effort& effort,
                             Progress& progress) const {
    SharedAnswer instant = instantAnswer(item, index);
    return instant ? instant : workOut(item, effort, progress);
}

SharedAnswer Problem::workOut(const Case& /*item*/, const Effort& /*effort*/, Progress& /*progress*/) const {
    throw std::logic_error("this problem has only instant answers");
}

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
    return **std::ranges::max_element(allProblems(), {}, [&](const Problem* problem) {
        return problem->traits().isDetected ? problem->resemblance(source) : -1;
    });
}

} // namespace pourslide
