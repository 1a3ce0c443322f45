#include "ui/search/pseudocode.h"

#include "core/text/tr.h"

namespace pourslide {

namespace {

using search::Algorithm;
using search::EventKind;

// As multiples of the text's size.
constexpr double numberWidth = 1.8;
constexpr double indentWidth = 0.75;
constexpr double lineHeight = 1.45;

QString takingLine(const search::Method& method) {
    switch (method.algorithm) {
    case Algorithm::DepthFirst: return Tr::tr("s ← take the newest");
    case Algorithm::UniformCost: return Tr::tr("s ← take the least %1").arg("g");
    case Algorithm::Greedy: return Tr::tr("s ← take the least %1").arg("h");
    case Algorithm::AStar:
        return Tr::tr("s ← take the least %1")
            .arg(method.weight == search::plainWeight
                     ? "g + h"
                     : "g + " + QString::fromStdString(method.weight.text()) + "·h");
    default: return Tr::tr("s ← take the oldest");
    }
}

} // namespace

Pseudocode::Pseudocode(const search::Method& method, search::GoalTest goalTest) {
    if (method.algorithm == Algorithm::Bidirectional) {
        writeBothSides();
    } else {
        if (method.hasRounds()) {
            writeRounds(method);
        } else {
            writeLoop(method);
        }
        if (goalTest == search::GoalTest::Generated) {
            m_lines.erase(std::ranges::find(m_lines, Role::Test, &Line::role));
            const auto add = std::ranges::find(m_lines, Role::Add, &Line::role);
            m_lines.insert(add + 1, {Role::Test, add->indent, Tr::tr("if t is a goal: return its path")});
        }
    }
    for (const Line& line : m_lines) {
        m_width = std::max(m_width, numberWidth + (indentWidth * line.indent) +
                                        (Canvas::widthOf(line.text, {.size = 32}) / 32) + 0.5);
    }
}

void Pseudocode::writeLoop(const search::Method& method) {
    const bool isStack = method.algorithm == Algorithm::DepthFirst;
    m_lines = {{Role::Root, 0, Tr::tr("frontier ← the start")},
               {Role::None, 0, Tr::tr("while frontier is not empty:")},
               {Role::Take, 1, takingLine(method)}};
    if (isStack) {
        m_lines.push_back({Role::Drop, 1, Tr::tr("if s is expanded: drop it")});
    }
    m_lines.push_back({Role::Test, 1, Tr::tr("if s is a goal: return its path")});
    m_lines.push_back({Role::Each, 1, Tr::tr("for each move from s to t:")});
    if (method.countsCost()) {
        m_lines.push_back({Role::Add, 2, Tr::tr("if t is new: add it")});
        m_lines.push_back({Role::Improve, 2, Tr::tr("else if cheaper: replace it")});
        m_lines.push_back({Role::Skip, 2, Tr::tr("else: skip it")});
    } else {
        m_lines.push_back(
            {Role::Skip, 2, isStack ? Tr::tr("if t is expanded: skip it") : Tr::tr("if t is seen: skip it")});
        m_lines.push_back({Role::Add, 2, Tr::tr("else: add t, with parent s")});
    }
    m_lines.push_back({Role::Fail, 0, Tr::tr("return no solution")});
}

void Pseudocode::writeRounds(const search::Method& method) {
    const bool isIda = method.countsCost();
    m_lines = {{Role::None, 0, isIda ? Tr::tr("bound ← h of the start") : Tr::tr("bound ← 0")},
               {Role::Round, 0, Tr::tr("frontier ← the start")},
               {Role::None, 0, Tr::tr("while frontier is not empty:")},
               {Role::Take, 1, Tr::tr("s ← take the newest")},
               {Role::Test, 1, Tr::tr("if s is a goal: return its path")},
               {Role::Each, 1, Tr::tr("for each move from s to t:")},
               {Role::Skip, 2, Tr::tr("if t is on the path: skip it")},
               {Role::Add, 2, Tr::tr("else: add t, with parent s")},
               {Role::Fail, 0, Tr::tr("if none was cut: no solution")},
               {Role::None, 0,
                isIda ? Tr::tr("bound ← least f cut; go to 2") : Tr::tr("bound ← bound + 1; go to 2")}};
    m_lines.insert(
        std::ranges::find(m_lines, isIda ? Role::Test : Role::Each, &Line::role),
        {Role::Cut, 1, isIda ? Tr::tr("if g + h > bound: cut s") : Tr::tr("if depth = bound: cut s")});
}

void Pseudocode::writeBothSides() {
    m_lines = {{Role::Root, 0, Tr::tr("one frontier ← the start")},
               {Role::GoalRoot, 0, Tr::tr("the other ← the goal")},
               {Role::None, 0, Tr::tr("while neither is empty:")},
               {Role::Take, 1, Tr::tr("for each s in the smaller:")},
               {Role::Each, 2, Tr::tr("for each move from s to t:")},
               {Role::Skip, 3, Tr::tr("if this side has t: skip it")},
               {Role::Add, 3, Tr::tr("else: add t, with parent s")},
               {Role::Meet, 3, Tr::tr("if both have t: join paths")},
               {Role::Fail, 0, Tr::tr("return no solution")}};
}

std::optional<int> Pseudocode::lineRunBy(const SearchShot& shot) const {
    const Role success = shot.recording.fromTheGoal() ? Role::Meet : Role::Test;
    Role role = success;
    switch (shot.kind()) {
    case EventKind::Root: role = shot.now.event == 0 ? Role::Root : Role::GoalRoot; break;
    case EventKind::Round: role = Role::Round; break;
    case EventKind::Take: role = Role::Take; break;
    case EventKind::Cut: role = shot.isDecided() ? Role::Cut : Role::Take; break;
    case EventKind::Drop: role = shot.isDecided() ? Role::Drop : Role::Take; break;
    case EventKind::Add: role = shot.isDecided() ? Role::Add : Role::Each; break;
    case EventKind::Skip: role = shot.isDecided() ? Role::Skip : Role::Each; break;
    case EventKind::Improve: role = shot.isDecided() ? Role::Improve : Role::Each; break;
    case EventKind::End: role = shot.recording.summary().isFound() ? success : Role::Fail; break;
    default: break;
    }
    const auto line = std::ranges::find(m_lines, role, &Line::role);
    const bool isStopped =
        shot.kind() == EventKind::End && shot.recording.summary().ending == search::Ending::Limit;
    return line == m_lines.end() || isStopped ? std::nullopt
                                              : std::optional(static_cast<int>(line - m_lines.begin()));
}

double Pseudocode::heightFor(double width) const {
    return width / m_width * lineHeight * size();
}

void Pseudocode::paint(const Canvas& canvas, std::optional<int> running) const {
    const Theme& theme = canvas.theme;
    const double pitch = canvas.rect.height() / size();
    const double textSize = std::floor(std::min(pitch / lineHeight, canvas.rect.width() / m_width) + 0.1);
    for (int index = 0; index < size(); ++index) {
        const QRectF row(canvas.rect.left(), canvas.rect.top() + (index * pitch), canvas.rect.width(), pitch);
        const bool isRunning = index == running;
        if (isRunning) {
            canvas.roundedBox(row, pitch * 0.22, theme.accent);
        }
        canvas.text(
            {row.left(), row.top(), textSize * 1.35, pitch}, QString::number(index + 1),
            {textSize * 0.85, isRunning ? theme.onAccent : theme.muted, QFont::Normal, Qt::AlignRight});
        canvas.text(row.adjusted(textSize * (numberWidth + (indentWidth * m_lines[index].indent)), 0, 0, 0),
                    m_lines[index].text,
                    {textSize, isRunning ? theme.onAccent : theme.text, QFont::Normal, Qt::AlignLeft});
    }
}

} // namespace pourslide
