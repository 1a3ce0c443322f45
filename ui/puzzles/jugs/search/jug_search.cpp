#include "ui/puzzles/jugs/search/jug_search.h"

#include "core/text/tr.h"
#include "ui/puzzles/jugs/search/search_controls.h"
#include "ui/puzzles/jugs/search/search_panes.h"
#include "ui/timelines/notice_timeline.h"

namespace pourslide {
namespace {

/// A search this small takes about a millisecond, less than a thread and a flash of "Searching" would.
constexpr std::size_t mostStatesTracedAtOnce = 5000;

} // namespace

JugSearch::JugSearch(Session& session) : m_session(session) {
    connect(&session.selection, &Selection::caseChanged, this, &JugSearch::dropIfOutOfDate);
    connect(&session.tasks, &Tasks::changed, this, [this] {
        if (m_isWaiting && !m_tracing.isRunning()) {
            showNotice(Tone::Muted, Tr::tr("The search was stopped"),
                       Tr::tr("Choose this view again to start it anew."));
        }
    });
}

std::shared_ptr<const SearchTimeline> JugSearch::timeline() const {
    return player() != nullptr ? std::dynamic_pointer_cast<const SearchTimeline>(player()->timeline())
                               : nullptr;
}

ModePanes JugSearch::buildPanes(SceneView& scene) {
    return {new SearchControls(*this, m_session.player, scene), new SearchPanes(*this, m_session.player)};
}

void JugSearch::setGrain(jugs::Grain grain) {
    const auto before = timeline();
    m_grain = grain;
    if (before) {
        const Step event = before->trace().lastEventOf(before->grain(), player()->step());
        show(m_indexed, Player::Start::AtBeginning);
        player()->seek(before->trace().stepOf(grain, event));
    }
    emit settingsChanged();
}

void JugSearch::setPicture(PictureKind picture) {
    m_picture = picture;
    if (timeline()) {
        show(m_indexed, Player::Start::WhereItWas);
    }
    emit settingsChanged();
    emit pictureChanged();
}

void JugSearch::setOrder(const jugs::OperationOrder& order) {
    const bool wasAtTheEnd = timeline() && player()->step() == timeline()->length();
    m_order = order;
    refresh(Player::Start::WhereItWas);
    if (wasAtTheEnd) {
        seek(std::numeric_limits<Step>::max());
    }
    emit settingsChanged();
}

void JugSearch::seek(Step step) {
    m_wantedStep = m_isWaiting ? std::optional(step) : std::nullopt;
    Mode::seek(step);
}

void JugSearch::seekFinding(jugs::NodeId id) {
    if (const auto shown = timeline()) {
        player()->seek(shown->trace().stepOf(m_grain, shown->trace().eventThatFound(id)));
    }
}

void JugSearch::prepareToLeave() {
    m_isWaiting = false;
    m_wantedStep.reset();
    m_tracing.cancel();
}

void JugSearch::dropIfOutOfDate() {
    const jugs::Puzzle* puzzle = m_session.selection.as<jugs::Puzzle>();
    if (m_indexed &&
        (puzzle == nullptr || *puzzle != m_indexed->trace.puzzle() || m_order != m_indexed->trace.order())) {
        m_indexed.reset();
        emit pictureChanged();
    }
}

void JugSearch::present(Player& /*player*/, Player::Start start) {
    prepareToLeave();
    dropIfOutOfDate();
    const jugs::Puzzle* puzzle = m_session.selection.as<jugs::Puzzle>();
    if (puzzle == nullptr) {
        showNotice(Tone::Muted, Tr::tr("Nothing to search"), onlyTwoJugsMessage());
        return;
    }
    Progress unwatched;
    if (const auto small =
            m_indexed ? m_indexed : traceOf(*puzzle, m_order, mostStatesTracedAtOnce, unwatched)) {
        show(small, start);
        return;
    }
    showNotice(Tone::Muted, Tr::tr("Searching"), {});
    m_tracing = m_session.tasks.start(
        Tr::tr("Searching"), [this, wanted = *puzzle, order = m_order](Progress& progress) {
            return [this, indexed = traceOf(wanted, order, mostTracedStates, progress)] {
                if (indexed) {
                    show(indexed, Player::Start::AtBeginning);
                    seek(m_wantedStep.value_or(0));
                } else {
                    showNotice(Tone::Warning, Tr::tr("Too many states"), tooManyStatesMessage());
                }
            };
        });
    m_isWaiting = true;
}

void JugSearch::show(const std::shared_ptr<const IndexedTrace>& indexed, Player::Start start) {
    m_isWaiting = false;
    m_indexed = indexed;
    player()->setTimeline(std::make_shared<SearchTimeline>(indexed, m_grain, m_picture), start);
}

void JugSearch::showNotice(Tone tone, const QString& heading, const QString& body) {
    m_isWaiting = false;
    player()->setTimeline(std::make_shared<NoticeTimeline>(SceneCard{
                              tone == Tone::Warning ? Glyph::Warning : Glyph::None, tone, heading, body}),
                          Player::Start::AtBeginning);
}

} // namespace pourslide
