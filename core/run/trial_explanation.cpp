#include "core/run/trial_explanation.h"

#include "core/judge/explanation.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

#include <QFileInfo>

namespace pourslide {
namespace {

QString faultWithCaveat(const Trial& trial, const QString& cause) {
    return trial.isWrong() && !trial.fault->isCause
               ? Tr::tr("%1 (this may be unrelated to the failure)").arg(cause)
               : cause;
}

QStringList linesOnFault(const Trial& trial) {
    if (!trial.fault) {
        return {};
    }
    constexpr qsizetype longestLine = 160;
    const int line = trial.fault->line;
    return {(trial.isWrong() ? QString() : Tr::tr("Note: ")) +
                QString("%1:%2: %3")
                    .arg(QFileInfo(trial.build->path).fileName(), QString::number(line),
                         faultWithCaveat(trial, trial.fault->cause)),
            QString("%1 | %2").arg(line, 5).arg(trial.build->lines[line - 1].trimmed().left(longestLine))};
}

/// Java says what happened at the start of its trace, and Python at the end.
QString endsOf(const QString& text) {
    constexpr qsizetype head = 500;
    constexpr qsizetype tail = 1500;
    return text.size() <= head + tail ? text : text.left(head) + "\n…\n" + text.right(tail);
}

double secondsOf(std::chrono::milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

QString sentencesOnFault(const Trial& trial) {
    return wording::sentence(faultWithCaveat(trial, trial.fault->cause));
}

QString sentenceOnEarlierWrongAnswer(const Trial& trial) {
    const std::optional<Finding> wrong = trial.wrongAnswerBeforeBreakdown();
    return wrong ? Tr::tr("Before that, it had already printed a wrong answer. %1").arg(sentenceOn(*wrong))
                 : QString();
}

UseReport useReportOf(const Trial& trial) {
    if (!trial.fed) {
        return {};
    }
    UseReport report{Tr::tr("A run took at most %1 s of processor time and %2 MB of memory.")
                         .arg(secondsOf(trial.use.time), 0, 'f', 2)
                         .arg(std::max(1, static_cast<int>(trial.use.memory)))};
    const JudgeLimits limits = judgeLimitsFor(trial.input->problem(), trial.build.get());
    if (!limits.time) {
        return report;
    }
    const QString allowed = Tr::tr("%1 s").arg(secondsOf(*limits.time));
    report.figures += ' ' + (limits.memory ? Tr::tr("%1 allows %2 and %3 MB.")
                                                 .arg(limits.judge, allowed)
                                                 .arg(static_cast<int>(*limits.memory))
                                           : Tr::tr("%1 allows %2.").arg(limits.judge, allowed));
    if (trial.use.time > *limits.time) {
        report.warnings
            << Tr::tr("Warning: that is over the time limit of %1, so the program may get TLE there.")
                   .arg(limits.judge);
    }
    if (limits.memory && trial.use.memory > *limits.memory) {
        report.warnings
            << Tr::tr("Warning: that is over the memory limit of %1, so the program may get MLE there.")
                   .arg(limits.judge);
    }
    return report;
}

QString explain(const Trial& trial) {
    QStringList parts;
    if (trial.breakdown == Breakdown::None) {
        parts << explain(trial.report, trial.output).trimmed() << trial.remarks.join('\n');
    } else {
        parts << trial.code() + ' ' + trial.remarks.join('\n') << sentenceOnEarlierWrongAnswer(trial);
        for (const Mistake mistake : trial.report.mistakes) {
            parts << Tr::tr("%1: %2").arg(headingOf(mistake, Verdict::WrongAnswer), mistake.advice());
        }
    }
    parts << linesOnFault(trial).join('\n');
    if (!trial.standardError.isEmpty()) {
        parts << Tr::tr("Its standard error:") + '\n' + endsOf(trial.standardError.trimmed());
    }
    parts.removeAll(QString(""));
    return parts.join("\n\n") + '\n';
}

QStringList notesOn(const Trial& trial) {
    const UseReport use = useReportOf(trial);
    return QStringList(use.figures) + use.warnings + trial.remarks + linesOnFault(trial);
}

} // namespace pourslide
