#pragma once

#include "core/input/problem.h"

#include <map>

namespace pourslide {

/// Which problem a text is an input of, to judge by its first lines. It is made once for each text.
class Detection {
public:
    explicit Detection(const Source& source);

    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    /// A sentence that names the problem and says why it was chosen.
    [[nodiscard]] QString reason() const;
    /// Warnings that name the other families which the text could be meant for.
    [[nodiscard]] const Diagnostics& doubts() const { return m_doubts; }

    /// Whether anything in the text is in the format of `problem`.
    [[nodiscard]] bool resembles(const Problem& problem) const { return of(problem).evidence > 0; }
    /// Whether the text as a whole could be an input of `problem`, even if another was chosen.
    [[nodiscard]] bool couldBe(const Problem& problem) const { return of(problem).doubt.has_value(); }
    /// Whether the text is clearly another kind of input than `problem` reads.
    [[nodiscard]] bool rulesOut(const Problem& problem) const;
    /// Of two problems, the one whose format the text is more like. A tie gives the first.
    [[nodiscard]] const Problem& likelierOf(const Problem& first, const Problem& second) const;

private:
    [[nodiscard]] Recognition of(const Problem& problem) const;

    std::map<std::string_view, Recognition> m_byFormat;
    const Problem* m_problem = nullptr;
    Diagnostics m_doubts;
};

} // namespace pourslide
