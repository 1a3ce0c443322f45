#pragma once

#include "core/input/detection.h"
#include <deque>
#include <functional>

namespace pourslide {

/// Receives the cases of an input, good and bad, in order.
using CaseSink = std::function<void(const Case&)>;

/// Reads `source` as `problem`, passing each case to `sink`, and all errors and warnings to `diagnostics`.
void readCases(const Source& source, const Problem& problem, Diagnostics& diagnostics, Progress& progress,
               const CaseSink& sink);

/// A text and all that was read from it. It never changes, so threads share it freely.
///
/// It keeps a reader every few cases, not the cases themselves, and so takes about ten bytes for each.
class Input {
public:
    /// Reads `source` as `problem`, or as the detected problem if that is null. A caller that already has the
    /// `detection` of this text passes it on.
    Input(Source source, const Problem* problem, Progress& progress, std::optional<Detection> detection = {});
    Input(Source source, const Problem* problem);
    ~Input() = default;
    Q_DISABLE_COPY_MOVE(Input)

    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    [[nodiscard]] const Detection& detection() const { return m_detection; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return m_diagnostics; }
    [[nodiscard]] CaseIndex caseCount() const { return m_count; }

    /// For an index below `caseCount()`.
    [[nodiscard]] Case at(CaseIndex index) const;

    /// Passes on every case in order, far faster than `at()` would, and bad ones without their cause.
    void forEach(const CaseSink& sink) const;

    void forEachGood(const std::function<void(const Case&, CaseIndex)>& sink) const;

    /// The case that `offset` lies in or after; the first case for an offset before it.
    [[nodiscard]] CaseIndex caseAt(Offset offset) const;

    /// The good cases as the judge would write them.
    [[nodiscard]] std::string strictText() const;

    /// The start of each comment, and of each line that belongs to no case and is not in `strictText()`.
    [[nodiscard]] QStringList textOutsideCases() const;

    /// Throws a `Failure` that lists the diagnostics, if any is an error.
    void requireNoErrors() const;

private:
    /// A few cases that are read again when they are wanted, or one that is too long for that.
    struct Stretch {
        CaseIndex first = 0;
        Offset begin = 0;
        std::unique_ptr<const CaseReader> reader; ///< Stands before the first.
        std::unique_ptr<const Case> kept;
    };

    void read(Progress& progress);
    void visit(std::size_t stretch, const CaseSink& sink) const;

    Source m_source;
    Detection m_detection;
    const Problem* m_problem;
    Diagnostics m_diagnostics;
    std::deque<Stretch> m_stretches;
    CaseIndex m_count = 0;
};

} // namespace pourslide
