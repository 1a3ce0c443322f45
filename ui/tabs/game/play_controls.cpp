#include "core/text/tr.h"
#include "ui/tabs/game/play_panes.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace pourslide {

Seed freshSeed() {
    return Seed{QRandomGenerator::global()->bounded(1U, 1'000'000U)};
}

PlayControls::PlayControls(PlayView& view, const GameActions& actions) {
    constexpr int smallestSide = 3;
    QComboBox* size = comboBox(Tr::tr("Board size"), {"3×3", "4×4", "5×5"}, [&view](int place) {
        view.startScramble({smallestSide + place, freshSeed()});
    });
    QComboBox* faces = comboBox(Tr::tr("Tile faces"), {Tr::tr("Letters"), Tr::tr("Numbers")},
                                [&view](int place) { view.setFaces(static_cast<TileFaces>(place)); });
    auto* seed = new QLineEdit;
    seed->setAccessibleName(Tr::tr("Seed"));
    seed->setPlaceholderText(Tr::tr("Seed"));
    seed->setToolTip(Tr::tr("The same seed gives the same scramble. Type one and press Enter."));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), seed));
    seed->setFixedWidth(fontMetrics().horizontalAdvance("0000000") + 14);
    connect(seed, &QLineEdit::returnPressed, this, [=, &view] {
        view.startScramble({smallestSide + size->currentIndex(), Seed{seed->text().toULongLong()}});
    });
    QPushButton* openCase = pushButton(Tr::tr("Back to the Case"), actions.openCase);

    QHBoxLayout* row = controlRow(this);
    for (QWidget* control : std::initializer_list<QWidget*>{pushButton(Tr::tr("Scramble"), actions.scramble),
                                                            size, seed, faces}) {
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(openCase);

    const auto refresh = [=, &view] {
        size->setCurrentIndex(view.scramble().value_or(Scramble{}).side - smallestSide);
        faces->setCurrentIndex(static_cast<int>(view.faces()));
        faces->setEnabled(view.boardGame() != nullptr);
        openCase->setVisible(view.scramble().has_value());
        if (!seed->hasFocus()) {
            seed->setText(view.scramble() ? QString::number(static_cast<quint64>(view.scramble()->seed))
                                          : QString());
        }
    };
    connect(&view, &PlayView::changed, this, refresh);
    refresh();
}

} // namespace pourslide
