// The program that a course would teach: breadth-first search with std::map, and endl after each line.

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

namespace {

using State = std::pair<int, int>;

void solve(int capacityA, int capacityB, int target) {
    const std::array<std::string, 6> names{"pour A B", "pour B A", "fill A", "fill B", "empty A", "empty B"};
    std::map<State, std::pair<State, std::string>> parent{{{0, 0}, {}}};
    std::queue<State> queue;
    queue.emplace(0, 0);
    for (; !queue.empty(); queue.pop()) {
        const auto [a, b] = queue.front();
        if (a == target || b == target) {
            std::vector<std::string> path;
            for (State state = queue.front(); state != State{0, 0}; state = parent[state].first) {
                path.push_back(parent[state].second);
            }
            std::ranges::reverse(path);
            for (const std::string& step : path) {
                std::cout << step << std::endl; // NOLINT(performance-avoid-endl): the habit being measured
            }
            std::cout << "success" << std::endl; // NOLINT(performance-avoid-endl)
            return;
        }
        const int toB = std::min(a, capacityB - b);
        const int toA = std::min(b, capacityA - a);
        const std::array<State, 6> next{
            {{a - toB, b + toB}, {a + toA, b - toA}, {capacityA, b}, {a, capacityB}, {0, b}, {a, 0}}};
        for (std::size_t i = 0; i < next.size(); ++i) {
            if (!parent.contains(next[i])) {
                parent[next[i]] = {queue.front(), names[i]};
                queue.push(next[i]);
            }
        }
    }
    std::cout << "impossible\n";
}

} // namespace

int main() {
    for (int a = 0, b = 0, target = 0; std::cin >> a >> b >> target;) {
        solve(a, b, target);
    }
}
