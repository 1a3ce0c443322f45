#include "core/input/problem.h"

#include "core/input/path_answer.h"
#include "core/text/failure.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

QString Problem::title() const {
    return Tr::tr(m_traits.title);
}

QString Problem::storedName() const {
    return this == &problemWithId(id()) ? id() : id() + '/' + m_traits.variant;
}

SharedAnswer Problem::answerWithoutSearch(const Case& item, CaseIndex index) const {
    SearchBudget none;
    return answerWithin(none, item, index);
}

SharedAnswer Problem::instantAnswer(const Case& item, CaseIndex index) const {
    SearchBudget budget{search::statesInAMillisecond};
    return answerWithin(budget, item, index);
}

SharedAnswer Problem::answer(const Case& item, CaseIndex index, const Effort& effort,
                             Progress& progress) const {
    SharedAnswer instant = instantAnswer(item, index);
    return instant ? instant : workOut(item, effort, progress);
}

SharedAnswer Problem::workOut(const Case& item, const Effort& /*effort*/, Progress& progress) const {
    return std::make_shared<PathAnswer>(spaceOf(item), progress);
}

const Problem& problemWithId(const QString& id) {
    for (const Problem* problem : allProblems()) {
        if (problem->id().compare(id, Qt::CaseInsensitive) == 0) {
            return *problem;
        }
    }
    throw Failure(Tr::tr("there is no problem called \"%1\"; choose one of %2").arg(id, problemIds()));
}

const Problem* problemStoredAs(const QString& name) {
    const auto found = std::ranges::find(allProblems(), name, &Problem::storedName);
    return found == allProblems().end() ? nullptr : *found;
}

QString problemIds() {
    QStringList ids;
    for (const Problem* problem : allProblems()) {
        ids << problem->id();
    }
    ids.removeDuplicates();
    return ids.join(", ");
}

} // namespace pourslide
