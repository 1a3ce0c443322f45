// Starts as pourslide does, to be timed beside the empty window.

#include "tests/bench/baselines/first_paint.h"
#include "ui/look/style.h"
#include "ui/window/main_window.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    pourslide::chooseFont();
    pourslide::Workspace workspace;
    pourslide::MainWindow window(workspace);
    window.start({});
    window.show();
    const ExitAfterFirstPaint exit;
    return QApplication::exec();
}
