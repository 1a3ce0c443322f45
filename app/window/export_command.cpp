#include "app/window/export_command.h"

#include "app/search_arguments.h"
#include "app/terminal_progress.h"
#include "core/input/search_table.h"
#include "core/text/failure.h"
#include "core/text/files.h"
#include "core/text/tr.h"
#include "ui/export/exporter.h"
#include "ui/puzzles/family.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pourslide {
namespace {

QSize sizeOf(const Arguments& arguments, QSize unlessGiven) {
    if (!arguments.has("size")) {
        return unlessGiven;
    }
    const auto match = QRegularExpression("^([0-9]{1,9})[xX]([0-9]{1,9})$").match(arguments.text("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo(smallestExport).boundedTo(largestExport) != size) {
        arguments.refuse(QString("--size takes WIDTHxHEIGHT, from %1x%2 to %3x%4")
                             .arg(smallestExport.width())
                             .arg(smallestExport.height())
                             .arg(largestExport.width())
                             .arg(largestExport.height()));
    }
    return size;
}

SharedTimeline searchOf(const AnsweredCase& answered, const SearchPlan& plan, Progress& progress) {
    const Input& input = *answered.input;
    const SearchedCase searched{answered.input, answered.item, &familyOf(input.problem()).stateArt()};
    requireKnownMoves(input, plan.rules);
    const auto space = spaceOfCase(input, answered.item);
    if (plan.picture && !plan.offers(*plan.picture, *space, *searched.art)) {
        throw Failure(input.source().name(),
                      *plan.picture == PictureKind::Costs
                          ? Tr::tr("the picture gh is for a board that is searched with a heuristic")
                          : Tr::tr("the lattice is for two jugs, or for three with no tap"));
    }
    if (const QString refusal = plan.refusalFor(*space); !refusal.isEmpty()) {
        throw Failure(input.source().name(), refusal);
    }
    return timelineOf(searched, plan, *record(searched, plan, {}, progress), progress);
}

} // namespace

ExitCode exportFromCommandLine(const Arguments& arguments, const Start& start) {
    if (start.file.isEmpty()) {
        arguments.refuse("--export needs a FILE to read");
    }
    const QString path = arguments.text("export");
    if (!formatOf(path)) {
        throw Failure(path, Tr::tr("the name must end in .png, .svg, .pdf, .gif or .csv"));
    }
    ExportJob job{.format = *formatOf(path),
                  .title = titleOfCase(QFileInfo(displayName(start.file)).fileName(), start.index)};
    job.theme = arguments.choice("theme", {"light", "dark"}) == 1 ? &Theme::dark() : &Theme::light();
    job.size = sizeOf(arguments, job.size);
    job.layout = static_cast<ExportLayout>(
        arguments.choice("layout", {exportLayoutNames.begin(), exportLayoutNames.end()}).value_or(0));
    const double zoom = arguments.number("zoom", 0.01, 100).value_or(1);

    Progress progress;
    const auto input = std::make_shared<const Input>(arguments.readSource(progress), start.problem, progress);
    if (start.index >= input->caseCount() || input->at(start.index).bad() != nullptr) {
        input->requireNoErrors();
        throw Failure(
            input->source().name(),
            Tr::tr("There is no case %1; the input has %2.").arg(start.index + 1).arg(input->caseCount()));
    }
    printMessages(input->diagnostics().format(input->source()));
    const TerminalProgress shown(Tr::tr("Exporting %1").arg(path), progress);
    const Problem& problem = input->problem();
    AnsweredCase answered{input, start.index, input->at(start.index)};
    if (start.view == TabName::Search) {
        job.timeline = searchOf(answered, start.plan, progress);
    } else {
        answered.answer = problem.answer(answered.item, start.index, {}, progress);
        job.timeline = familyOf(problem).solutionOf(answered, start.options);
    }
    if (const QString refusal = refusalOfKind(job); !refusal.isEmpty()) {
        throw Failure(path, refusal);
    }
    const ZoomRange range = job.timeline->zoomRange();
    job.camera.zoom = std::clamp(zoom, range.least, range.most);
    job.moment = {std::min(start.step.value_or(0), job.timeline->length())};
    job.first = job.moment.step;
    job.last = std::min(arguments.integer("to", 0).value_or(job.timeline->length()), job.timeline->length());
    if (const QString refusal = refusalOf(job); !refusal.isEmpty()) {
        throw Failure(path, Tr::tr("%1, with --step and --to").arg(refusal));
    }
    runExport(job, path, progress);
    return ExitCode::Done;
}

} // namespace pourslide
