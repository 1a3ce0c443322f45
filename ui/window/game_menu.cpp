#include "core/slide/sorting.h"
#include "core/text/tr.h"
#include "ui/tabs/game/game_report.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace pourslide {
namespace {

void offerLargeTables(QWidget* window, Advisor& advisor) {
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Large Tables"), {}, QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.setText(
        Tr::tr(
            "With the large tables, the solver finds shorter ways to sort 5×5 boards. They take %1 MB of memory while they are used, and as much on the disk, in %2.\n\nBuilding them takes up to a minute. You can go on working, and cancel at any time.")
            .arg(QString::number(TableStore::bytesOf(slide::TableSet::FiveLarge) / 1'000'000),
                 QDir::toNativeSeparators(advisor.tables().folder())));
    QPushButton* build = question.addButton(Tr::tr("Build"), QMessageBox::AcceptRole);
    question.setDefaultButton(build);
    question.exec();
    if (question.clickedButton() == build) {
        advisor.buildLargeTables();
    }
}

} // namespace

GameActions fillGameMenu(QMenu* menu, Workspace& workspace, FileFlow& files) {
    PlayView& view = workspace.play;
    Advisor& advisor = workspace.advisor;
    Player& player = workspace.player;
    GameActions actions;
    actions.openCase =
        addEntry(menu, "playCase", Tr::tr("Play the &Open Case"), {}, [&] { view.useOpenCase(); });
    actions.scramble = addEntry(menu, "scramble", Tr::tr("Sc&ramble a Board"), {Qt::Key_F2}, [&] {
        view.startScramble({view.scramble().value_or(Scramble{}).side, freshSeed()});
    });
    menu->addSeparator();
    actions.undo = addEntry(menu, "undoMove", Tr::tr("&Undo Move"), {}, [&] { player.stepBack(); });
    actions.redo = addEntry(menu, "redoMove", Tr::tr("Re&do Move"), {}, [&] { player.stepForward(); });
    actions.hint = addEntry(menu, "hint", Tr::tr("&Hint"), {Qt::Key_H}, [&] { view.hint(); });
    actions.solve = addEntry(menu, "solve", Tr::tr("&Solve"), {Qt::Key_S}, [&] { view.solve(); });
    actions.prove =
        addEntry(menu, "prove", Tr::tr("&Find the Shortest, or Stop"), {Qt::SHIFT | Qt::Key_S}, [&] {
            advisor.isProving()
                ? advisor.stop()
                : advisor.prove(view.boardGame()->boardAt(view.canBeHelped() ? view.position() : 0));
        });
    menu->addSeparator();
    actions.copy = addEntry(menu, "copyGame", Tr::tr("&Copy as a Judge Case"), {}, [&] {
        QGuiApplication::clipboard()->setText(judgeCaseOf(view));
        emit workspace.notices.remarked(Tr::tr("Copied the game."));
    });
    actions.save = addEntry(menu, "saveGame", Tr::tr("Save as a &Judge Case…"), {},
                            [&] { files.saveGame(judgeCaseOf(view)); });
    menu->addSeparator();
    actions.buildTables = addEntry(menu, "buildTables", Tr::tr("&Build the Large Tables…"), {},
                                   [&, menu] { offerLargeTables(menu->parentWidget()->window(), advisor); });
    QAction* removeTables = addEntry(menu, "removeTables", Tr::tr("Re&move the Large Tables"), {},
                                     [&] { advisor.removeLargeTables(); });

    actions.undo->setIcon(icon(Glyph::Undo, &Theme::muted));
    actions.redo->setIcon(icon(Glyph::Redo, &Theme::muted));
    actions.copy->setIcon(icon(Glyph::Copy, &Theme::muted));
    actions.save->setIcon(icon(Glyph::Save, &Theme::muted));
    const auto enable = [=, &view, &advisor, &player] {
        const bool hasGame = view.jugGame() != nullptr || view.boardGame() != nullptr;
        actions.undo->setEnabled(hasGame && view.position() > 0);
        actions.redo->setEnabled(hasGame && view.position() < player.timeline()->length());
        actions.hint->setEnabled(view.canBeHelped());
        actions.solve->setEnabled(view.canBeHelped());
        actions.prove->setEnabled(advisor.isProving() ||
                                  (view.boardGame() != nullptr && canBeSorted(view.boardGame()->start())));
        actions.copy->setEnabled(hasGame);
        actions.save->setEnabled(hasGame);
    };
    const auto lookForTables = [=, &advisor] {
        const bool hasLarge = advisor.tables().hasLarge();
        actions.buildTables->setEnabled(!advisor.isBuilding() && !hasLarge);
        removeTables->setEnabled(!advisor.isBuilding() && hasLarge);
    };
    QObject::connect(&advisor, &Advisor::tablesChanged, menu, lookForTables);
    QObject::connect(menu, &QMenu::aboutToShow, menu, lookForTables);
    QObject::connect(&view, &PlayView::changed, menu, enable);
    lookForTables();
    enable();
    return actions;
}

} // namespace pourslide
