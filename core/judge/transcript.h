#pragma once

#include "core/progress.h"
#include "core/search/space.h"
#include "core/text/source.h"

#include <QRegularExpression>

#include <any>

namespace pourslide {

/// Something that an output in free form says about an answer.
struct Mention {
    enum class Kind {
        State,
        Move,
        Count,      ///< Its label says that it counts the steps.
        BareNumber, ///< It stands alone.
        Depth,      ///< Its label could mean the steps, or something else.
        NoSolution,
        Success, ///< A word such as "solved", or an empty list.
        Heading  ///< Of a case.
    };

    Kind kind = Kind::State;
    Span span;
    search::Numbers numbers;   ///< Those of a state, or the one number.
    std::any move;             ///< As it is written, in a type that only the family knows.
    bool isCalledGoal = false; ///< It is a state with a label such as "Goal:".

    [[nodiscard]] bool isStep() const { return kind <= Kind::Move; }
    [[nodiscard]] bool isNumber() const { return kind >= Kind::Count && kind <= Kind::Depth; }
};

/// An output in free form while it is read. Each reader takes what it understands, and leaves white space, so
/// that the next one is not misled by it.
class Transcript {
public:
    static constexpr std::size_t mostMentions = 1'000'000;

    using Match = QRegularExpressionMatch;

    /// Takes all that does not depend on the puzzle: prompts, headings, counts and the numbers of steps.
    /// `source` must outlive it. All members throw `Cancelled`, and `Failure` past `mostMentions`.
    Transcript(const Source& source, const Progress& progress);

    /// A pattern that ignores case, and in which ^ and $ are the ends of a line.
    [[nodiscard]] static QRegularExpression pattern(const QString& text);
    [[nodiscard]] static Span spanOf(const Match& match);

    /// What has not been taken. Its offsets are those of the source.
    [[nodiscard]] const QString& rest() const { return m_rest; }

    /// Takes each match, and passes it to `reader` if there is one.
    void take(const QRegularExpression& wanted, const std::function<void(const Match&)>& reader = {});
    void take(Span span);
    /// Puts `text` at the end of each match, which must be at least as long, and spaces before it.
    void rewrite(const QRegularExpression& wanted, const QString& text);

    void add(Mention mention);

    /// Takes the numbers that stand alone, and returns all mentions in their order.
    [[nodiscard]] std::vector<Mention> finish();

private:
    void takeAs(Mention::Kind kind, const QRegularExpression& wanted);
    void markGoals();

    const Source& m_source;
    const Progress& m_progress;
    QString m_rest;
    std::vector<Mention> m_mentions;
};

} // namespace pourslide
