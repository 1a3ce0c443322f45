#pragma once

#include <QObject>

namespace pourslide {

/// Keeps the window's plain shortcuts, such as Space and the arrows, from taking keys that the focused
/// control needs. It is an event filter for the application.
class KeyGuard : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace pourslide
