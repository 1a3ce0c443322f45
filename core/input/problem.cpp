#include "core/input/problem.h"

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

const Problem& detectProblem(const Source& source) {
    return **std::ranges::max_element(allProblems(), {}, [&](const Problem* problem) {
        return problem->traits().isDetected ? problem->resemblance(source) : -1;
    });
}

const Problem& detectProblem(const Source& source, std::string_view output) {
    const Problem& detected = detectProblem(source);
    const Problem* best = &detected;
    OutputFit bestFit = OutputFit::None;
    for (const Problem* problem : allProblems()) {
        if (std::string_view(problem->traits().family) != detected.traits().family) {
            continue;
        }
        if (const OutputFit fit = problem->fitsOutput(source, output); fit > bestFit) {
            best = problem;
            bestFit = fit;
        }
    }
    return *best;
}

bool stillSuits(const Problem& problem, const Source& source) {
    return problem.resemblance(source) > 0 || detectProblem(source).resemblance(source) <= 2;
}

Diagnostics doubtsAbout(const Source& source, const Problem& detected) {
    Diagnostics doubts;
    for (const Problem* other : allProblems()) {
        const bool isRival = other->traits().isDetected &&
                             std::string_view(other->traits().family) != detected.traits().family;
        if (auto doubt = isRival ? other->doubt(source) : std::nullopt) {
            doubts.add(std::move(*doubt));
        }
    }
    return doubts;
}

} // namespace pourslide
