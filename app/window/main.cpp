#include "app/arguments.h"
#include "app/console.h"
#include "app/window/export_command.h"
#include "ui/look/style.h"
#include "ui/window/main_window.h"

#include <QApplication>

using namespace pourslide;

namespace {

Usage usage() {
    return {.synopsis = "pourslide [FILE] [--problem ID] [--case N] [--step K] [--view solution|search]\n"
                        "       pourslide FILE --export OUT.png [--size WxH] [the flags above]",
            .description = "Animates the water jug and sliding puzzle judge problems.",
            .options = {problemOption(),
                        {"case", "The case to show, from 1.", "N"},
                        {"step", "The step to show; 0 is the start.", "K"},
                        {"view", "solution, or search for the jugs' breadth-first search.", "VIEW"},
                        {"export", "Write a picture and exit. Needs no display.", "OUT"},
                        {"size", "The picture's size in pixels; 1280x800 if left out.", "WxH"}},
            .examples = {"pourslide jugs.in --problem uva571 --case 2",
                         "pourslide jugs.in --step 3 --export step3.png"}};
}

Start startOf(const Arguments& arguments) {
    return {.file = arguments.operands().value(0),
            .problem = arguments.problem(),
            .index = static_cast<CaseIndex>(
                arguments.integer("case", 1, std::numeric_limits<CaseIndex>::max()).value_or(1) - 1),
            .step = arguments.integer("step", 0),
            .view = static_cast<View>(arguments.choice("view", {"solution", "search"}).value_or(0))};
}

ExitCode run(int argc, char** argv) {
    // Read before there is an application, which --help and --export must get by without a display for.
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1)) {
        words << QString::fromLocal8Bit(word);
    }
    const Arguments arguments(usage(), words);
    if (arguments.printedHelp()) {
        return ExitCode::Done;
    }
    const Start start = startOf(arguments);
    int ownArguments = 1;
    if (arguments.has("export")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(ownArguments, argv);
        chooseFont();
        return exportFromCommandLine(arguments, start);
    }
    const QApplication application(ownArguments, argv);
    chooseFont();
    Workspace workspace;
    MainWindow window(workspace);
    window.start(start);
    window.show();
    QApplication::exec();
    return ExitCode::Done;
}

} // namespace

int main(int argc, char** argv) {
    nameApplication("pourslide");
    return runReportingFailures([&] { return run(argc, argv); });
}
