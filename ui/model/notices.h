#pragma once

#include "ui/look/theme.h"

#include <QObject>

#include <functional>

namespace pourslide {

/// A message that stays above the scene until it is dismissed, and may offer choices.
struct Notice {
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    QString text;
    Tone tone = Tone::Accent;
    std::vector<Choice> choices;
    bool isLesson = false; ///< About an example's solution, and so out of place in another view.
};

/// How any part tells the user something without knowing the window.
class Notices : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const std::optional<Notice>& current() const { return m_current; }

    void show(std::optional<Notice> notice);
    void showError(const QString& text) { show(Notice{text, Tone::Bad}); }
    void dismiss() { show(std::nullopt); }

signals:
    void changed();
    /// A passing remark for the status bar. Anyone may emit it.
    void remarked(const QString& text);

private:
    std::optional<Notice> m_current;
};

} // namespace pourslide
