#include "ui/tabs/search/search_tab.h"

#include "core/text/tr.h"
#include "ui/timelines/notice_timeline.h"
#include "ui/widgets/parts.h"

namespace pourslide {

SearchTab::SearchTab(Session& session) : m_session(session) {
    for (const Family* family : allFamilies()) {
        m_searches[family] = family->makeSearch(session);
    }
}

QString SearchTab::title() const {
    return Tr::tr("Search");
}

void SearchTab::seek(Step step) {
    if (m_shown != nullptr) {
        m_shown->seek(step);
    }
}

ModePanes SearchTab::buildPanes(SceneView& scene) {
    const ModePanes all{columnOf({}), columnOf({})};
    for (const auto& [family, search] : m_searches) {
        if (!search) {
            continue;
        }
        const ModePanes own = search->buildPanes(scene);
        all.controls->layout()->addWidget(own.controls);
        all.side->layout()->addWidget(own.side);
        const auto follow = [this, own, mode = search.get()] {
            own.controls->setVisible(mode == m_shown);
            own.side->setVisible(mode == m_shown);
        };
        connect(this, &Tab::changed, all.side, follow);
        follow();
    }
    return all;
}

void SearchTab::present(Player& player, Player::Start start) {
    Mode* search = m_session.selection.good() != nullptr
                       ? m_searches[&familyOf(m_session.document.input()->problem())].get()
                       : nullptr;
    if (search == nullptr) {
        prepareToLeave();
        player.setTimeline(
            std::make_shared<NoticeTimeline>(SceneCard{
                Glyph::None, Tone::Muted, Tr::tr("Nothing to search"),
                Tr::tr(
                    "This view follows the breadth-first search of a jug case. Choose one, or open an example from the File menu.")}),
            Player::Start::AtBeginning);
    } else if (search == m_shown) {
        search->refresh(start);
    } else {
        prepareToLeave();
        m_shown = search;
        search->enter(player);
    }
    emit changed();
}

void SearchTab::prepareToLeave() {
    if (Mode* shown = std::exchange(m_shown, nullptr)) {
        shown->leave();
    }
}

} // namespace pourslide
