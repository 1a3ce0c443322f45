#include "ui/puzzles/jugs/search/panels.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/scene/jug_scene.h"

namespace pourslide::panels {
namespace {

using jugs::EventKind;

/// A box with a heading over a detail, as the tries and the hops of the answer are shown.
struct Chip {
    QString heading;
    QString detail;
    Tone tone = Tone::Plain;
    bool isMarked = false;
};

void paintChips(const Canvas& canvas, const std::vector<Chip>& chips, double unit) {
    const Theme& theme = canvas.theme;
    const double pitch = canvas.rect.width() / std::tuple_size_v<jugs::OperationOrder>;
    QRectF box(canvas.rect.topLeft(), QSizeF(pitch - 5 * unit, canvas.rect.height()));
    for (const Chip& chip : chips) {
        const QColor edge =
            chip.isMarked ? theme.ink(chip.tone == Tone::Good ? Tone::Good : Tone::Accent) : theme.border;
        const QColor fill = theme.wash(chip.tone);
        canvas.sprite("chip" + edge.name() + fill.name(), box, [&](const Canvas& part) {
            part.roundedBox(part.rect.adjusted(1, 1, -1, -1), 8 * unit, fill,
                            QPen(edge, chip.isMarked ? 2 : 1));
        });
        const QRectF inner = box.adjusted(4 * unit, 0, -4 * unit, 0);
        canvas.text(inner.translated(0, chip.detail.isEmpty() ? 0 : -10 * unit), chip.heading,
                    {14 * unit, theme.text, QFont::DemiBold});
        canvas.text(inner.translated(0, 11 * unit), chip.detail, {13 * unit, theme.ink(chip.tone)});
        box.translate(pitch, 0);
    }
}

QString briefly(jugs::State state, const QString& verdict) {
    const QString pair = wording::pair(state);
    return pair.size() > 10 ? verdict : (pair + ' ' + verdict).trimmed();
}

std::vector<Chip> chipsOfTries(const SearchShot& shot) {
    std::vector<Chip> chips;
    for (int index = 0; index < std::ssize(shot.trace.order()); ++index) {
        Chip chip{wording::name(shot.trace.order()[index])};
        chip.isMarked = index + 1 == shot.now.attempts;
        if (index < shot.now.attempts && (!chip.isMarked || shot.isDecided())) {
            const jugs::Attempt tried = shot.trace.attempt(*shot.now.current, index);
            chip.detail =
                briefly(shot.trace.node(tried.result).state, tried.isNew ? Tr::tr("new") : Tr::tr("seen"));
            chip.tone = tried.isNew ? Tone::Accent : Tone::Muted;
        }
        chips.push_back(chip);
    }
    return chips;
}

/// The six hops around the one under way.
std::vector<Chip> chipsOfPath(const SearchShot& shot) {
    const bool isReading = shot.now.kind == EventKind::ReadForward;
    const Step latest = shot.now.pathPlace + (isReading ? 0 : 1);
    const Step first = std::max<Step>(1, std::min(latest - 3, shot.trace.hops() - 5));
    std::vector<Chip> chips;
    for (Step hop = first; hop <= std::min(first + 5, shot.trace.hops()); ++hop) {
        const jugs::Node& node = shot.trace.node(shot.trace.result().path[hop]);
        const Tone tone = isReading && hop <= latest ? Tone::Good : Tone::Accent;
        chips.push_back(isReading || hop >= latest ? Chip{wording::name(node.operation),
                                                          briefly(node.state, {}), tone, hop == latest}
                                                   : Chip{"?"});
    }
    return chips;
}

void paintColumn(const Canvas& canvas, const QString& title, const QStringList& rows, double unit) {
    QRectF line(canvas.rect.topLeft(), QSizeF(canvas.rect.width(), 22 * unit));
    canvas.text(line, title, {14 * unit, canvas.theme.muted, QFont::DemiBold, Qt::AlignLeft});
    for (const QString& row : rows) {
        line.translate(0, line.height());
        canvas.text(line, row, {14 * unit, canvas.theme.text, QFont::Normal, Qt::AlignLeft});
    }
}

} // namespace

void paintLegend(const Canvas& canvas, const SearchShot& shot, double unit) {
    const jugs::Snapshot& now = shot.now;
    const std::array<std::pair<Standing, QString>, 5> entries{
        {{Standing::Unseen, Tr::tr("unseen")},
         {Standing::Queued, Tr::tr("queued %1").arg(now.found - now.taken)},
         {Standing::Current, Tr::tr("current")},
         {Standing::Done, Tr::tr("done %1").arg(now.taken - (now.current ? 1 : 0))},
         {Standing::Goal, Tr::tr("goal")}}};
    TextStyle style{13 * unit, canvas.theme.muted, QFont::Medium, Qt::AlignLeft};
    double x = canvas.rect.left() + 20 * unit;
    for (const auto& [standing, text] : entries) {
        paintMark(canvas, {x, canvas.rect.center().y()}, (standing == Standing::Goal ? 4.5 : 5.5) * unit,
                  standing, false);
        const double width = Canvas::widthOf(text, style);
        canvas.text({x + 12 * unit, canvas.rect.top(), width + 1, canvas.rect.height()}, text, style);
        x += width + 34 * unit;
    }
    style.alignment = Qt::AlignRight;
    const int depth = shot.trace.node(std::max(0, now.taken - 1)).depth;
    canvas.text(
        {QPointF(x - 12 * unit, canvas.rect.top()), canvas.rect.bottomRight() - QPointF(14 * unit, 0)},
        Tr::tr("depth %1 · tries %2").arg(depth).arg(now.tries), style);
}

void paintWorkings(const Canvas& canvas, const SearchShot& shot, double unit) {
    const jugs::Puzzle& puzzle = shot.trace.puzzle();
    if (shot.now.kind == EventKind::RanDry) {
        canvas.card(canvas.rect.adjusted(12 * unit, 0, -12 * unit, -4 * unit), Glyph::None, Tone::Warning,
                    Tr::tr("Amounts that can be reached: %1").arg(reachableAmounts(puzzle)),
                    Tr::tr("gcd(%1, %2) = %3.")
                            .arg(puzzle.capacity.a)
                            .arg(puzzle.capacity.b)
                            .arg(jugs::unit(puzzle)) +
                        ' ' + wording::whyImpossible(taskOf(puzzle)),
                    unit * 0.68);
        return;
    }
    const QRectF jugs(canvas.rect.left() + 8 * unit, canvas.rect.top() + 2 * unit, 92 * unit,
                      canvas.rect.height() - 6 * unit);
    paintSmallJugs(canvas.within(jugs), puzzle, shot.trace.node(shot.now.current.value_or(0)).state);
    const QRectF chips(QPointF(jugs.right() + 6 * unit, canvas.rect.top() + 10 * unit),
                       canvas.rect.bottomRight() - QPointF(6, 12) * unit);
    paintChips(canvas.within(chips), shot.isOnThePath() ? chipsOfPath(shot) : chipsOfTries(shot), unit);
}

QStringList pseudocode() {
    return {Tr::tr("put (0, 0) in queue and parent"),        Tr::tr("while queue is not empty:"),
            " " + Tr::tr("s ← take the front of queue"),     " " + Tr::tr("if s is a goal: go to 11"),
            " " + Tr::tr("for each of the six operations:"), "  " + Tr::tr("t ← s after the operation"),
            "  " + Tr::tr("if t is in parent: skip it"),     "  " + Tr::tr("parent[t] ← s"),
            "  " + Tr::tr("add t to the back of queue"),     Tr::tr("print impossible, and stop"),
            Tr::tr("walk back from s through parent"),       Tr::tr("print the walk forwards")};
}

int runningLine(const SearchShot& shot) {
    switch (shot.now.kind) {
    case EventKind::Start: return 0;
    case EventKind::Take: return shot.progress < 0.3 ? 1 : 2;
    case EventKind::Test: return 3;
    case EventKind::RanDry: return shot.progress < 0.3 ? 1 : 9;
    case EventKind::WalkBack: return 10;
    case EventKind::ReadForward: return 11;
    case EventKind::Try: break;
    }
    if (!shot.isDecided()) {
        return shot.progress < 0.15 ? 4 : 5;
    }
    return !shot.attempt()->isNew || shot.progress < 0.62 ? 6 : shot.progress < 0.82 ? 7 : 8;
}

void paintPseudocode(const Canvas& canvas, std::optional<int> running) {
    const Theme& theme = canvas.theme;
    const double pitch = canvas.rect.height() / pseudocodeLines;
    const double size = std::min(pitch * 0.68, canvas.rect.width() / 18.5);
    const QStringList lines = pseudocode();
    for (int index = 0; index < lines.size(); ++index) {
        const QRectF row(canvas.rect.left(), canvas.rect.top() + index * pitch, canvas.rect.width(), pitch);
        const bool isRunning = index == running;
        if (isRunning) {
            canvas.roundedBox(row, pitch * 0.22, theme.accent);
        }
        const QString text = lines[index].trimmed();
        const auto indent = static_cast<double>(lines[index].size() - text.size());
        canvas.text({row.left(), row.top(), size * 1.5, pitch}, QString::number(index + 1),
                    {size * 0.85, isRunning ? theme.onAccent : theme.muted, QFont::Normal, Qt::AlignRight});
        canvas.text(row.adjusted(size * (2 + 0.8 * indent), 0, -3, 0), text,
                    {size, isRunning ? theme.onAccent : theme.text, QFont::Normal, Qt::AlignLeft});
    }
}

void paintTables(const Canvas& canvas, const SearchShot& shot, double unit) {
    const jugs::Trace& trace = shot.trace;
    const int room = std::max(0, static_cast<int>(canvas.rect.height() / (22 * unit)) - 1);
    QStringList queue;
    for (jugs::NodeId id = shot.now.taken; id < shot.now.found; ++id) {
        queue << wording::pair(trace.node(id).state);
    }
    QStringList parents;
    const jugs::NodeId end = shot.isOnThePath()
                                 ? std::min(shot.now.found, std::max(room, *shot.now.current + room / 2))
                                 : shot.now.found;
    for (jugs::NodeId id = std::max(0, end - room); id < end; ++id) {
        parents << wording::pair(trace.node(id).state) + " → " +
                       (id == 0 ? Tr::tr("none") : wording::pair(trace.node(trace.node(id).parent).state));
    }
    const double split = canvas.rect.width() * 0.36;
    paintColumn(canvas.within(canvas.rect.adjusted(0, 0, split - canvas.rect.width() - 6 * unit, 0)),
                Tr::tr("Queue"), queue.mid(0, room), unit);
    paintColumn(canvas.within(canvas.rect.adjusted(split, 0, 0, 0)), Tr::tr("Parents"), parents, unit);
}

QString reachableAmounts(const jugs::Puzzle& puzzle) {
    const jugs::Amount step = jugs::unit(puzzle);
    const jugs::Amount count = step == 0 ? 0 : std::max(puzzle.capacity.a, puzzle.capacity.b) / step;
    QStringList amounts;
    for (jugs::Amount i = 0; i <= (count > 9 ? 3 : count); ++i) {
        amounts << QString::number(i * step);
    }
    if (count > 9) {
        amounts << QString(u'…') << QString::number(count * step);
    }
    return amounts.join(", ");
}

} // namespace pourslide::panels
