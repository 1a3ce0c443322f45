#pragma once

#include "core/problems/slide/read/board_reader.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace pourslide {

class TileField;

/// Lets someone who holds a real puzzle enter it, and says at once what is missing or why it cannot be
/// sorted.
class BoardEditor : public QDialog {
public:
    /// Without a `task` it starts empty. `rules` may fix the size and the goal.
    BoardEditor(QWidget* window, SortingRules rules, const std::optional<slide::Task>& task);

    /// Nothing until both boards are complete.
    [[nodiscard]] std::optional<slide::Task> task() const;

private:
    [[nodiscard]] QComboBox* sideBox(const QString& name, int side);
    [[nodiscard]] slide::Shape shape() const;
    void startOver();
    void showState();

    SortingRules m_rules;
    QComboBox* m_rows = nullptr;
    QComboBox* m_columns = nullptr;
    TileField* m_start;
    TileField* m_goal;
    QLabel* m_state;
    QDialogButtonBox* m_buttons;
};

} // namespace pourslide
