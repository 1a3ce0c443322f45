#include "core/search/space.h"

#include <algorithm>
#include <cctype>
#include <iterator>

namespace pourslide::search {

namespace {

std::string squeezed(std::string_view name) {
    std::string plain;
    for (const unsigned char letter : name) {
        if (letter != ' ') {
            plain += static_cast<char>(std::tolower(letter));
        }
    }
    return plain;
}

} // namespace

bool Space::allows(const Method& method) const {
    if (method.algorithm == Algorithm::Bidirectional) {
        return goalToStartFrom().has_value();
    }
    return !method.isInformed() || heuristicNamed(method.heuristic).has_value();
}

std::optional<Heuristic> Space::heuristicNamed(std::string_view name) const {
    std::vector<Heuristic> all = heuristics();
    all.push_back(
        {.name = noHeuristic, .estimate = [](StateId) { return 0; }, .isConsistent = true, .isUsual = true});
    const auto found = std::ranges::find_if(
        all, [&](const Heuristic& each) { return name.empty() ? each.isUsual : each.name == name; });
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::optional<MoveId> Space::moveNamed(std::string_view name) const {
    const std::vector<std::string> names = moveNames();
    const auto fits = [wanted = squeezed(name)](const std::string& own) {
        return squeezed(wanted.size() == 1 ? own.substr(0, 1) : own) == wanted;
    };
    if (std::ranges::count_if(names, fits) != 1) {
        return std::nullopt;
    }
    return static_cast<MoveId>(std::ranges::find_if(names, fits) - names.begin());
}

std::vector<MoveId> Space::orderOf(const Rules& rules) const {
    std::vector<MoveId> order;
    const auto append = [&](std::optional<MoveId> move) {
        if (move && std::ranges::find(order, *move) == order.end()) {
            order.push_back(*move);
        }
    };
    for (const std::string& name : rules.firstMoves) {
        append(moveNamed(name));
    }
    for (std::size_t move = 0, count = moveNames().size(); move < count; ++move) {
        append(static_cast<MoveId>(move));
    }
    return order;
}

} // namespace pourslide::search
