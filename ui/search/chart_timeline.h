#pragma once

#include "core/input/input.h"
#include "core/search/entry.h"
#include "ui/scenes/timeline.h"

#include <map>

namespace pourslide {

/// Expansions against the length of the solution, for some methods over all the cases of an input.
class ChartTimeline final : public Timeline {
public:
    /// Runs the searches. Throws `Failure` and `Cancelled`.
    ChartTimeline(const Input& input, std::vector<search::Method> methods, const search::Rules& rules,
                  Progress& progress);

    [[nodiscard]] Step length() const override { return 0; }
    [[nodiscard]] double secondsPerStep() const override { return 1; }
    [[nodiscard]] StepText text(Step step) const override;
    [[nodiscard]] QString describe(Step step) const override;
    void paint(const Canvas& canvas, Moment moment) const override;
    /// The table of `pourslide-cli search`.
    [[nodiscard]] std::optional<Sheet> sheetOf(Step first, Step last) const override;

private:
    /// For each length, the expansions of the cases whose shortest answer found has it, in rising order.
    using Series = std::map<std::int64_t, std::vector<std::int64_t>>;

    void paintAxes(const Canvas& canvas, const QRectF& area, double unit) const;
    [[nodiscard]] QPointF pointOf(const QRectF& area, std::int64_t length, double expanded) const;

    std::vector<search::Method> m_methods;
    std::vector<Series> m_series;
    std::vector<QString> m_rows; ///< With tabs between their fields.
    std::int64_t m_longest = 1;
    int m_decades = 1;
    CaseIndex m_plotted = 0;
    CaseIndex m_unsolved = 0;
    std::int64_t m_stopped = 0;
};

} // namespace pourslide
