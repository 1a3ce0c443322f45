#pragma once

#include "core/jugs/rules.h"
#include "ui/model/document.h"
#include "ui/model/player.h"

namespace pourslide {

/// The tabs above the scene.
enum class View { Solution, Search, Play, Check };

/// In the order of `View`.
[[nodiscard]] QStringList viewNames();

/// Which case the user looks at, and in which view.
class Selection : public QObject {
    Q_OBJECT
public:
    explicit Selection(Document& document);

    [[nodiscard]] CaseIndex index() const { return m_index; }
    /// Null if the input has no cases.
    [[nodiscard]] const Case* current() const { return m_current ? &*m_current : nullptr; }
    /// Null unless the current case is a good jug case.
    [[nodiscard]] const jugs::Puzzle* puzzle() const;
    /// Takes the nearest case that exists.
    void select(CaseIndex index);

    [[nodiscard]] View view() const { return m_view; }
    void setView(View view);

signals:
    void caseChanged();
    void viewChanged();
    /// The current view must give the player its timeline.
    void timelineWanted(Player::Start start);

private:
    void keepToTheCases(Player::Start start);

    Document& m_document;
    CaseIndex m_index = 0;
    std::optional<Case> m_current;
    View m_view = View::Solution;
};

} // namespace pourslide
