#pragma once

#include "core/input/problem.h"

namespace pourslide {

/// A puzzle for the solver service to answer: a good case of an input, or a position in a game.
class Query {
public:
    Query(const Problem& problem, Case item, CaseIndex index = 0)
        : m_problem(&problem), m_item(std::move(item)), m_index(index),
          m_formula(problem.answerWithoutSearch(m_item, index)),
          m_key(m_formula ? std::string() : keyOf(problem, m_item)) {}

    /// Queries that have the same key have the same answer.
    [[nodiscard]] static std::string keyOf(const Problem& problem, const Case& item) {
        return problem.storedName().toStdString() + ' ' + problem.keyOf(item);
    }

    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    [[nodiscard]] const Case& item() const { return m_item; }
    [[nodiscard]] CaseIndex index() const { return m_index; }

    /// Null if the answer needs a search.
    [[nodiscard]] const SharedAnswer& answerWithoutSearch() const { return m_formula; }

    /// Empty if the answer needs no search, because such an answer is not worth remembering.
    [[nodiscard]] const std::string& key() const { return m_key; }

private:
    const Problem* m_problem;
    Case m_item;
    CaseIndex m_index;
    SharedAnswer m_formula;
    std::string m_key;
};

} // namespace pourslide
