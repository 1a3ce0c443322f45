#include "core/judge/run/stress.h"

#include "core/text/tr.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <numeric>

namespace pourslide {
namespace {

/// The text of each case of an input.
using Sample = std::vector<std::string>;

Mistakes common(const Mistakes& some, const Mistakes& others) {
    Mistakes both;
    std::ranges::set_intersection(some, others, std::inserter(both, both.end()));
    return both;
}

class Bench {
public:
    Bench(const Program& program, const Problem& problem, const TrialOptions& options, Progress& progress)
        : m_program(program), m_problem(problem), m_options(options), m_progress(progress) {}

    [[nodiscard]] Trial attempt(const Sample& sample) const {
        const std::string text = std::accumulate(sample.begin(), sample.end(),
                                                 m_problem.inputStart(static_cast<CaseIndex>(sample.size())))
                                     .append(m_problem.inputEnd());
        const auto input = std::make_shared<Input>(
            Source(QT_TRANSLATE_NOOP("pourslide::Tr", "Failing input"), QString::fromStdString(text)),
            &m_problem);
        return tryProgram(m_program, input, m_options, m_progress);
    }

private:
    const Program& m_program;
    const Problem& m_problem;
    const TrialOptions& m_options;
    Progress& m_progress;
};

/// Makes a failing input smaller for as long as it fails in the same way.
class Shrinker {
public:
    Shrinker(const Bench& bench, Sample sample, Trial failure, std::chrono::milliseconds timeLimit)
        : m_bench(bench), m_sample(std::move(sample)), m_best(std::move(failure)),
          m_named(m_best.report.mistakes),
          m_deadline(std::max<std::chrono::milliseconds>(std::chrono::seconds(30), 15 * timeLimit)) {}

    Trial shrink() && {
        while (dropCases() || simplifyACase()) {
        }
        // The large input tells apart mistakes that look alike on the small one.
        if (!m_named.empty()) {
            m_best.report.mistakes = common(m_named, m_best.report.mistakes);
        }
        const std::optional<Finding> failure = m_best.report.firstFailure();
        if (m_best.report.mistakes.empty() && m_best.code() == codeOf(Verdict::WrongAnswer) &&
            failure->index > 0 && eachCasePassesAlone()) {
            m_best.report.mistakes.insert(mistakes::stateLeftOver);
        }
        return std::move(m_best);
    }

private:
    /// Takes `sample` if it fails in the same way.
    bool adopt(Sample sample) {
        if (m_deadline.hasExpired() || !m_tried.insert(sample).second) {
            return false;
        }
        Trial trial = m_bench.attempt(sample);
        if (trial.code() != m_best.code() ||
            (!m_named.empty() && common(m_named, trial.report.mistakes).empty())) {
            return false;
        }
        m_sample = std::move(sample);
        m_best = std::move(trial);
        return true;
    }

    bool dropCases() {
        const auto count = std::ssize(m_sample);
        for (std::ptrdiff_t index = 0; index < count && count > 1; ++index) {
            if (adopt({m_sample[index]})) {
                return true;
            }
        }
        for (std::ptrdiff_t cut = count / 2; cut > 0; cut /= 2) {
            for (std::ptrdiff_t end = count; end >= cut; end -= cut) {
                Sample fewer = m_sample;
                fewer.erase(fewer.begin() + end - cut, fewer.begin() + end);
                if (adopt(std::move(fewer))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool simplifyACase() {
        const std::shared_ptr<const Input> input = m_best.input;
        for (std::size_t index = 0; index < m_sample.size(); ++index) {
            for (std::string& simpler :
                 input->problem().simplerCases(input->at(static_cast<CaseIndex>(index)), input->source())) {
                Sample changed = m_sample;
                changed[index] = std::move(simpler);
                if (adopt(std::move(changed))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool eachCasePassesAlone() const {
        return std::ranges::all_of(
            m_sample, [&](const std::string& item) { return m_bench.attempt({item}).hasPassed(); });
    }

    const Bench& m_bench;
    Sample m_sample;
    Trial m_best;
    Mistakes m_named;
    std::set<Sample> m_tried;
    QDeadlineTimer m_deadline; ///< A program that hangs takes its whole time limit at every attempt.
};

} // namespace

void generateInput(const Problem& problem, Seed seed, int cases,
                   const std::function<void(std::string_view)>& write) {
    constexpr int turnsInACycle = 2520; // A multiple of every generator's period.
    Random random(seed);
    write(problem.inputStart(cases));
    const auto firstTurn = static_cast<int>(static_cast<std::uint64_t>(seed) % turnsInACycle);
    for (int index = 0; index < cases; ++index) {
        write(problem.generateCase(random, (firstTurn + index % turnsInACycle) % turnsInACycle));
    }
    write(problem.inputEnd());
}

StressResult stress(const Program& program, const Problem& problem, const StressOptions& options,
                    Progress& progress) {
    Progress ofOneRun(&progress);
    const Bench bench(program, problem, options.trial, ofOneRun);
    StressResult result;
    while (result.runs < options.runs) {
        progress.report(result.runs, options.runs);
        Sample sample;
        generateInput(problem, Seed{static_cast<std::uint64_t>(options.seed) + result.runs++},
                      problem.traits().casesPerInput,
                      [&](std::string_view text) { sample.emplace_back(text); });
        sample = Sample(sample.begin() + 1, sample.end() - 1); // Less the start and the end of the input.
        Trial trial = bench.attempt(sample);
        if (!trial.hasPassed()) {
            progress.report(0, 0);
            result.failure =
                Shrinker(bench, std::move(sample), std::move(trial), options.trial.timeLimit).shrink();
            break;
        }
        result.remarks << trial.remarks;
        result.remarks.removeDuplicates();
    }
    return result;
}

} // namespace pourslide
