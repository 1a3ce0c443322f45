#include "core/problems/slide/sorting_judge.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "ui/scenes/notice_timeline.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QEventLoop>

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <ctime>
#include <random>

namespace pourslide::bench {
namespace {

void openAndSeek(Workspace& workspace, const QString& name, const QByteArray& text) {
    const QString path = scratchFile("window.in", text);
    report(name + ": open in the window", secondsOf([&] {
               QEventLoop loop;
               QObject::connect(&workspace.document, &Document::opened, &loop, &QEventLoop::quit);
               workspace.document.open(path);
               loop.exec();
               QApplication::processEvents();
           }),
           "s", Bound::AtMost, 1);

    std::mt19937_64 random(1);
    std::vector<double> times(200);
    for (double& time : times) {
        time = 1000 * secondsOf([&] {
                   workspace.selection.select(
                       static_cast<CaseIndex>(random() % workspace.document.input()->caseCount()));
                   workspace.player.seek(static_cast<Step>(random() % workspace.player.timeline()->length()));
                   QApplication::processEvents();
               });
    }
    report("jump to any case and step, and repaint: median", medianOf(times), "ms", Bound::AtMost, 16.7);
    workspace.document.openText({}, "3 5 4");
}

/// Types at the end of the first line of a text in which every case takes a search.
void typeAmongSearches(Workspace& workspace, const MainWindow& window) {
    QString text;
    for (int line = 0; line < 2000; ++line) {
        text += QString("15 29 %1 %2 -> 2 8 8 0\n").arg(13 + line % 40).arg(19 + line / 40);
    }
    workspace.document.openText({}, text);
    QApplication::processEvents();
    const QList<QPlainTextEdit*> editors = window.findChildren<QPlainTextEdit*>();
    QPlainTextEdit* editor =
        *std::ranges::find(editors, &workspace.document.text(), &QPlainTextEdit::document);
    editor->moveCursor(QTextCursor::EndOfBlock);
    std::vector<double> times;
    for (int press = 0; press < 60; ++press) {
        const std::shared_ptr<const Input> before = workspace.document.input();
        QKeyEvent key(QEvent::KeyPress, press % 2 == 0 ? Qt::Key_1 : Qt::Key_Backspace, Qt::NoModifier,
                      press % 2 == 0 ? "1" : "");
        double longestTurn = secondsOf([&] { QApplication::sendEvent(editor, &key); });
        for (int turnsAfterReading = 0; turnsAfterReading < 3;
             turnsAfterReading += workspace.document.input() != before ? 1 : 0) {
            longestTurn = std::max(longestTurn, secondsOf([] { QApplication::processEvents(); }));
        }
        times.push_back(1000 * longestTurn);
    }
    report("a key among 2,000 cases that take a search: longest block, median", medianOf(times), "ms",
           Bound::AtMost, 16.7);
    workspace.document.text().setModified(false);
    workspace.document.openText({}, "3 5 4");
}

} // namespace

void frames() {
    report("baseline: a card on an empty frame", frameCostOf(NoticeTimeline({})).medianMs, "ms");
    const std::array<std::pair<const char*, QByteArray>, 5> scenes{
        {{"jugs 5 7 6", "5 7 6"},
         {"jugs of 19 digits", "999999999999999989 1000000000000000000 500000000000000000"},
         {"six jugs", "13 11 9 7 5 3 -> 1 2 4 6 5 3"},
         {"board", boardCases(1, 200)},
         {"10x10 board", tilesText(scrambled(risingGrid(slide::Shape{10, 10}), Seed{1}), "/").c_str()}}};
    for (const auto& [name, text] : scenes) {
        const auto input = std::make_shared<Input>(Source({}, text), nullptr);
        Progress unwatched;
        const AnsweredCase answered{input, 0, input->at(0),
                                    input->problem().answer(input->at(0), 0, {}, unwatched)};
        const FrameCost cost = frameCostOf(*familyOf(input->problem()).solutionOf(answered, {}));
        report(QString("%1 at 1920x1080: median").arg(name), cost.medianMs, "ms", Bound::AtMost, 4);
        report("99th percentile", cost.worstMs, "ms");
    }
}

void window() {
    const Cost empty = costOf({programPath("empty-window")}, {}, scratchPath("out"), 21);
    const Cost full = costOf({programPath("full-window")}, {}, scratchPath("out"), 21);
    report("baseline: an empty QMainWindow shows, on " + QApplication::platformName(), empty.seconds * 1000,
           "ms");
    report("the window shows", full.seconds * 1000, "ms");
    report("time against the empty window", full.seconds / empty.seconds, "times", Bound::AtMost, 1.5);

    Workspace workspace;
    MainWindow window(workspace);
    window.start({});
    window.show();
    openAndSeek(workspace, "100,000 boards", boardCases(100'000, 40));
    openAndSeek(workspace, "10^7 moves", boardCases(1, 10'000'000));

    typeAmongSearches(workspace, window);

    const auto processorShareFor = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        const std::clock_t before = std::clock();
        loop.exec();
        return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / (milliseconds / 1000.0);
    };
    workspace.player.play();
    report("baseline: processor time while playing", processorShareFor(2000), "%");
    workspace.player.pause();
    QApplication::processEvents();
    report("processor time while paused", processorShareFor(3000), "%", Bound::AtMost, 0.1);
}

} // namespace pourslide::bench
