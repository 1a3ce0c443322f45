#pragma once

#include "core/input/problem.h"
#include "ui/model/preferences.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace pourslide {

/// What a program is written for: a judge's problem, or a puzzle in a course's own format.
struct Format {
    const Problem* problem = nullptr;
    bool isOwn = false;

    bool operator==(const Format&) const = default;
};

/// The format in force for an input of `problem`.
[[nodiscard]] Format formatOf(const Problem& problem, const Preferences& preferences);

/// The preferred limits, and how a program in `format` is fed and read.
[[nodiscard]] TrialOptions trialOptionsFor(const Format& format, const Preferences& preferences);

/// Lists a course's own format first, and then the judges by puzzle. Typing narrows the list.
class FormatDialog : public QDialog {
public:
    /// Stores the choice of form and the template in the preferences. Nothing if the user cancels.
    [[nodiscard]] static std::optional<Format> ask(QWidget* window, Preferences& preferences,
                                                   std::optional<Format> current);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FormatDialog(QWidget* window, const Preferences& preferences, std::optional<Format> current);

    void addGroup(const QString& title, const QList<std::pair<QString, Format>>& entries);
    void narrow(const QString& text);
    void followChoice();
    void checkTemplate();
    [[nodiscard]] std::optional<Format> chosen() const;

    const Preferences& m_preferences;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLineEdit* m_template;
    QLabel* m_hint;
    QWidget* m_ownPart;
    QPushButton* m_accept = nullptr;
    std::vector<Format> m_formats; ///< One for each row. That of a heading has no problem.
};

} // namespace pourslide
