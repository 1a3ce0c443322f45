#include "core/slide/solver/review.h"

#include "core/slide/route.h"

namespace pourslide::slide {

Review reviewOf(const Task& task, const std::string& letters, const std::optional<Solution>& known,
                const Estimators& estimators, Progress& progress) {
    constexpr Step mostBoardsSolved = 250;
    constexpr Seconds timeForABoard(0.02);
    const Route game(task.start, letters);
    const Step stride = (game.length() / mostBoardsSolved) + 1;
    // From the end, so that each board has a good solution to beat: the game's next moves, and then the last
    // one.
    std::vector<std::pair<Step, int>> distances{{game.length(), 0}};
    Solution best;
    for (Step later = game.length(); later > 0;) {
        const Step step = std::max<Step>(0, later - stride);
        progress.report(game.length() - later, game.length());
        SolveOptions options{.time = isSmall(task.shape()) ? std::nullopt : std::optional(timeForABoard)};
        options.known = {letters.substr(step, later - step) + best.letters,
                         std::max(0, best.lowerBound - static_cast<int>(later - step))};
        if (step == 0 && known && known->length() < options.known->length()) {
            options.known = known;
        }
        Progress part(&progress);
        best = solve({game.boardAt(step), task.goal}, estimators, options, part);
        distances.emplace_back(step, best.length());
        later = step;
    }
    Review review{best};
    std::ranges::reverse(distances);
    for (std::size_t place = 1; place < distances.size(); ++place) {
        const auto [before, was] = distances[place - 1];
        auto& [step, distance] = distances[place];
        const auto made = static_cast<int>(step - before);
        distance = std::min(distance, was + made); // It can always go back.
        if (const int lost = made + distance - was;
            lost > 0 && !review.detours.empty() && review.detours.back().last == before) {
            review.detours.back().last = step;
            review.detours.back().lost += lost;
        } else if (lost > 0) {
            review.detours.push_back({before + 1, step, lost});
        }
    }
    return review;
}

} // namespace pourslide::slide
