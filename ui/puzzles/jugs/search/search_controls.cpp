#include "ui/puzzles/jugs/search/search_controls.h"

#include "core/text/tr.h"
#include "ui/puzzles/jugs/search/order_dialog.h"
#include "ui/puzzles/jugs/search/search_navigator.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace pourslide {

SearchControls::SearchControls(JugSearch& view, Player& player, SceneView& scene) {
    auto* navigator = new SearchNavigator(scene, view, player);
    QComboBox* picture = comboBox(Tr::tr("Picture"), {Tr::tr("Lattice"), Tr::tr("Tree")},
                                  [&view](int place) { view.setPicture(static_cast<PictureKind>(place)); });
    QComboBox* grain =
        comboBox(Tr::tr("One step is"), {Tr::tr("By operation"), Tr::tr("By state"), Tr::tr("By depth")},
                 [&view](int place) { view.setGrain(static_cast<jugs::Grain>(place)); });
    QPushButton* order =
        pushButton(Tr::tr("Order…"), [this, &view, &player] { OrderDialog(window(), view, player).exec(); });
    QToolButton* reset =
        toolButton(Glyph::Undo, Tr::tr("Default Order"), [&view] { view.setOrder(jugs::defaultOrder); });

    QHBoxLayout* row = controlRow(this);
    for (QWidget* control : std::initializer_list<QWidget*>{picture, grain, order, reset}) {
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(toolButton(Glyph::Minus, Tr::tr("Zoom Out"), [navigator] { navigator->zoom(1 / 1.6); },
                              {Qt::CTRL | Qt::Key_Minus}));
    row->addWidget(toolButton(Glyph::Plus, Tr::tr("Zoom In"), [navigator] { navigator->zoom(1.6); },
                              {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}));
    row->addWidget(
        toolButton(Glyph::Fit, Tr::tr("Fit"), [navigator] { navigator->fit(); }, {Qt::CTRL | Qt::Key_0}));

    const auto showSettings = [=, &view] {
        picture->setCurrentIndex(static_cast<int>(view.picture()));
        grain->setCurrentIndex(static_cast<int>(view.grain()));
        reset->setVisible(view.order() != jugs::defaultOrder);
    };
    connect(&view, &JugSearch::settingsChanged, this, showSettings);
    showSettings();
}

} // namespace pourslide
