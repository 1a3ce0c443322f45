#pragma once

#include <QApplication>
#include <QTimer>

#include <cstdlib>

/// Ends the process as soon as its first frame has been painted.
class ExitAfterFirstPaint : public QObject {
public:
    ExitAfterFirstPaint() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        }
        return false;
    }
};
