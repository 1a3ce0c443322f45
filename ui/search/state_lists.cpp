#include "ui/search/state_lists.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/search/cards.h"
#include "ui/search/search_words.h"

namespace pourslide {

namespace {

constexpr double listTextSize = 12;
constexpr double listGap = 5;
constexpr std::size_t mostListed = 60;

std::vector<search::EntryId> lastExpanded(const SearchShot& shot) {
    std::vector<search::EntryId> entries;
    for (auto turn = static_cast<std::size_t>(shot.now.expanded); turn > 0 && entries.size() < mostListed;
         --turn) {
        if (const search::EntryId id = shot.recording.events()[shot.recording.expansions()[turn - 1]].entry();
            id >= shot.now.root) {
            entries.push_back(id);
        }
    }
    return entries;
}

QString labelOf(const SearchShot& shot, search::EntryId id) {
    return shot.nameOf(id) + (hasScores(shot.recording.method())
                                  ? ": " + QString::fromStdString(shot.recording.f(id).text())
                                  : "");
}

} // namespace

double rowHeightOfList(const SearchShot& shot, double unit) {
    return unit *
           (listGap + (shot.namesByNumber() ? cardSizeOf(shot).height() * listTextSize / cardTextSize : 20));
}

void paintStateList(const Canvas& canvas, const SearchShot& shot, StateList list, double unit) {
    const double scale = unit * listTextSize / cardTextSize;
    const double pitch = rowHeightOfList(shot, unit);
    const TextStyle style{listTextSize * unit, canvas.theme.text, QFont::Medium};
    const double cardWidth = cardSizeOf(shot).width() * scale;
    const auto boxesFor = [&](std::span<const search::EntryId> entries) {
        std::vector<QRectF> boxes;
        QPointF corner = canvas.rect.topLeft() + QPointF(0, 3 * unit);
        for (const search::EntryId id : entries) {
            const double width = std::min(
                canvas.rect.width(),
                shot.namesByNumber() ? cardWidth : Canvas::widthOf(labelOf(shot, id), style) + (14 * unit));
            if (corner.x() + width > canvas.rect.right() + 0.5) {
                corner = {canvas.rect.left(), corner.y() + pitch};
            }
            if (corner.y() + pitch - (listGap * unit) > canvas.rect.bottom() + 0.5) {
                break;
            }
            boxes.emplace_back(corner, QSizeF(width, pitch - (listGap * unit)));
            corner.rx() += width + (listGap * unit);
        }
        return boxes;
    };
    std::vector<search::EntryId> entries =
        list == StateList::Frontier ? shot.frontier(mostListed) : lastExpanded(shot);
    if (list == StateList::Expanded) { // They stand in the order of their turns, and the latest must fit.
        std::ranges::reverse(entries);
        while (!entries.empty() && boxesFor(entries).size() < entries.size()) {
            entries.erase(entries.begin());
        }
    }
    for (std::size_t place = 0; const QRectF& box : boxesFor(entries)) {
        const search::EntryId id = entries[place++];
        if (shot.namesByNumber()) {
            paintCard(canvas.within(box), shot, id, scale);
        } else {
            paintCardFrame(canvas.within(box), markOf(shot.statusOf(id), id == shot.marked()), false,
                           unit * 0.8);
            canvas.text(box, labelOf(shot, id), style);
        }
    }
}

QString headingOf(StateList list, const SearchShot& shot) {
    const bool isUndecided = shot.statusOf(shot.now.entries - 1) == search::NodeStatus::NotGenerated;
    return list == StateList::Expanded
               ? Tr::tr("Expanded: %1").arg(wording::number(shot.now.expanded))
               : (shot.hidesAnswers ? Tr::tr("%1: %2") : Tr::tr("%1: %2, in the order of removal"))
                     .arg(nameOf(shot.recording.method().frontierKind()),
                          wording::number(shot.now.waiting - (isUndecided ? 1 : 0)));
}

} // namespace pourslide
