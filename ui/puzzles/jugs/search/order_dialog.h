#pragma once

#include "ui/puzzles/jugs/search/jug_search.h"

#include <QDialog>

class QListWidget;

namespace pourslide {

/// Reorders the six operations, and shows the answer that each order gives.
class OrderDialog : public QDialog {
public:
    OrderDialog(QWidget* parent, JugSearch& view, Player& player);

private:
    void showOrder();
    void takeOrder();
    void shift(int places);

    JugSearch& m_view;
    QListWidget* m_list;
};

} // namespace pourslide
