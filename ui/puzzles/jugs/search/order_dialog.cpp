#include "ui/puzzles/jugs/search/order_dialog.h"

#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/search/narration.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace pourslide {
namespace {

QString comparison(const jugs::Trace& trace) {
    if (trace.hops() == 0) {
        return {};
    }
    // Both answers are chains, and the first step decides which.
    const bool isSame =
        jugs::Plan::solve(trace.puzzle())->operationAt(1) == trace.node(trace.result().path[1]).operation;
    return isSame
               ? Tr::tr(
                     "This is the default answer. The order only decides between answers that are equally short, as in 2 8 4.")
               : Tr::tr("This differs from the default answer, and is just as short.");
}

} // namespace

OrderDialog::OrderDialog(QWidget* parent, JugSearch& view, Player& player)
    : QDialog(parent), m_view(view), m_list(new QListWidget) {
    setWindowTitle(Tr::tr("Order of Operations"));
    m_list->setAccessibleName(windowTitle());
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    QLabel* answer = plainLabel();
    answer->setWordWrap(true);
    answer->setAlignment(Qt::AlignTop);
    answer->setMinimumSize(380, fontMetrics().height() * 6);

    auto* buttons = new QVBoxLayout;
    buttons->addWidget(pushButton(Tr::tr("Move &Up"), [this] { shift(-1); }));
    buttons->addWidget(pushButton(Tr::tr("Move &Down"), [this] { shift(1); }));
    buttons->addWidget(pushButton(Tr::tr("Default Order"), [this] {
        m_view.setOrder(jugs::defaultOrder);
        showOrder();
    }));
    buttons->addStretch();
    QPushButton* close = pushButton(Tr::tr("Close"), [this] { accept(); });
    auto* grid = new QGridLayout(this);
    grid->addWidget(plainLabel(Tr::tr("Put them in the order that your own program tries them.")), 0, 0, 1,
                    2);
    grid->addWidget(m_list, 1, 0);
    grid->addLayout(buttons, 1, 1);
    grid->addWidget(answer, 2, 0, 1, 2);
    grid->addWidget(close, 3, 1);
    close->setDefault(true);

    const auto showAnswer = [this, answer] {
        const auto timeline = m_view.timeline();
        answer->setText(timeline ? answerInBrief(timeline->trace()) + "\n\n" + comparison(timeline->trace())
                                 : QString());
    };
    connect(&player, &Player::timelineChanged, this, showAnswer);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &OrderDialog::takeOrder);
    showOrder();
    showAnswer();
}

void OrderDialog::showOrder() {
    m_list->clear();
    for (const jugs::Operation operation : m_view.order()) {
        m_list->addItem(wording::name(operation));
    }
    m_list->setCurrentRow(0);
}

void OrderDialog::takeOrder() {
    jugs::OperationOrder order;
    for (int row = 0; row < m_list->count(); ++row) {
        order[row] = *std::ranges::find(jugs::defaultOrder, m_list->item(row)->text(),
                                        [](jugs::Operation operation) { return wording::name(operation); });
    }
    m_view.setOrder(order);
}

void OrderDialog::shift(int places) {
    const int row = m_list->currentRow();
    if (row >= 0 && row + places >= 0 && row + places < m_list->count()) {
        m_list->insertItem(row + places, m_list->takeItem(row));
        m_list->setCurrentRow(row + places);
        takeOrder();
    }
}

} // namespace pourslide
