#pragma once

#include "ui/model/selection.h"
#include "ui/puzzles/jugs/search/search_timeline.h"

namespace pourslide {

/// Traces the current jug case while the Search view shows, and gives the player the timeline.
class SearchView : public QObject {
    Q_OBJECT
public:
    SearchView(Selection& selection, Player& player, Tasks& tasks);

    /// Null unless the player has a search.
    [[nodiscard]] std::shared_ptr<const SearchTimeline> timeline() const;

    /// The grain and the picture can change without losing the place in the search.
    [[nodiscard]] jugs::Grain grain() const { return m_grain; }
    void setGrain(jugs::Grain grain);
    [[nodiscard]] PictureKind picture() const { return m_picture; }
    void setPicture(PictureKind picture);
    /// The order concerns this view alone: the judge's answer never changes.
    [[nodiscard]] const jugs::OperationOrder& order() const { return m_order; }
    void setOrder(const jugs::OperationOrder& order);

    /// Goes to a step, now or as soon as the trace is ready.
    void seek(Step step);
    /// Goes to the moment at which a state was found.
    void seekFinding(jugs::NodeId id);

signals:
    /// The grain, the picture or the order.
    void settingsChanged();
    /// Another search, or another picture of it, is showing.
    void pictureChanged();

private:
    void present(Player::Start start);
    void show(const std::shared_ptr<const IndexedTrace>& indexed, Player::Start start);
    void showNotice(Tone tone, const QString& heading, const QString& body);

    Selection& m_selection;
    Player& m_player;
    Tasks& m_tasks;
    Tasks::Handle m_tracing;
    bool m_isWaiting = false;
    std::optional<Step> m_wantedStep;
    std::shared_ptr<const IndexedTrace> m_indexed;
    jugs::Grain m_grain = jugs::Grain::Operation;
    PictureKind m_picture = PictureKind::Lattice;
    jugs::OperationOrder m_order = jugs::defaultOrder;
};

} // namespace pourslide
