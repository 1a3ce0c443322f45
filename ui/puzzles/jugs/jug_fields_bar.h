#pragma once

#include "core/jugs/task.h"
#include "ui/model/session.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace pourslide {

/// The numbers of the current jug case. Typing in them edits the input, and the answer plays.
class JugFieldsBar : public QWidget {
    Q_OBJECT

public:
    explicit JugFieldsBar(Session& session);

private:
    [[nodiscard]] QLineEdit* makeField(const QString& name,
                                       const std::function<void(std::optional<jugs::Amount>)>& change);
    void addJugFields(QGridLayout* grid, jugs::Jug jug);
    void followCase();
    void showTask();
    void write();

    Session& m_session;
    jugs::Task m_task; ///< As typed, so a start may be more than its jug holds.
    jugs::PerJug<QLineEdit*> m_sizes;
    jugs::PerJug<QLineEdit*> m_starts;
    jugs::PerJug<QLineEdit*> m_goals;
    QLineEdit* m_target;
    QLabel* m_targetLabel;
    QToolButton* m_remove;
    QToolButton* m_add;
    QCheckBox* m_tap;
    QPushButton* m_more;
    QList<QWidget*> m_lowerLabels;
    QList<QLineEdit*> m_typingOrder;
};

} // namespace pourslide
