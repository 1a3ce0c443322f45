#pragma once

#include "core/input/problem.h"
#include "core/judge/judge_limits.h"
#include "core/slide/sorting.h"
#include <vector>

namespace pourslide {

/// What a problem fixes about the boards that it reads.
struct SortingRules {
    std::optional<slide::Shape> shape; ///< If a problem fixes the shape, it fixes the goal too.
    slide::StandardGoal standardGoal = slide::StandardGoal::BlankLast;
    std::vector<slide::Tile> goal; ///< Empty for `standardGoal`.
    bool isCounted = false;        ///< The input starts with the number of cases.

    /// The goal of a board that names none.
    [[nodiscard]] slide::Grid goalFor(slide::Shape boardShape) const {
        return goal.empty() ? risingGrid(boardShape, standardGoal) : slide::Grid(boardShape, goal);
    }
};

/// All that differs between the problems of sorting a board.
struct SortingJudge {
    /// How its input writes a board.
    enum class Form {
        Slashes, ///< "1 2 3/4 0 6/7 5 8", with any goal
        Line,    ///< "1 2 3 4 x 6 7 5 8"
        Digits,  ///< "123406758"
        Rows     ///< A row a line.
    };

    /// What answers a board that can be sorted. Moves name the way the blank goes.
    enum class Reply { UpperCaseMoves, LowerCaseMoves, FewestMoves };

    const char* id = "";
    const char* title = ""; ///< Marked for translation.
    SortingRules rules;
    Form form = Form::Slashes;
    Reply reply = Reply::UpperCaseMoves;
    std::string_view unsolvable = "unsolvable";
    bool separatesCases = false; ///< An empty line stands before each case, and between two answers.
    bool givesOnlySolvable = false;
    std::optional<int> mostMoves;    ///< That an answer may have.
    std::optional<int> hardestBoard; ///< The most moves that a board of its input needs.
    int casesPerInput = 20;
    JudgeLimits judgeLimits;

    /// Whether it takes any board, and has no judge behind it.
    [[nodiscard]] bool isOpen() const { return !rules.shape; }

    /// A case of its input, with its line feed.
    [[nodiscard]] std::string textOf(const slide::Task& task) const;

    /// The same for a text that people read, without line feeds around it, and with a goal only where one is
    /// needed.
    [[nodiscard]] std::string editedText(const slide::Task& task, bool isOnALine) const;

    /// The line that it wants for these moves.
    [[nodiscard]] std::string replyFor(const slide::Grid& start, std::string_view letters) const;
};

/// The problem `board` with this goal.
[[nodiscard]] const Problem& boardProblemWith(slide::StandardGoal goal);

/// The tiles with a space between them, and `betweenRows` after each row but the last.
[[nodiscard]] std::string tilesText(const slide::Grid& grid, std::string_view betweenRows);

/// A row a line, with the columns lined up.
[[nodiscard]] std::string gridText(const slide::Grid& grid);

} // namespace pourslide
