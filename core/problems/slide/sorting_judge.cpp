#include "core/problems/slide/sorting_judge.h"

#include "core/slide/notation.h"

#include <algorithm>

namespace pourslide {

namespace {

std::string joined(const slide::Grid& grid, std::string_view betweenRows, std::size_t width) {
    std::string text;
    for (slide::Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const std::string number = std::to_string(grid.at(cell));
        text += cell == 0 ? "" : grid.shape().columnOf(cell) == 0 ? betweenRows : " ";
        text += std::string(width - std::min(width, number.size()), ' ') + number;
    }
    return text;
}

} // namespace

const Problem& boardProblemWith(slide::StandardGoal goal) {
    return **std::ranges::find(allProblems(), std::string_view(nameOf(goal)), [](const Problem* problem) {
        return std::string_view(problem->traits().variant);
    });
}

std::string tilesText(const slide::Grid& grid, std::string_view betweenRows) {
    return joined(grid, betweenRows, 0);
}

std::string gridText(const slide::Grid& grid) {
    return joined(grid, "\n", std::to_string(grid.cellCount() - 1).size());
}

std::string SortingJudge::textOf(const slide::Task& task) const {
    std::string text = tilesText(task.start, form == Form::Slashes ? "/" : form == Form::Rows ? "\n" : " ");
    if (form == Form::Line) {
        std::ranges::replace(text, '0', 'x');
    } else if (form == Form::Digits) {
        std::erase(text, ' ');
    } else if (form == Form::Slashes && (task.goal != risingGrid(task.shape()) ||
                                         rules.standardGoal != slide::StandardGoal::BlankLast)) {
        text += " -> " + tilesText(task.goal, "/");
    }
    return (separatesCases ? "\n" : "") + text + '\n';
}

std::string SortingJudge::editedText(const slide::Task& task, bool isOnALine) const {
    if (!isOpen()) {
        return QByteArray::fromStdString(textOf(task)).trimmed().toStdString();
    }
    const auto written = [&](const slide::Grid& grid) {
        return isOnALine ? tilesText(grid, "/") : gridText(grid);
    };
    return written(task.start) + (task.goal == rules.goalFor(task.shape())
                                      ? ""
                                      : (isOnALine ? " -> " : "\n->\n") + written(task.goal));
}

std::string SortingJudge::replyFor(const slide::Grid& start, std::string_view letters) const {
    if (reply == Reply::FewestMoves) {
        return std::to_string(letters.size());
    }
    const std::string moves = spelt(start, letters, slide::Notation::BlankWay);
    return reply == Reply::UpperCaseMoves ? moves : QByteArray::fromStdString(moves).toLower().toStdString();
}

} // namespace pourslide
