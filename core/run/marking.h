#pragma once

#include "core/run/stress.h"

namespace pourslide {

/// What one student has handed in.
struct Submission {
    QString student;
    QString source;  ///< Empty if there is no one program to run.
    QString visible; ///< The student's own file or folder.
    QString remark;  ///< Why there is no program.
};

/// One for each file and each folder in `folder`, by name, except `teachersFolders`, which may lie among
/// the students'. Throws `Failure` if nothing in `folder` has a program.
[[nodiscard]] std::vector<Submission> submissionsIn(const QString& folder,
                                                    const QStringList& teachersFolders);

/// The `.in` files of a folder, or generated tests if `folder` is empty. Throws `Failure` and `Cancelled`.
[[nodiscard]] std::vector<Sample> testsFor(const Problem& problem, const QString& folder,
                                           const TrialOptions& options, Seed seed, Progress& progress);

/// How a submission has done.
struct Grade {
    enum class Result : std::uint8_t { Skipped, CompileError, Failed, Passed };

    Submission submission;
    Result result = Result::Skipped;
    int passed = 0;
    int tests = 0;
    QString details; ///< The compiler's errors, or why it was skipped.
    std::shared_ptr<const Trial> failure;

    /// A judge's code, or "SKIPPED" if it could not be tried.
    [[nodiscard]] QString verdict() const;
    /// The ids of those that were borne out, with spaces between them.
    [[nodiscard]] QString mistakes() const;
    /// One line on what is wrong.
    [[nodiscard]] QString cause() const;
};

struct Marking {
    const Problem* problem = nullptr;
    TrialOptions options;
    std::vector<Sample> tests;
    bool isSandboxed = true;
};

/// Marks on every core. `onGrade` is called as each is done, on any thread. Throws `Cancelled`.
[[nodiscard]] std::vector<Grade> mark(const std::vector<Submission>& submissions, const Marking& marking,
                                      Progress& progress,
                                      const std::function<void(const Grade&)>& onGrade = {});

} // namespace pourslide
