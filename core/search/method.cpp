#include "core/search/method.h"

#include <cmath>

namespace pourslide::search {

std::string Decimal::text() const {
    std::string decimals = std::to_string(1000 + thousandths);
    decimals.front() = '.';
    decimals.erase(decimals.find_last_not_of("0.") + 1);
    return std::to_string(whole) + decimals;
}

Decimal Decimal::nearest(double value) {
    const Cost all = std::llround(value * 1000);
    return {all / 1000, static_cast<std::int16_t>(all % 1000)};
}

bool Method::isInformed() const {
    return algorithm == Algorithm::Greedy || algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
}

bool Method::hasRounds() const {
    return algorithm == Algorithm::IterativeDeepening || algorithm == Algorithm::IdaStar;
}

bool Method::countsCost() const {
    return algorithm == Algorithm::UniformCost || algorithm == Algorithm::AStar ||
           algorithm == Algorithm::IdaStar;
}

FrontierKind Method::frontierKind() const {
    if (algorithm == Algorithm::BreadthFirst || algorithm == Algorithm::Bidirectional) {
        return FrontierKind::Queue;
    }
    return algorithm == Algorithm::DepthFirst || hasRounds() ? FrontierKind::Stack
                                                             : FrontierKind::PriorityQueue;
}

Decimal Method::f(Cost g, Estimate h) const {
    if (algorithm != Algorithm::AStar) {
        return {algorithm == Algorithm::Greedy ? h : g + h};
    }
    const Cost parts = Cost{weight.thousandths} * h;
    return {g + (weight.whole * h) + (parts / 1000), static_cast<std::int16_t>(parts % 1000)};
}

} // namespace pourslide::search
