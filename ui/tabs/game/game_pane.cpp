#include "core/text/tr.h"
#include "ui/tabs/game/game_report.h"
#include "ui/tabs/game/play_panes.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_page.h"

#include <QPushButton>
#include <QToolButton>

namespace pourslide {

GamePane::GamePane(Workspace& workspace, const GameActions& actions) {
    auto* game = new Card(Tr::tr("Game"));
    for (QAction* action : {actions.undo, actions.redo, actions.copy, actions.save}) {
        game->addToHeader(toolButton(action));
    }
    auto* status = new TextPage(Tr::tr("Game"));
    QPushButton* hint = pushButton(Tr::tr("Hint"), actions.hint);
    hint->setObjectName("primary");
    auto* help = new QHBoxLayout;
    help->setContentsMargins(3, 0, 3, 3);
    help->setSpacing(6);
    help->addWidget(hint);
    help->addWidget(pushButton(Tr::tr("Solve"), actions.solve));
    game->body()->addWidget(status, 1);
    game->body()->addLayout(help);

    auto* solver = new Card(Tr::tr("Solver"));
    auto* findings = new TextPage(Tr::tr("Solver"));
    QPushButton* prove = pushButton({}, actions.prove);
    QPushButton* build = pushButton(Tr::tr("Large Tables…"), actions.buildTables);
    auto* more = new QVBoxLayout;
    more->setContentsMargins(3, 0, 3, 3);
    more->setSpacing(6);
    more->addWidget(prove);
    more->addWidget(build);
    solver->body()->addWidget(findings, 1);
    solver->body()->addLayout(more);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(game, 1);
    column->addWidget(solver, 1);

    const auto refresh = [=, &workspace] {
        const GameReport report = reportOn(workspace.play, workspace.advisor.guide());
        status->clear();
        status->addHeading(report.count, Tone::Plain);
        status->addParagraph(report.status, report.tone, 6);
        findings->clear();
        for (const QString& finding : report.findings) {
            findings->addParagraph(finding, Tone::Plain);
        }
        const slide::Replay* board = workspace.play.boardGame();
        if (board != nullptr && workspace.advisor.isSearching()) {
            findings->addParagraph(Tr::tr("Looking for a shorter way…"), Tone::Muted);
        }
        prove->setText(workspace.advisor.isProving() ? Tr::tr("Stop") : Tr::tr("Find the Shortest"));
        prove->setVisible(board != nullptr);
        build->setVisible(board != nullptr && board->start().side() == slide::judgeSide &&
                          actions.buildTables->isEnabled());
    };
    connect(&workspace.play, &PlayView::changed, this, refresh);
    connect(&workspace.preferences, &Preferences::changed, this, refresh,
            Qt::QueuedConnection); // After a new theme is on.
    refresh();
}

} // namespace pourslide
