#include "ui/tabs/game/game_panes.h"

#include "core/text/tr.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace pourslide {

GameActions fillGameMenu(QMenu* menu, Session& session, GameTab& tab, FileFlow& files) {
    Player& player = session.player;
    GameActions actions;
    actions.openCase =
        addEntry(menu, "playCase", Tr::tr("Play the &Open Case"), {}, [&] { tab.playOpenCase(); });
    for (const auto& game : tab.games()) {
        game->addStarters(menu);
    }
    menu->addSeparator();
    actions.undo = addEntry(menu, "undoMove", Tr::tr("&Undo Move"), {}, [&] { player.stepBack(); });
    actions.redo = addEntry(menu, "redoMove", Tr::tr("Re&do Move"), {}, [&] { player.stepForward(); });
    actions.hint = addEntry(menu, "hint", Tr::tr("&Hint"), {Qt::Key_H}, [&] { tab.game()->hint(); });
    actions.solve = addEntry(menu, "solve", Tr::tr("&Solve"), {Qt::Key_S}, [&] { tab.game()->solve(); });
    menu->addSeparator();
    actions.copy = addEntry(menu, "copyGame", Tr::tr("&Copy the Game"), {}, [&] {
        QGuiApplication::clipboard()->setText(tab.game()->text());
        session.notices.remark(Tr::tr("Copied the game."));
    });
    actions.save = addEntry(menu, "saveGame", Tr::tr("Save the &Game…"), {},
                            [&] { files.saveGame(tab.game()->text()); });
    menu->addSeparator();
    for (const auto& game : tab.games()) {
        game->addTools(menu);
    }

    actions.undo->setIcon(icon(Glyph::Undo, &Theme::muted));
    actions.redo->setIcon(icon(Glyph::Redo, &Theme::muted));
    actions.copy->setIcon(icon(Glyph::Copy, &Theme::muted));
    actions.save->setIcon(icon(Glyph::Save, &Theme::muted));
    const auto enable = [actions, &tab, &player] {
        const Game* game = tab.game();
        actions.undo->setEnabled(game != nullptr && game->position() > 0);
        actions.redo->setEnabled(game != nullptr && game->position() < player.timeline()->length());
        actions.hint->setEnabled(game != nullptr && game->canBeHelped());
        actions.solve->setEnabled(actions.hint->isEnabled());
        actions.copy->setEnabled(game != nullptr);
        actions.save->setEnabled(game != nullptr);
    };
    QObject::connect(&tab, &Tab::changed, menu, enable);
    enable();
    return actions;
}

ModePanes gamePanes(Session& session, GameTab& tab, const GameActions& actions, SceneView& scene) {
    auto* gameCard = new Card(Tr::tr("Game"));
    for (QAction* action : {actions.undo, actions.redo, actions.copy, actions.save}) {
        gameCard->addToHeader(toolButton(action));
    }
    auto* status = new TextPage(Tr::tr("Game"));
    QPushButton* hint = pushButton(Tr::tr("Hint"), actions.hint);
    hint->setObjectName("primary");
    auto* help = new QHBoxLayout;
    help->setContentsMargins(3, 0, 3, 3);
    help->setSpacing(6);
    help->addWidget(hint);
    help->addWidget(pushButton(Tr::tr("Solve"), actions.solve));
    gameCard->body()->addWidget(status, 1);
    gameCard->body()->addLayout(help);

    auto* solverCard = new Card(Tr::tr("Solver"));
    auto* findings = new TextPage(Tr::tr("Solver"));
    solverCard->body()->addWidget(findings, 1);

    const ModePanes panes{new QWidget, columnOf({}, 8)};
    static_cast<QBoxLayout*>(panes.side->layout())->addWidget(gameCard, 1);
    static_cast<QBoxLayout*>(panes.side->layout())->addWidget(solverCard, 1);
    QHBoxLayout* row = controlRow(panes.controls);
    for (const auto& game : tab.games()) {
        const ModePanes own = game->buildPanes(scene);
        if (own.controls != nullptr) {
            row->addWidget(own.controls);
        }
        if (own.side != nullptr) {
            solverCard->body()->addWidget(own.side);
        }
    }
    QPushButton* openCase = pushButton(Tr::tr("Back to the Case"), actions.openCase);
    row->addStretch();
    row->addWidget(openCase);

    const auto refresh = [=, &tab] {
        const GameReport report = tab.game() != nullptr ? tab.game()->report() : GameReport{};
        status->clear();
        status->addHeading(report.count, Tone::Plain);
        status->addParagraph(report.status, report.tone, 6);
        findings->clear();
        for (const QString& finding : report.findings) {
            findings->addParagraph(finding, Tone::Plain);
        }
        if (report.isSearching) {
            findings->addParagraph(Tr::tr("Looking for a shorter way…"), Tone::Muted);
        }
        openCase->setVisible(tab.game() != nullptr && tab.game()->hasOwnPuzzle());
    };
    QObject::connect(&tab, &Tab::changed, panes.side, refresh);
    QObject::connect(&session.preferences, &Preferences::changed, panes.side, refresh,
                     Qt::QueuedConnection); // After a new theme is on.
    refresh();
    return panes;
}

} // namespace pourslide
