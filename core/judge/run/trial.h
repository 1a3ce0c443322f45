#pragma once

#include "core/judge/check/check.h"
#include "core/judge/run/program.h"

namespace pourslide {

struct TrialOptions {
    CheckOptions check;
    std::chrono::milliseconds timeLimit{2000};
};

/// How a program can fail before its output matters.
enum class Breakdown { None, RuntimeError, TimeLimit, OutputLimit };

/// An output and its verdict, with the run that printed it if there was one.
struct Trial {
    std::shared_ptr<const Input> input;
    ProgramOutput output;
    Report report;
    Breakdown breakdown = Breakdown::None;
    QStringList remarks; ///< On how the program behaved.
    QString standardError;

    [[nodiscard]] bool hasPassed() const {
        return breakdown == Breakdown::None && report.verdict() == Verdict::Accepted;
    }
    /// "AC", "PE", "WA", "RE", "TLE" or "OLE".
    [[nodiscard]] QString code() const;
};

/// Runs `program` on the input's text and judges what it prints. Throws `Failure` and `Cancelled`.
[[nodiscard]] Trial tryProgram(const Program& program, std::shared_ptr<const Input> input,
                               const TrialOptions& options, Progress& progress);

/// The code as the first word, then all that is known.
[[nodiscard]] QString explain(const Trial& trial);

} // namespace pourslide
