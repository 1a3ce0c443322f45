#include "core/judge/run/trial.h"

#include "core/judge/check/explanation.h"
#include "core/judge/output.h"
#include "core/platform/process_family.h"
#include "core/text/files.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

/// Far more than any honest answer, however roundabout, and little enough to stop a flood at once.
qsizetype outputLimitFor(const Input& input, Progress& progress) {
    constexpr qint64 bytesPerLine = 64;
    return std::min<qint64>(RunLimits().outputBytes + AnswerLines(input, progress).count() * bytesPerLine,
                            maxFileSize);
}

QString describeCrash(int code) {
    using platform::Crash;
    switch (platform::crashOf(code)) {
    case Crash::BadMemoryAccess:
        return Tr::tr("a bad memory access, such as an index out of range or endless recursion");
    case Crash::Arithmetic: return Tr::tr("an arithmetic fault, such as a division by zero");
    case Crash::Abort: return Tr::tr("it aborted, as after a failed assertion or an uncaught exception");
    case Crash::Other: break;
    }
    return Tr::tr("it was ended by signal %1").arg(code);
}

std::pair<Breakdown, QString> breakdownOf(const Run& run, const RunLimits& limits) {
    switch (run.end) {
    case Run::End::Exited: break;
    case Run::End::Crashed:
        return {Breakdown::RuntimeError, Tr::tr("The program crashed: %1.").arg(describeCrash(run.code))};
    case Run::End::TimedOut:
        return {Breakdown::TimeLimit, Tr::tr("The program was still running after %1 s, and was stopped.")
                                          .arg(std::chrono::duration<double>(limits.time).count())};
    case Run::End::Flooded:
        return {
            Breakdown::OutputLimit,
            Tr::tr(
                "The program printed more than %1 MiB, and was stopped. Does it notice the end of the input?")
                .arg(limits.outputBytes >> 20)};
    }
    return run.code == 0
               ? std::pair(Breakdown::None, QString())
               : std::pair(Breakdown::RuntimeError,
                           Tr::tr("The program ended with exit code %1; a judge wants 0.").arg(run.code));
}

} // namespace

QString Trial::code() const {
    constexpr std::array codes{"", "RE", "TLE", "OLE"};
    return breakdown == Breakdown::None ? codeOf(report.verdict())
                                        : codes[static_cast<std::size_t>(breakdown)];
}

Trial tryProgram(const Program& program, std::shared_ptr<const Input> input, const TrialOptions& options,
                 Progress& progress) {
    input->requireNoErrors();
    const RunLimits limits{options.timeLimit, outputLimitFor(*input, progress)};
    // What needed a guess to be read, such as a title or a count, is not what the judge would give.
    QByteArray text = input->problem().traits().isJudged && (input->diagnostics().warningCount() > 0 ||
                                                             input->problem().traits().readsManyForms)
                          ? QByteArray::fromStdString(input->strictText())
                          : input->source().typed().toUtf8();
    Run result = run(program, text.endsWith('\n') ? text : text.append('\n'), limits, progress);

    const auto [breakdown, remark] = breakdownOf(result, limits);
    if (breakdown == Breakdown::OutputLimit || breakdown == Breakdown::TimeLimit) {
        result.out.truncate(qsizetype{256} << 10); // Enough to see what it was doing.
    }
    Trial trial{std::move(input), ProgramOutput(std::move(result.out))};
    trial.report = check(*trial.input, trial.output, options.check, progress);
    trial.breakdown = breakdown;
    trial.standardError = QString::fromLocal8Bit(result.err);
    if (breakdown != Breakdown::None) {
        trial.remarks << remark;
        trial.report.mistakes.clear();
    }
    if (!result.readInput && !trial.hasPassed()) {
        trial.remarks << Tr::tr(
            "The program never read its input. A judge gives it on standard input, not in a file.");
        trial.report.mistakes.clear();
    }
    if (result.leftChildren) {
        trial.remarks << Tr::tr("The program left other processes running; they were stopped.");
    }
    return trial;
}

QString explain(const Trial& trial) {
    constexpr qsizetype mostErrorShown = 2000;
    QString text =
        trial.breakdown == Breakdown::None ? explain(trial.report, trial.output) : trial.code() + ' ';
    if (!trial.remarks.isEmpty()) {
        text += (trial.breakdown == Breakdown::None ? "\n" : "") + trial.remarks.join('\n') + '\n';
    }
    if (!trial.standardError.isEmpty()) {
        text += '\n' + Tr::tr("Its standard error:") + '\n' +
                trial.standardError.left(mostErrorShown).trimmed() + '\n';
    }
    return text;
}

} // namespace pourslide
