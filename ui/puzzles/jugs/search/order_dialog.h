#pragma once

#include "ui/puzzles/jugs/search/search_view.h"

#include <QDialog>

class QListWidget;

namespace pourslide {

/// Reorders the six operations, and shows the answer that each order gives.
class OrderDialog : public QDialog {
public:
    OrderDialog(QWidget* parent, SearchView& view, Player& player);

private:
    void showOrder();
    void takeOrder();
    void shift(int places);

    SearchView& m_view;
    QListWidget* m_list;
};

} // namespace pourslide
