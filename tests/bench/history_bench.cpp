#include "core/slide/by_hand.h"
#include "core/slide/notation.h"
#include "core/text/files.h"
#include "tests/bench/measure.h"
#include "ui/puzzles/slide/practice/history.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace pourslide::bench {

void history() {
    constexpr int games = 10'000;
    const slide::Task task = risingTask(scrambled(risingGrid(slide::Shape{4, 4}), Seed{1}));
    std::string letters;
    GameLog log;
    for (const slide::Stage& stage : stagesOf(task)) {
        letters += stage.letters;
    }
    while (log.moveTimes.size() < letters.size()) {
        log.moveTimes.push_back(log.time += std::chrono::milliseconds(250));
    }
    log.moves = QString::fromStdString(spelt(task.start, letters, slide::Notation::TileWay));

    Workspace workspace;
    History first(workspace.games);
    require(first.add(PastGame::of(task, log, PastGame::Kind::Ranked)), "the history cannot be written");
    Progress unwatched;
    writeAtomically(first.path(), readBytes(first.path(), unwatched).repeated(games));

    MainWindow window(workspace);
    window.start({});
    window.show();
    QApplication::processEvents();
    const double seconds = secondsOf([&] {
        window.findChild<QAction*>("history")->trigger();
        require(!QApplication::activeModalWidget()->grab().isNull(), "the history does not show");
    });
    report("read a history of 10,000 4x4 games, and paint its window", 1000 * seconds, "ms", Bound::AtMost,
           200);
    QFile::remove(first.path());
}

} // namespace pourslide::bench
