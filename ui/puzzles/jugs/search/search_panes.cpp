#include "ui/puzzles/jugs/search/search_panes.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/look/style.h"
#include "ui/puzzles/jugs/search/panels.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_view.h"

namespace pourslide {
namespace {

class PseudocodeView : public QWidget {
public:
    PseudocodeView() {
        setObjectName("pseudocode");
        setAccessibleName(Tr::tr("Algorithm"));
        setFixedHeight(panels::pseudocodeLines * (fontMetrics().height() + 2));
        setMinimumWidth(200);
    }

    void setRunning(std::optional<int> line) {
        if (std::exchange(m_running, line) != line) {
            setAccessibleDescription(line ? panels::pseudocode().at(*line).trimmed() : QString());
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        panels::paintPseudocode({painter, rect(), currentTheme()}, m_running);
    }

private:
    std::optional<int> m_running;
};

Card* cardWith(const QString& title, QWidget* content) {
    auto* card = new Card(title);
    card->body()->addWidget(content, 1);
    return card;
}

} // namespace

SearchPanes::SearchPanes(JugSearch& view, Player& player) {
    auto* code = new PseudocodeView;
    auto* queue = new RowView(Tr::tr("Queue"), {ColumnKind::Stretch, ColumnKind::Number});
    auto* parents =
        new RowView(Tr::tr("Parents"), {ColumnKind::Fitted, ColumnKind::Stretch, ColumnKind::Number});
    queue->setFixedHeight(3 * queue->rectOf(0).height()); // Two jugs never have more states waiting.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(cardWith(Tr::tr("Algorithm"), code));
    column->addWidget(cardWith(Tr::tr("Queue"), queue));
    column->addWidget(cardWith(Tr::tr("Parents"), parents), 1);

    const auto follow = [=, &view, &player] {
        const std::shared_ptr<const SearchTimeline> timeline = view.timeline();
        if (!timeline) {
            code->setRunning({});
            queue->setRows(0, {});
            parents->setRows(0, {});
            return;
        }
        const SearchShot shot = timeline->shotAt(player.moment());
        const jugs::Snapshot now = shot.now;
        code->setRunning(panels::runningLine(shot));
        queue->setRows(now.found - now.taken, [timeline, now](Step row) {
            const jugs::Node& node = timeline->trace().node(now.taken + static_cast<jugs::NodeId>(row));
            const QString depth = Tr::tr("depth %1").arg(node.depth);
            return RowView::Row{{wording::pair(node.state)},
                                {row == 0 ? Tr::tr("front") + " · " + depth : depth, Tone::Muted}};
        });
        parents->setRows(now.found, [timeline](Step row) {
            const jugs::Node& node = timeline->trace().node(static_cast<jugs::NodeId>(row));
            const QString parent =
                row == 0 ? Tr::tr("none") : wording::pair(timeline->trace().node(node.parent).state);
            return RowView::Row{{wording::pair(node.state)},
                                {"→ " + parent},
                                {row == 0 ? QString() : wording::name(node.operation), Tone::Muted}};
        });
        const auto tried = shot.isDecided() ? shot.attempt() : std::nullopt;
        parents->setCurrent(tried ? tried->result : now.current.value_or(now.found - 1));
    };
    connect(&player, &Player::moved, this, follow);
    connect(parents, &RowView::picked, this,
            [&view](Step row) { view.seekFinding(static_cast<jugs::NodeId>(row)); });
    follow();
}

} // namespace pourslide
