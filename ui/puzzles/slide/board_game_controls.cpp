#include "ui/puzzles/slide/board_game_controls.h"

#include "core/slide/sorting.h"
#include "core/text/tr.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace pourslide {

namespace {

/// Short enough to read out to a class.
Seed freshSeed() {
    return Seed{QRandomGenerator::global()->bounded(1U, 1'000'000U)};
}

void offerLargeTables(QWidget* window, Advisor& advisor) {
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Large Tables"), {}, QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.setText(
        Tr::tr(
            "With the large tables, the solver finds shorter ways to sort 5×5 boards. They take %1 MB of memory while they are used, and as much on the disk, in %2.\n\nBuilding them takes up to a minute. You can go on working, and cancel at any time.")
            .arg(QString::number(TableStore::bytesOf(slide::largeSet) / 1'000'000),
                 QDir::toNativeSeparators(advisor.tables().folder())));
    QPushButton* build = question.addButton(Tr::tr("Build"), QMessageBox::AcceptRole);
    question.setDefaultButton(build);
    question.exec();
    if (question.clickedButton() == build) {
        advisor.buildLargeTables();
    }
}

} // namespace

QAction* addScrambleEntry(QMenu* menu, BoardGame& game) {
    return addEntry(menu, "scramble", Tr::tr("Sc&ramble a Board"), {Qt::Key_F2},
                    [&] { game.startScramble({game.scramble().value_or(Scramble{}).side, freshSeed()}); });
}

void addSolverEntries(QMenu* menu, BoardGame& game, BoardActions& actions) {
    Advisor& advisor = game.advisor();
    actions.prove =
        addEntry(menu, "prove", Tr::tr("&Find the Shortest, or Stop"), {Qt::SHIFT | Qt::Key_S}, [&] {
            advisor.isProving() ? advisor.stop()
                                : advisor.prove(game.taskAt(game.canBeHelped() ? game.position() : 0));
        });
    actions.buildTables = addEntry(menu, "buildTables", Tr::tr("&Build the Large Tables…"), {},
                                   [&, menu] { offerLargeTables(menu->parentWidget()->window(), advisor); });
    QAction* removeTables = addEntry(menu, "removeTables", Tr::tr("Re&move the Large Tables"), {},
                                     [&] { advisor.removeLargeTables(); });

    const auto enable = [actions, &game, &advisor] {
        actions.prove->setEnabled(advisor.isProving() || (game.moves() != nullptr && game.hasSolution()));
    };
    const auto lookForTables = [=, &advisor] {
        const bool hasLarge = advisor.tables().hasLarge();
        actions.buildTables->setEnabled(!advisor.isBuilding() && !hasLarge);
        removeTables->setEnabled(!advisor.isBuilding() && hasLarge);
    };
    QObject::connect(&advisor, &Advisor::tablesChanged, menu, lookForTables);
    QObject::connect(menu, &QMenu::aboutToShow, menu, lookForTables);
    QObject::connect(&game, &Game::changed, menu, enable);
    lookForTables();
    enable();
}

QWidget* scrambleControls(BoardGame& game, const BoardActions& actions) {
    constexpr int smallestSide = 3;
    QComboBox* size = comboBox(Tr::tr("Board size"), {"3×3", "4×4", "5×5"}, [&game](int place) {
        game.startScramble({smallestSide + place, freshSeed()});
    });
    QComboBox* faces = comboBox(Tr::tr("Tile faces"), {Tr::tr("Letters"), Tr::tr("Numbers")},
                                [&game](int place) { game.setLabels(static_cast<TileLabels>(place)); });
    auto* seed = new QLineEdit;
    seed->setAccessibleName(Tr::tr("Seed"));
    seed->setPlaceholderText(Tr::tr("Seed"));
    seed->setToolTip(Tr::tr("The same seed gives the same scramble. Type one and press Enter."));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), seed));
    seed->setFixedWidth(seed->fontMetrics().horizontalAdvance("0000000") + 14);
    QObject::connect(seed, &QLineEdit::returnPressed, seed, [=, &game] {
        game.startScramble({smallestSide + size->currentIndex(), Seed{seed->text().toULongLong()}});
    });
    auto* bar = new QWidget;
    QHBoxLayout* row = controlRow(bar);
    row->setContentsMargins(0, 0, 0, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{pushButton(Tr::tr("Scramble"), actions.scramble),
                                                            size, seed, faces}) {
        row->addWidget(control);
    }

    const auto refresh = [=, &game] {
        size->setCurrentIndex(game.scramble().value_or(Scramble{}).side - smallestSide);
        faces->setCurrentIndex(static_cast<int>(game.labels()));
        faces->setEnabled(game.moves() != nullptr);
        if (!seed->hasFocus()) {
            seed->setText(game.scramble() ? QString::number(static_cast<quint64>(game.scramble()->seed))
                                          : QString());
        }
    };
    QObject::connect(&game, &Game::changed, bar, refresh);
    refresh();
    return bar;
}

QWidget* solverButtons(BoardGame& game, const BoardActions& actions) {
    QPushButton* prove = pushButton({}, actions.prove);
    QPushButton* build = pushButton(Tr::tr("Large Tables…"), actions.buildTables);
    auto* buttons = new QWidget;
    auto* column = new QVBoxLayout(buttons);
    column->setContentsMargins(3, 0, 3, 3);
    column->setSpacing(6);
    column->addWidget(prove);
    column->addWidget(build);

    const auto refresh = [=, &game] {
        const slide::Route* moves = game.moves();
        prove->setText(game.advisor().isProving() ? Tr::tr("Stop") : Tr::tr("Find the Shortest"));
        prove->setVisible(moves != nullptr);
        build->setVisible(moves != nullptr && moves->start().shape() == slide::largeSet.shape &&
                          actions.buildTables->isEnabled());
    };
    QObject::connect(&game, &Game::changed, buttons, refresh);
    refresh();
    return buttons;
}

} // namespace pourslide
