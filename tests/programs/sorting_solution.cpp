// A solution to the judge problem that its first argument names, by IDA*. The second names a mistake to make.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace {

class Solution {
public:
    Solution(std::string problem, std::string mistake)
        : m_problem(std::move(problem)), m_mistake(std::move(mistake)),
          m_side(m_problem == "uva10181" ? 4 : 3) {
        for (int cell = 0; cell < m_side * m_side; ++cell) {
            m_goal.push_back(m_problem == "luogu1379" ? "123804765"[cell] - '0'
                                                      : (cell + 1) % (m_side * m_side));
        }
        for (int tile = 0; tile < m_side * m_side; ++tile) {
            m_home.push_back(static_cast<int>(std::ranges::find(m_goal, tile) - m_goal.begin()));
        }
    }

    void run() {
        if (int count = 0; m_problem.starts_with("uva")) {
            std::cin >> count;
        }
        for (int count = 0; readBoard(); ++count) {
            std::cout << (count > 0 && m_problem == "uva652" && m_mistake != "no-blank-line-between" ? "\n"
                                                                                                     : "")
                      << answer() << '\n';
        }
    }

private:
    bool readBoard() {
        m_board.assign(m_goal.size(), 0);
        for (int& tile : m_board) {
            if (char digit = 0; m_side == 3 && std::cin >> digit) {
                tile = digit == 'x' ? 0 : digit - '0';
            } else {
                std::cin >> tile;
            }
        }
        return !std::cin.fail();
    }

    [[nodiscard]] int blank() const {
        return static_cast<int>(std::ranges::find(m_board, 0) - m_board.begin());
    }

    [[nodiscard]] bool isSolvable(bool countsRow) const {
        int sum = countsRow && m_side == 4 ? 3 - blank() / 4 : 0;
        for (std::size_t i = 0; i < m_board.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                sum += m_board[i] != 0 && m_board[j] != 0 && m_home[m_board[j]] > m_home[m_board[i]] ? 1 : 0;
            }
        }
        return sum % 2 == 0;
    }

    [[nodiscard]] int distance(int tile, int cell) const {
        return tile == 0 ? 0
                         : std::abs(cell / m_side - m_home[tile] / m_side) +
                               std::abs(cell % m_side - m_home[tile] % m_side);
    }

    bool search(int at, int from, int estimate, int left) {
        for (int way = 0; way < 4 && estimate > 0 && estimate <= left; ++way) {
            const int row = at / m_side + (way < 2 ? 2 * way - 1 : 0);
            const int column = at % m_side + (way < 2 ? 0 : 2 * way - 5);
            const int next = row * m_side + column;
            if (std::min(row, column) < 0 || std::max(row, column) >= m_side || next == from) {
                continue;
            }
            std::swap(m_board[at], m_board[next]);
            m_path.push_back(way);
            if (search(next, at, estimate + distance(m_board[at], at) - distance(m_board[at], next),
                       left - 1)) {
                return true;
            }
            m_path.pop_back();
            std::swap(m_board[at], m_board[next]);
        }
        return estimate == 0;
    }

    std::string answer() {
        if (!isSolvable(m_mistake != "parity-without-row")) {
            return m_side == 4 ? "This puzzle is not solvable." : "unsolvable";
        }
        if (!isSolvable(true)) {
            return "U"; // What a search that gave up might print.
        }
        int estimate = 0;
        for (int cell = 0; cell < m_side * m_side; ++cell) {
            estimate += distance(m_board[cell], cell);
        }
        m_path.clear();
        for (int limit = estimate; !search(blank(), -1, estimate, limit);) {
            limit += 2;
        }
        while (m_mistake == "too-many-moves" && !m_path.empty() && m_path.size() <= 50) {
            m_path.insert(m_path.end(), {0, 1});
        }
        if (m_mistake == "path-backwards") {
            std::ranges::reverse(m_path);
        }
        std::string moves;
        for (const int way : m_path) {
            moves += (m_side == 4 ? "UDLR" : "udlr")[m_mistake == "tile-direction" ? way ^ 1 : way];
        }
        return m_problem == "luogu1379" ? std::to_string(moves.size()) : moves;
    }

    std::string m_problem;
    std::string m_mistake;
    int m_side;
    std::vector<int> m_goal;
    std::vector<int> m_home;
    std::vector<int> m_board;
    std::vector<int> m_path;
};

} // namespace

int main(int argc, char** argv) {
    Solution(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "").run();
}
