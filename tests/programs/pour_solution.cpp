// A textbook solution to the jug problem that its first argument names: uva10603, hdu1495 or pour1. The
// second names a mistake to make.

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>

namespace {

using Jugs = std::array<int, 3>;

struct Node {
    Jugs held;
    long long cost = 0;
    long long rank = 0;

    bool operator<(const Node& other) const { return rank > other.rank; }
};

struct Search {
    Jugs size{};
    bool countsWater = false;
    bool hasTap = false;
    std::string mistake;

    /// Calls `isDone` with each state as it leaves the queue.
    template <typename IsDone>
    void run(Jugs start, IsDone isDone) const {
        const auto keyOf = [&](Jugs held) {
            return (held[0] * (size[1] + 1LL) + held[1]) * (size[2] + 1LL) + held[2];
        };
        std::unordered_map<long long, long long> best{{keyOf(start), 0}};
        std::priority_queue<Node> queue;
        for (queue.push({start}); !queue.empty();) {
            const Node node = queue.top();
            queue.pop();
            if (node.cost > best[keyOf(node.held)]) {
                continue;
            }
            if (isDone(node)) {
                return;
            }
            const auto offer = [&](Jugs next, int moved) {
                const long long cost = node.cost + (countsWater ? moved : 1);
                const auto [known, isNew] = best.try_emplace(keyOf(next), cost);
                if (isNew || (cost < known->second && mistake != "cheaper-way-ignored")) {
                    known->second = cost;
                    queue.push({next, cost, mistake == "cheaper-way-ignored" ? std::ssize(best) : cost});
                }
            };
            for (int from = 0; from < 3; ++from) {
                for (int to = 0; to < 3; ++to) {
                    Jugs next = node.held;
                    const int moved = std::min(next[from], size[to] - next[to]);
                    next[from] -= moved;
                    next[to] += moved;
                    offer(next, moved);
                }
                for (const int amount : {0, size[from]}) {
                    Jugs next = node.held;
                    next[from] = hasTap ? amount : next[from];
                    offer(next, std::abs(amount - node.held[from]));
                }
            }
        }
    }
};

void fill(Search search, int target) {
    std::map<int, long long> least;
    search.countsWater = search.mistake != "steps-for-water";
    search.run({0, 0, search.size[2]}, [&](const Node& node) {
        for (const int amount : node.held) {
            least[amount] = std::min(least.try_emplace(amount, node.cost).first->second, node.cost);
        }
        return least.contains(target) && search.mistake != "cheaper-way-ignored";
    });
    const auto [amount, water] = *std::prev(least.upper_bound(target));
    const bool givesUp = amount < target && search.mistake == "nearest-forgotten";
    std::cout << (givesUp ? 0 : water) << ' ' << (givesUp ? target : amount) << '\n';
}

/// The fewest steps until `holders` jugs hold `target`, or `steps` if they never do.
std::string stepsUntil(const Search& search, Jugs start, int target, int holders, std::string steps) {
    search.run(start, [&](const Node& node) {
        const bool isGoal = std::ranges::count(node.held, target) >= holders;
        steps = isGoal ? std::to_string(node.cost) : steps;
        return isGoal;
    });
    return steps;
}

} // namespace

int main(int argc, char** argv) {
    const std::string problem = argc > 1 ? argv[1] : "";
    Search search{.mistake = argc > 2 ? argv[2] : ""};
    search.hasTap = problem == "pour1" || search.mistake == "tap-where-none";
    int target = 0;
    if (problem != "hdu1495") {
        std::cin >> target;
    }
    for (Jugs& size = search.size; std::cin >> size[0] >> size[1] >> size[2] && size[0] > 0;) {
        if (problem == "uva10603") {
            std::cin >> target;
            fill(search, target);
        } else if (problem == "hdu1495") {
            std::cout << (size[0] % 2 == 1 ? "NO" : stepsUntil(search, {size[0], 0, 0}, size[0] / 2, 2, "NO"))
                      << '\n';
        } else {
            target = std::exchange(size[2], 0);
            std::cout << stepsUntil(search, {}, target, 1, "-1") << '\n';
        }
    }
}
