#include "app/window/export_command.h"

#include "app/watch.h"
#include "core/text/failure.h"
#include "core/text/files.h"
#include "core/text/tr.h"
#include "ui/export/exporter.h"
#include "ui/puzzles/jugs/search/search_timeline.h"
#include "ui/tabs/solution/solution.h"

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

SharedTimeline searchOf(const Input& input, CaseIndex index, Progress& progress) {
    const Case item = input.at(index);
    const jugs::Puzzle* puzzle = item.as<jugs::Puzzle>();
    const auto indexed =
        puzzle != nullptr ? traceOf(*puzzle, jugs::defaultOrder, mostTracedStates, progress) : nullptr;
    if (!indexed) {
        throw Failure(input.source().name(), puzzle != nullptr ? tooManyStatesMessage()
                                                               : Tr::tr("the search view is for jug cases"));
    }
    return std::make_shared<SearchTimeline>(indexed, jugs::Grain::Operation, PictureKind::Lattice);
}

} // namespace

ExitCode exportFromCommandLine(const Arguments& arguments, const Start& start) {
    if (start.file.isEmpty()) {
        arguments.refuse("--export needs a FILE to read");
    }
    const QString path = arguments.text("export");
    if (!formatOf(path)) {
        throw Failure(path, Tr::tr("the name must end in .png, .svg, .pdf or .gif"));
    }
    ExportJob job{.format = *formatOf(path),
                  .title = titleOfCase(QFileInfo(displayName(start.file)).fileName(), start.index)};
    job.theme = arguments.choice("theme", {"light", "dark"}) == 1 ? &Theme::dark() : &Theme::light();
    job.size = sizeOf(arguments, job.size);

    Progress progress;
    const auto input =
        std::make_shared<const Input>(readSource(start.file, progress), start.problem, progress);
    if (start.index >= input->caseCount() || input->at(start.index).bad() != nullptr) {
        input->requireNoErrors();
        throw Failure(
            input->source().name(),
            Tr::tr("There is no case %1; the input has %2.").arg(start.index + 1).arg(input->caseCount()));
    }
    printMessages(input->diagnostics().format(input->source()));
    job.timeline = start.view == View::Search ? searchOf(*input, start.index, progress)
                                              : solutionTimeline(input, start.index);
    job.moment = {std::min(start.step.value_or(0), job.timeline->length())};
    job.first = job.moment.step;
    job.last = std::min(arguments.integer("to", 0).value_or(job.timeline->length()), job.timeline->length());
    if (const QString refusal = refusalOf(job); !refusal.isEmpty()) {
        throw Failure(path, Tr::tr("%1, with --step and --to").arg(refusal));
    }
    const Watch watch(Tr::tr("Exporting %1").arg(path), progress);
    runExport(job, path, progress);
    return ExitCode::Done;
}

} // namespace pourslide
