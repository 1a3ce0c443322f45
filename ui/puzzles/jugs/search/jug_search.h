#pragma once

#include "ui/model/session.h"
#include "ui/puzzles/jugs/search/search_timeline.h"
#include "ui/puzzles/mode.h"

namespace pourslide {

/// Traces the current jug case while it has the player, and gives the player the timeline.
class JugSearch : public Mode {
    Q_OBJECT
public:
    explicit JugSearch(Session& session);

    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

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

    void seek(Step step) override;
    /// Goes to the moment at which a state was found.
    void seekFinding(jugs::NodeId id);

signals:
    /// The grain, the picture or the order.
    void settingsChanged();
    /// Another search, or another picture of it, is showing.
    void pictureChanged();

private:
    void present(Player& player, Player::Start start) override;
    void prepareToLeave() override;
    void dropIfOutOfDate();
    void show(const std::shared_ptr<const IndexedTrace>& indexed, Player::Start start);
    void showNotice(Tone tone, const QString& heading, const QString& body);

    Session& m_session;
    Tasks::Handle m_tracing;
    bool m_isWaiting = false;
    std::optional<Step> m_wantedStep;
    std::shared_ptr<const IndexedTrace> m_indexed;
    jugs::Grain m_grain = jugs::Grain::Operation;
    PictureKind m_picture = PictureKind::Lattice;
    jugs::OperationOrder m_order = jugs::defaultOrder;
};

} // namespace pourslide
