#include "ui/widgets/stored_splitter.h"

namespace pourslide {

StoredSplitter::StoredSplitter(Preferences& preferences, Layout part, const QList<QWidget*>& widgets,
                               const QList<int>& sizes)
    : QSplitter(part == Layout::Columns ? Qt::Horizontal : Qt::Vertical), m_preferences(preferences),
      m_part(part) {
    const Qt::Orientation way = orientation();
    for (QWidget* widget : widgets) {
        addWidget(widget);
    }
    setSizes(sizes);
    // Qt takes a state that is cut short, and gives what is missing no room.
    if (const QByteArray state = preferences.layout(part); state.size() == saveState().size()) {
        restoreState(state);
    }
    // After restoring, which would take these from a damaged state too.
    setOrientation(way);
    setHandleWidth(gap);
    setChildrenCollapsible(false);
}

} // namespace pourslide
