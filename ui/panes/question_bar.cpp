#include "ui/panes/question_bar.h"

#include "core/text/tr.h"
#include "ui/look/style.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QPushButton>

namespace pourslide {

QuestionBar::QuestionBar(Quiz& quiz, int textSize, QWidget* parent) : QFrame(parent) {
    setObjectName("question");
    setAccessibleName(Tr::tr("Question"));
    setStyleSheet(QString("* { font-size: %1px; }").arg(textSize));
    setFixedHeight(textSize * 9 / 2 + 18);
    QLabel* message = plainLabel();
    message->setAlignment(Qt::AlignCenter);
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(textSize / 2);
    row->addStretch();
    QList<QPushButton*> buttons;
    for (int place = 0; place < Quiz::mostChoices; ++place) {
        buttons << pushButton({}, [&quiz, place] { quiz.answer(place); });
        buttons.last()->setMinimumWidth(textSize * 4);
        row->addWidget(buttons.last());
    }
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, textSize / 3, 8, textSize * 2 / 3);
    column->setSpacing(4);
    column->addWidget(message, 1);
    column->addLayout(row);

    const auto refresh = [=, this, &quiz] {
        message->setText(quiz.message());
        setAccessibleDescription(quiz.message());
        if (quiz.isActive()) {
            message->setStyleSheet("font-weight: 600; color: " + currentTheme().ink(quiz.tone()).name());
        }
        for (int place = 0; place < buttons.size(); ++place) {
            const QString text =
                QChar(static_cast<char16_t>(u'①' + place)) + QString("  ") + quiz.choices().value(place);
            buttons[place]->setText(text);
            buttons[place]->setAccessibleName(quiz.choices().value(place));
            buttons[place]->setShortcut(static_cast<Qt::Key>(Qt::Key_1 + place));
            buttons[place]->setVisible(place < quiz.choices().size());
        }
        setHidden(!quiz.isActive());
    };
    connect(&quiz, &Quiz::changed, this, refresh);
    refresh();
}

} // namespace pourslide
