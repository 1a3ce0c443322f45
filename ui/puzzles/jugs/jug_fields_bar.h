#pragma once

#include "ui/model/session.h"

#include <QWidget>

#include <array>

class QLineEdit;

namespace pourslide {

/// The three numbers of the current jug case. Typing in them edits the input, and the answer plays.
class JugFieldsBar : public QWidget {
    Q_OBJECT
public:
    explicit JugFieldsBar(Session& session);

private:
    void showCase();
    void writeCase();

    Session& m_session;
    std::array<QLineEdit*, 3> m_fields{};
};

} // namespace pourslide
