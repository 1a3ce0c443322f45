#include "ui/puzzles/jugs/jug_fields_bar.h"

#include "core/jugs/rules.h"
#include "core/text/tr.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace pourslide {

JugFieldsBar::JugFieldsBar(Session& session) : m_session(session) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(5);
    const std::array names{Tr::tr("Capacity of jug A"), Tr::tr("Capacity of jug B"), Tr::tr("Target")};
    // Up to 10^18. A space is let through so that it can move on to the next field.
    auto* validator = new QRegularExpressionValidator(QRegularExpression("([0-9]{0,18}|10{18}) ?"), this);
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        auto* field = new QLineEdit;
        m_fields[i] = field;
        field->setAccessibleName(names[i]);
        field->setToolTip(names[i]);
        field->setValidator(validator);
        field->setAlignment(Qt::AlignCenter);
        field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addSpacing(4);
        row->addWidget(plainLabel(QChar(static_cast<char16_t>(u'A' + i)), "title"));
        row->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, [field](const QString& text) {
            // However narrow the window, a number within the judges' limits shows whole.
            field->setMinimumWidth(std::max(32, field->fontMetrics().horizontalAdvance(text.left(4)) + 22));
            field->setMaximumWidth(std::max(52, field->fontMetrics().horizontalAdvance(text) + 26));
        });
        connect(field, &QLineEdit::textEdited, this, [this, field, i](const QString& text) {
            if (text.endsWith(' ')) {
                field->setText(text.trimmed());
                m_fields[(i + 1) % m_fields.size()]->setFocus(Qt::TabFocusReason);
            }
            writeCase();
        });
        connect(field, &QLineEdit::returnPressed, this, [this] {
            m_session.player.seek(0);
            m_session.player.play();
        });
        connect(field, &QLineEdit::editingFinished, this, &JugFieldsBar::showCase);
    }
    connect(&session.selection, &Selection::caseChanged, this, &JugFieldsBar::showCase);
    showCase();
}

void JugFieldsBar::showCase() {
    const jugs::Puzzle* puzzle = m_session.selection.as<jugs::Puzzle>();
    setEnabled(puzzle != nullptr && m_session.document.isEditable());
    if (puzzle == nullptr) {
        return;
    }
    const std::array values{puzzle->capacity.a, puzzle->capacity.b, puzzle->target};
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        if (m_fields[i]->text().isEmpty() || m_fields[i]->text().toLongLong() != values[i]) {
            m_fields[i]->setText(QString::number(values[i]));
        }
    }
}

void JugFieldsBar::writeCase() {
    QStringList numbers;
    for (const QLineEdit* field : m_fields) {
        numbers << field->text();
    }
    if (numbers.contains(QString()) || !isEnabled()) {
        return;
    }
    Document& document = m_session.document;
    // Trying out numbers on an example leaves nothing that is worth a question about saving.
    const bool isScratch = document.path().isEmpty() && !document.isModified();
    document.replace(m_session.selection.current()->span, numbers.join(' '));
    document.text().setModified(!isScratch);
    m_session.player.seek(0);
    m_session.player.play();
}

} // namespace pourslide
