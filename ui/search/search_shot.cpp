#include "ui/search/search_shot.h"

#include "core/text/tr.h"
#include "ui/scenes/easing.h"

namespace pourslide {

using search::EventKind;
using search::NodeStatus;

double SearchShot::reach() const {
    return eased(phase(progress, 0, 0.6));
}

NodeStatus SearchShot::statusOf(search::EntryId id) const {
    if (now.last.isTry() && now.last.adds() && !isDecided()) {
        if (id == now.subject()) {
            return NodeStatus::NotGenerated;
        }
        if (id == now.last.entry() && kind() == EventKind::Improve) {
            return NodeStatus::Waiting;
        }
    }
    return recording.statusOf(id, now);
}

std::optional<search::EntryId> SearchShot::marked() const {
    const bool isIdle = kind() == EventKind::Root || kind() == EventKind::Round || kind() == EventKind::End;
    return isIdle ? std::nullopt : std::optional(now.current);
}

bool SearchShot::isAtDepthLimit() const {
    const bool isPastBound = recording.method().algorithm == search::Algorithm::IdaStar &&
                             recording.f(now.current) > recording.boundOf(now.round);
    return recording[now.current].depth == recording.rules().depthLimit && !isPastBound;
}

QString SearchShot::clauseOnTry() const {
    return art.namesMovesByTheirEnds()
               ? Tr::tr("%1 leads to %2").arg(nameOf(now.current), nameOf(now.subject()))
               : Tr::tr("%1 produces %2").arg(nameOfMove(now.move), nameOf(now.subject()));
}

bool SearchShot::isTraced(search::EntryId id) const {
    if (kind() != EventKind::WalkBack && kind() != EventKind::End) {
        return false;
    }
    const search::Entry& entry = recording[id];
    return recording.isOnPath(id) && (kind() == EventKind::End || entry.side == search::Side::Goal ||
                                      entry.depth > recording[now.current].depth);
}

std::vector<search::EntryId> SearchShot::frontier(std::size_t most) const {
    std::vector<search::EntryId> waiting = recording.frontier(now, most);
    std::erase_if(waiting, [this](search::EntryId id) { return statusOf(id) == NodeStatus::NotGenerated; });
    if (hidesAnswers) {
        std::ranges::sort(waiting);
    }
    return waiting;
}

} // namespace pourslide
