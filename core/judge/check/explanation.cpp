#include "core/judge/check/explanation.h"

#include "core/judge/check/output_cursor.h"
#include "core/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pourslide {
namespace {

QString withSpacesShown(std::string_view line) {
    const bool isEnded = line.ends_with('\n');
    return excerptOf(line.substr(0, line.size() - (isEnded ? 1 : 0))).replace(' ', u'·') +
           (isEnded ? "↵" : "");
}

QStringList detailOf(const Finding& finding, const ProgramOutput& output) {
    constexpr int mostLeading = 40;
    const int skipped = std::max(0, finding.position.column - 1 - mostLeading);
    const std::string_view line = output.lineAt(finding.at).substr(skipped);
    QStringList lines{sentenceOn(finding)};
    if (finding.expected && skipped == 0) {
        lines << "  - " + withSpacesShown(*finding.expected + '\n') + "    " + Tr::tr("(expected)");
    }
    if (!line.empty()) {
        const QString lead = skipped > 0 ? "  + …" : "  + ";
        lines << lead + withSpacesShown(line) + "    " + Tr::tr("(printed)");
        lines << QString(lead.size() +
                             excerptOf(line.substr(0, finding.position.column - 1 - skipped)).size(),
                         ' ') +
                     '^';
    }
    return lines;
}

} // namespace

QString tally(const Report& report) {
    const auto cases = static_cast<int>(report.answers.size());
    if (report.failureCount() == 0) {
        return cases == 1 ? Tr::tr("The answer is right.") : Tr::tr("All %1 cases are right.").arg(cases);
    }
    return Tr::tr("Cases that fail: %1 of %2.").arg(report.failureCount()).arg(cases);
}

QString sentenceOn(const Finding& finding) {
    if (finding.verdict == Verdict::Accepted) {
        return Tr::tr("Case %1, a note: %2").arg(finding.index + 1).arg(finding.cause);
    }
    return Tr::tr("Case %1, output line %2, column %3: %4")
        .arg(finding.index + 1)
        .arg(finding.position.line)
        .arg(finding.position.column)
        .arg(finding.cause);
}

QString explain(const Report& report, const ProgramOutput& output) {
    QStringList lines{codeOf(report.verdict()) + (' ' + tally(report))};
    const Finding* first = report.firstFailure();
    if (first != nullptr) {
        lines << QString() << detailOf(*first, output);
    }
    for (const Mistake mistake : report.mistakes) {
        lines << QString() << Tr::tr("Likely mistake: %1").arg(adviceOn(mistake));
    }
    if (report.findings.size() > (first != nullptr ? 1U : 0U)) {
        lines << QString();
    }
    for (const Finding& finding : report.findings) {
        if (&finding != first) {
            lines << codeOf(finding.verdict) + ("  " + sentenceOn(finding));
        }
    }
    return lines.join('\n') + '\n';
}

QByteArray explainAsJson(const Report& report, const Input& input) {
    QJsonArray failures;
    QJsonArray notes;
    for (const Finding& finding : report.findings) {
        (finding.verdict == Verdict::Accepted ? notes : failures)
            .append(QJsonObject{{"case", finding.index + 1},
                                {"verdict", codeOf(finding.verdict)},
                                {"line", finding.position.line},
                                {"column", finding.position.column},
                                {"cause", finding.cause},
                                {"expected", finding.expected
                                                 ? QJsonValue(QString::fromStdString(*finding.expected))
                                                 : QJsonValue()}});
    }
    QJsonArray mistakes;
    for (const Mistake mistake : report.mistakes) {
        mistakes.append(QJsonObject{{"id", idOf(mistake)}, {"advice", adviceOn(mistake)}});
    }
    return QJsonDocument(QJsonObject{{"verdict", codeOf(report.verdict())},
                                     {"problem", input.problem().id()},
                                     {"cases", input.caseCount()},
                                     {"failures", failures},
                                     {"notes", notes},
                                     {"mistakes", mistakes}})
        .toJson();
}

} // namespace pourslide
