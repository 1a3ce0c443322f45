#include "ui/puzzles/slide/practice/history.h"

#include "core/input/input.h"
#include "core/problems/slide/sorting_judge.h"
#include "core/slide/notation.h"
#include "core/text/user_folders.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <numeric>
#include <ranges>

namespace pourslide {

namespace {

constexpr int historyVersion = 1;

/// In the order of `PastGame::Kind`.
constexpr std::array<const char*, 3> kindNames{"ranked", "unranked", "helped"};

QByteArray lineOf(const PastGame& game) {
    QJsonObject fields{{"version", historyVersion},
                       {"size", game.size},
                       {"kind", nameOf(game.kind)},
                       {"ms", qint64{game.time.count()}},
                       {"count", qint64{game.moveCount}},
                       {"board", game.board},
                       {"moves", game.moves},
                       {"moveTimes", game.moveTimes},
                       {"rowTimes", game.rowEnds}};
    if (game.date.isValid()) {
        fields["date"] = game.date.toSecsSinceEpoch();
    }
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<PastGame> gameOnLine(const QByteArray& line) {
    constexpr qint64 largestCount = qint64{1} << 40;
    const QJsonObject fields = QJsonDocument::fromJson(line).object();
    const auto* kind = std::find(kindNames.begin(), kindNames.end(), fields["kind"].toString());
    const auto isCount = [&](const char* key) {
        return fields[key].toInteger(-1) >= 0 && fields[key].toInteger() < largestCount;
    };
    if (fields["version"] != historyVersion || kind == kindNames.end() || !isCount("ms") ||
        !isCount("count") || !fields["size"].isString()) {
        return std::nullopt;
    }
    return PastGame{fields["size"].toString(),
                    isCount("date") ? QDateTime::fromSecsSinceEpoch(fields["date"].toInteger()).toUTC()
                                    : QDateTime(),
                    static_cast<PastGame::Kind>(kind - kindNames.begin()),
                    slide::Milliseconds(fields["ms"].toInteger()),
                    fields["count"].toInteger(),
                    fields["board"].toString(),
                    fields["moves"].toString(),
                    fields["moveTimes"].toString(),
                    fields["rowTimes"].toString()};
}

std::string lettersIn(const GameLog& log) {
    return slide::lettersOfTileWay(log.moves.toStdString(), GameLog::mostMovesRestored);
}

/// The board that games.json has under this name, if it is one that can be sorted.
std::optional<slide::Task> taskNamed(const QString& name) {
    if (const auto letters = name.endsWith(u'\n') ? std::nullopt : slide::gridOfCells(name.toStdString())) {
        return repeatedTile(*letters) ? std::nullopt : std::optional(risingTask(*letters));
    }
    const Input input(Source({}, name), &problemWithId("board"));
    const Case item = input.caseCount() == 1 ? input.at(0) : Case();
    return item.as<slide::Task>() != nullptr ? std::optional(*item.as<slide::Task>()) : std::nullopt;
}

/// Release 0.2 let a player move on after a win, so a stored game counts up to where it first reached the
/// goal.
std::optional<PastGame> winIn(const QString& name, GameLog log) {
    const std::optional<slide::Task> task = log.moves.isEmpty() ? std::nullopt : taskNamed(name);
    if (!task) {
        return std::nullopt;
    }
    std::string played;
    for (slide::Grid board = task->start; const char letter : lettersIn(log)) {
        played += letter;
        if (board.play({&letter, 1}) == 0) {
            break;
        }
        if (board == task->goal) {
            log.moves = QString::fromStdString(spelt(task->start, played, slide::Notation::TileWay));
            return PastGame::of(*task, log,
                                log.wasHelped ? PastGame::Kind::Helped : PastGame::Kind::Unranked);
        }
    }
    return std::nullopt;
}

} // namespace

const char* nameOf(PastGame::Kind kind) {
    return kindNames[static_cast<std::size_t>(kind)];
}

QString sizeNameOf(slide::Shape shape) {
    return QString("%1×%2").arg(shape.rows).arg(shape.columns);
}

PastGame PastGame::of(const slide::Task& task, const GameLog& log, Kind kind) {
    const std::string letters = lettersIn(log);
    std::vector<slide::Milliseconds> rowEnds;
    if (log.moveTimes.size() == letters.size()) {
        rowEnds = rowTimesOf(task, letters, log.moveTimes);
        std::partial_sum(rowEnds.begin(), rowEnds.end(), rowEnds.begin());
    }
    return {sizeNameOf(task.shape()),
            {},
            kind,
            log.time,
            std::ssize(letters),
            QString::fromStdString(SortingJudge().textOf({renumbered(task.start), renumbered(task.goal)}))
                .trimmed(),
            log.moves,
            textOfTimes(log.moveTimes),
            textOfTimes(rowEnds)};
}

std::vector<slide::Milliseconds> PastGame::rowTimes() const {
    std::vector<slide::Milliseconds> times = timesIn(rowEnds);
    std::adjacent_difference(times.begin(), times.end(), times.begin());
    return times;
}

QString PastGame::text() const {
    // If only the whole time is known, the moves share it evenly.
    std::vector<slide::Milliseconds> even;
    for (Step move = 0; moveTimes.isEmpty() && move < std::min<Step>(moveCount, GameLog::mostMovesRestored);
         ++move) {
        even.push_back(time * move / std::max<Step>(moveCount - 1, 1));
    }
    return board + '\n' + commentsOfGame(moves, moveTimes.isEmpty() ? even : timesIn(moveTimes));
}

History::History(GameStore& store) : m_store(store), m_path(pathOf(UserFolder::Data) + "/history.jsonl") {}

void History::refresh() {
    if (!std::exchange(m_hasImported, true) && !QFile::exists(m_path)) {
        for (const auto& [name, log] : std::views::reverse(m_store.games())) {
            if (const std::optional<PastGame> game = winIn(name, log)) {
                m_pending << *game;
            }
        }
        writePending();
    }
    readNewLines();
}

bool History::add(const PastGame& game) {
    refresh();
    m_pending << game;
    const bool isWritten = writePending();
    readNewLines();
    return isWritten;
}

void History::readNewLines() {
    QFile file(m_path);
    if (file.size() == m_bytesRead || !file.open(QIODevice::ReadOnly)) {
        return;
    }
    if (file.size() < m_bytesRead) { // The user has cut or replaced it.
        m_games.clear();
        m_bytesRead = m_unreadableLines = 0;
    }
    file.seek(m_bytesRead);
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        const std::optional<PastGame> game = gameOnLine(line);
        if (!game && !line.endsWith('\n')) { // Another window may be writing it.
            break;
        }
        m_bytesRead = file.pos();
        if (game) {
            m_games[game->size] << *game;
        } else if (!line.trimmed().isEmpty()) {
            ++m_unreadableLines;
        }
    }
    emit changed();
}

bool History::writePending() {
    if (m_pending.isEmpty()) {
        return true;
    }
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    lock.tryLock(std::chrono::milliseconds(200));
    QFile file(m_path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append)) {
        return false;
    }
    const qint64 oldSize = file.size();
    // A line that a crash has cut short must not spoil the next.
    QByteArray bytes = oldSize > 0 && file.seek(oldSize - 1) && file.read(1) != "\n" ? "\n" : "";
    for (const PastGame& game : std::as_const(m_pending)) {
        bytes += lineOf(game);
    }
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        file.resize(oldSize);
        return false;
    }
    m_pending.clear();
    return true;
}

} // namespace pourslide
