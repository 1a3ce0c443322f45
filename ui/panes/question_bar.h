#pragma once

#include "ui/model/quiz.h"

#include <QFrame>

namespace pourslide {

/// The question of predict mode, with a button for each choice. Its height is fixed, so the scene holds
/// still.
class QuestionBar : public QFrame {
public:
    /// `textSize` is in pixels.
    QuestionBar(Quiz& quiz, int textSize, QWidget* parent);
};

} // namespace pourslide
