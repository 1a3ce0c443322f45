#pragma once

#include "core/step.h"

#include <QMap>
#include <QString>

#include <chrono>
#include <optional>

namespace pourslide {

/// A game as far as it has come.
struct GameLog {
    QString moves;     ///< As its family writes them, with those that were undone.
    Step position = 0; ///< How many of them stand.
    std::chrono::milliseconds time{};
    bool wasHelped = false;
    bool isRanked = false; ///< A fully random scramble that has not yet been won.

    bool operator==(const GameLog&) const = default;
};

/// The best of the ranked games of one size that were won without help. The two may be of different games.
struct BestResult {
    Step moves = 0;
    std::chrono::milliseconds time{};
};

/// What opens a game again.
struct GamePuzzle {
    QString problem; ///< Its stored name.
    QString text;

    bool operator==(const GamePuzzle&) const = default;
};

/// What games.json holds. docs/formats.md gives the layout.
struct GameFile {
    struct Game {
        QString name;
        GameLog log;
    };
    enum class Condition { Sound, Damaged, OfLaterRelease };

    QList<Game> games; ///< The newest first.
    std::optional<GamePuzzle> unfinished;
    QMap<QString, BestResult> bests;
    Condition condition = Condition::Sound;

    /// A damaged file gives the entries that are whole.
    [[nodiscard]] static GameFile parse(const QByteArray& bytes);
    [[nodiscard]] QByteArray toBytes() const;
};

} // namespace pourslide
