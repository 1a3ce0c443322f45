#pragma once

#include "core/judge/problem.h"
#include "core/jugs/rules.h"

namespace pourslide {

/// The inputs that a judge gives. Capacities start at 1, and the target fits the larger jug.
struct JugLimits {
    int mostCapacity = 1000;
    int leastTarget = 0;
    bool isCoprimeAndRising = false; ///< A is at most B, and they have no common divisor.
    int casesPerInput = 20;
};

/// All that differs between the judges' jug problems.
struct JugJudge {
    /// What stands around the operations of a solved case.
    enum class Frame { SuccessAfter, CountBefore };

    const char* id = "";
    const char* title = ""; ///< Marked for translation.
    bool isDetected = false;
    jugs::Goal goal = jugs::Goal::EitherJug;
    /// The line for each operation, in `jugs::defaultOrder`.
    std::array<std::string_view, 6> words{"pour A B", "pour B A", "fill A", "fill B", "empty A", "empty B"};
    Frame frame = Frame::SuccessAfter;
    bool wantsShortest = false;
    JugLimits limits;

    [[nodiscard]] std::string_view wordFor(jugs::Operation operation) const;
};

inline constexpr std::string_view successLine = "success";
inline constexpr std::string_view impossibleLine = "impossible";

/// A jug problem, given its judge. A case holds a `jugs::Puzzle`, and a claim is a vector of operations.
class JugProblem final : public Problem {
public:
    explicit JugProblem(const JugJudge& judge);

    [[nodiscard]] int resemblance(const Source& source) const override;
    [[nodiscard]] bool fitsOutput(const Source& source, std::string_view output) const override;
    [[nodiscard]] std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& notes,
                                                     const Progress& progress) const override;
    [[nodiscard]] std::string strictText(const Case& item) const override;
    [[nodiscard]] SharedAnswer instantAnswer(const Case& item, CaseIndex index) const override;
    [[nodiscard]] Report check(const Input& input, std::string_view output, CheckOptions options,
                               Progress& progress) const override;
    [[nodiscard]] std::any claimIn(std::string_view answer, const Case& item) const override;
    [[nodiscard]] std::string generateCase(Random& random, int turn) const override;
    [[nodiscard]] std::vector<std::string> simplerCases(const Case& item,
                                                        const Source& source) const override;

private:
    JugJudge m_judge;
};

} // namespace pourslide
