#include "ui/puzzles/jugs/search/search_view.h"

#include "core/text/tr.h"
#include "ui/timelines/notice_timeline.h"

namespace pourslide {
namespace {

/// A search this small takes about a millisecond, less than a thread and a flash of "Searching" would.
constexpr std::size_t mostStatesTracedAtOnce = 5000;

} // namespace

SearchView::SearchView(Selection& selection, Player& player, Tasks& tasks)
    : m_selection(selection), m_player(player), m_tasks(tasks) {
    connect(&selection, &Selection::timelineWanted, this, &SearchView::present);
    connect(&tasks, &Tasks::changed, this, [this] {
        if (m_isWaiting && !m_tracing.isRunning()) {
            showNotice(Tone::Muted, Tr::tr("The search was stopped"),
                       Tr::tr("Choose this view again to start it anew."));
        }
    });
}

std::shared_ptr<const SearchTimeline> SearchView::timeline() const {
    return std::dynamic_pointer_cast<const SearchTimeline>(m_player.timeline());
}

void SearchView::setGrain(jugs::Grain grain) {
    const auto before = timeline();
    m_grain = grain;
    if (before) {
        const Step event = before->trace().lastEventOf(before->grain(), m_player.step());
        show(m_indexed, Player::Start::AtBeginning);
        m_player.seek(before->trace().stepOf(grain, event));
    }
    emit settingsChanged();
}

void SearchView::setPicture(PictureKind picture) {
    m_picture = picture;
    if (timeline()) {
        show(m_indexed, Player::Start::WhereItWas);
    }
    emit settingsChanged();
    emit pictureChanged();
}

void SearchView::setOrder(const jugs::OperationOrder& order) {
    const bool wasAtTheEnd = timeline() && m_player.step() == timeline()->length();
    m_order = order;
    present(Player::Start::WhereItWas);
    if (wasAtTheEnd) {
        seek(std::numeric_limits<Step>::max());
    }
    emit settingsChanged();
}

void SearchView::seek(Step step) {
    m_wantedStep = m_isWaiting ? std::optional(step) : std::nullopt;
    m_player.seek(step);
}

void SearchView::seekFinding(jugs::NodeId id) {
    if (const auto shown = timeline()) {
        m_player.seek(shown->trace().stepOf(m_grain, shown->trace().eventThatFound(id)));
    }
}

void SearchView::present(Player::Start start) {
    m_isWaiting = false;
    m_wantedStep.reset();
    m_tracing.cancel();
    const jugs::Puzzle* puzzle = m_selection.puzzle();
    if (m_indexed &&
        (puzzle == nullptr || *puzzle != m_indexed->trace.puzzle() || m_order != m_indexed->trace.order())) {
        m_indexed.reset();
        emit pictureChanged();
    }
    if (m_selection.view() != View::Search) {
        return;
    }
    if (puzzle == nullptr) {
        showNotice(Tone::Muted, Tr::tr("Nothing to search"), onlyJugsMessage());
        return;
    }
    Progress unwatched;
    if (const auto small =
            m_indexed ? m_indexed : traceOf(*puzzle, m_order, mostStatesTracedAtOnce, unwatched)) {
        show(small, start);
        return;
    }
    showNotice(Tone::Muted, Tr::tr("Searching"), {});
    m_tracing =
        m_tasks.start(Tr::tr("Searching"), [this, wanted = *puzzle, order = m_order](Progress& progress) {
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

void SearchView::show(const std::shared_ptr<const IndexedTrace>& indexed, Player::Start start) {
    m_isWaiting = false;
    m_indexed = indexed;
    m_player.setTimeline(std::make_shared<SearchTimeline>(indexed, m_grain, m_picture), start);
}

void SearchView::showNotice(Tone tone, const QString& heading, const QString& body) {
    m_isWaiting = false;
    m_player.setTimeline(std::make_shared<NoticeTimeline>(SceneCard{
                             tone == Tone::Warning ? Glyph::Warning : Glyph::None, tone, heading, body}),
                         Player::Start::AtBeginning);
}

} // namespace pourslide
