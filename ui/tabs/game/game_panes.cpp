#include "ui/tabs/game/game_panes.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_view.h"
#include "ui/widgets/text_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace pourslide {

namespace {

/// "1:05", or "1:05.3" for a result.
QString clockText(std::chrono::milliseconds time, bool hasTenths) {
    const qint64 tenths = time.count() / 100;
    return QString("%1:%2").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0')) +
           (hasTenths ? QString(".%1").arg(tenths % 10) : QString());
}

void writeStatus(TextPage& page, const GameTab& tab, const GameReport& report, const GameStore& store) {
    page.clear();
    const Game* game = tab.game();
    if (game == nullptr) {
        return;
    }
    const bool isWon = game->isWon();
    const std::chrono::duration<double> time = game->time();
    page.addHeading(report.count + " · " + clockText(game->time(), isWon), isWon ? Tone::Good : Tone::Plain);
    if (time.count() >= 0.1 && game->movesMade() > 1 &&
        !game->wasHelped()) { // The clock starts with the first.
        page.addParagraph(Tr::tr("%1 moves a second")
                              .arg(static_cast<double>(game->movesMade() - 1) / time.count(), 0, 'f', 1),
                          Tone::Muted, 2);
    }
    if (isWon && tab.hasNewBest()) {
        page.addParagraph(Tr::tr("A new best for %1!").arg(game->sizeName()), Tone::Good, 6, QFont::DemiBold);
    }
    page.addParagraph(report.status, report.tone, 6);
    if (const auto best = store.bestOf(game->sizeName())) {
        page.addParagraph(
            Tr::tr("Your best on %1: %2, and %3")
                .arg(game->sizeName(), wording::moves(best->moves), clockText(best->time, true)),
            Tone::Muted, 6);
    }
}

/// Asks without blocking the event loop, and calls `act` if the user agrees. Enter and Escape both decline,
/// so one key too many does no harm.
void confirm(QWidget* parent, const QString& question, const QString& agreement,
             const std::function<void()>& act) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, agreement, question,
                                QMessageBox::Yes | QMessageBox::Cancel, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Yes)->setText(agreement);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, box, act);
    box->open();
}

void askAndSolve(QWidget* parent, GameTab& tab) {
    const auto solve = [&tab] {
        if (tab.game() != nullptr && tab.game()->canBeHelped()) {
            tab.game()->solve();
        }
    };
    if (tab.game()->isTimed()) {
        confirm(parent, Tr::tr("Let the solver finish this game? It then ends, and sets no record."),
                Tr::tr("Solve"), solve);
    } else {
        solve();
    }
}

void askAndRestart(QWidget* parent, GameTab& tab) {
    const auto restart = [&tab] {
        if (tab.game() != nullptr) {
            tab.restart();
        }
    };
    if (tab.game()->wasHelped()) {
        restart();
    } else {
        confirm(parent,
                Tr::tr("Start this puzzle again? The moves and the time of this game are then discarded."),
                Tr::tr("Restart"), restart);
    }
}

Card* reviewCard(GameTab& tab, Player& player) {
    auto* card = new Card(Tr::tr("Where moves were lost"));
    auto* list = new RowView(Tr::tr("Review"), {ColumnKind::Stretch, ColumnKind::Number});
    card->body()->addWidget(list, 1);
    const auto rows = std::make_shared<std::vector<ReviewRow>>();
    QObject::connect(list, &RowView::picked, card,
                     [rows, &player](Step row) { player.seek(rows->at(row).step); });
    QObject::connect(&tab, &Tab::changed, card, [=, &tab] {
        *rows = tab.game() != nullptr ? tab.game()->report().review : std::vector<ReviewRow>();
        list->setRows(std::ssize(*rows), [rows](Step row) {
            return RowView::Row{{rows->at(row).place}, {QString("+%1").arg(rows->at(row).lost), Tone::Bad}};
        });
        card->setVisible(!rows->empty());
    });
    card->hide();
    return card;
}

} // namespace

GameActions fillGameMenu(QMenu* menu, Session& session, GameTab& tab, FileFlow& files) {
    Player& player = session.player;
    GameActions actions;
    for (const auto& game : tab.games()) {
        game->addStarters(menu, files);
    }
    actions.restart = addEntry(menu, "restart", Tr::tr("Res&tart"), {Qt::Key_R},
                               [menu, &tab] { askAndRestart(menu->parentWidget(), tab); });
    menu->addSeparator();
    actions.undo = addEntry(menu, "undoMove", Tr::tr("&Undo Move"), {}, [&] { player.stepBack(); });
    actions.redo = addEntry(menu, "redoMove", Tr::tr("Re&do Move"), {}, [&] { player.stepForward(); });
    actions.hint = addEntry(menu, "hint", Tr::tr("&Hint"), {Qt::Key_H}, [&] { tab.game()->hint(); });
    actions.solve = addEntry(menu, "solve", Tr::tr("&Solve"), {Qt::Key_S},
                             [menu, &tab] { askAndSolve(menu->parentWidget(), tab); });
    menu->addSeparator();
    actions.copy = addEntry(menu, "copyGame", Tr::tr("&Copy the Game"), {}, [&] {
        QGuiApplication::clipboard()->setText(tab.text());
        session.notices.remark(Tr::tr("Copied the game."));
    });
    actions.save =
        addEntry(menu, "saveGame", Tr::tr("Save the &Game…"), {}, [&] { files.saveGame(tab.text()); });
    QAction* copyForJudge = addEntry(menu, "copyForJudge", Tr::tr("Copy as a &Judge's Input"), {}, [&] {
        QGuiApplication::clipboard()->setText(tab.game()->judgeText());
        session.notices.remark(Tr::tr("Copied the game."));
    });
    menu->addSeparator();
    for (const auto& game : tab.games()) {
        game->addTools(menu);
    }

    actions.undo->setIcon(icon(Glyph::Undo, &Theme::muted));
    actions.redo->setIcon(icon(Glyph::Redo, &Theme::muted));
    actions.copy->setIcon(icon(Glyph::Copy, &Theme::muted));
    actions.save->setIcon(icon(Glyph::Save, &Theme::muted));
    const auto enable = [actions, copyForJudge, &tab, &player] {
        const Game* game = tab.game();
        actions.undo->setEnabled(game != nullptr && game->position() > 0);
        actions.redo->setEnabled(game != nullptr && game->position() < player.timeline()->length());
        actions.hint->setEnabled(game != nullptr && game->canBeHelped());
        actions.solve->setEnabled(actions.hint->isEnabled());
        actions.copy->setEnabled(game != nullptr);
        actions.restart->setEnabled(game != nullptr && player.timeline()->length() > 0);
        copyForJudge->setEnabled(game != nullptr && !game->judgeText().isEmpty());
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
    static_cast<QBoxLayout*>(panes.side->layout())->addWidget(gameCard, 4);
    static_cast<QBoxLayout*>(panes.side->layout())->addWidget(reviewCard(tab, session.player), 3);
    static_cast<QBoxLayout*>(panes.side->layout())->addWidget(solverCard, 3);
    QHBoxLayout* row = controlRow(panes.controls);
    for (const auto& game : tab.games()) {
        const ModePanes own = game->buildPanes(scene);
        if (own.controls != nullptr) {
            row->addWidget(own.controls);
            const auto follow = [own, &tab, mine = game.get()] {
                own.controls->setVisible(tab.game() == mine || tab.game() == nullptr);
            };
            QObject::connect(&tab, &Tab::changed, own.controls, follow);
            follow();
        }
        if (own.side != nullptr) {
            solverCard->body()->addWidget(own.side);
        }
    }
    row->addStretch();
    row->addWidget(pushButton(Tr::tr("Restart"), actions.restart));

    const auto refresh = [=, &tab, &session] {
        const GameReport report = tab.game() != nullptr ? tab.game()->report() : GameReport{};
        writeStatus(*status, tab, report, session.games);
        findings->clear();
        for (const QString& finding : report.findings) {
            findings->addParagraph(finding, Tone::Plain);
        }
        if (report.isSearching) {
            findings->addParagraph(Tr::tr("Looking for a shorter way…"), Tone::Muted);
        }
    };
    QObject::connect(&tab, &Tab::changed, panes.side, refresh);
    QObject::connect(&session.preferences, &Preferences::changed, panes.side, refresh,
                     Qt::QueuedConnection); // After a new theme is on.
    refresh();
    return panes;
}

} // namespace pourslide
