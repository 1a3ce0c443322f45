#include "ui/puzzles/slide/slide_timeline.h"

#include "core/problems/slide/slide_reader.h"
#include "core/problems/slide/slide_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/slide/move_strip.h"

namespace pourslide {
namespace {

QString sentenceFor(slide::Move move) {
    switch (move) {
    case slide::Move::Above: return Tr::tr("A: tile %1, above the blank, slides down.");
    case slide::Move::Below: return Tr::tr("B: tile %1, below the blank, slides up.");
    case slide::Move::Left: return Tr::tr("L: tile %1, left of the blank, slides right.");
    case slide::Move::Right: break;
    }
    return Tr::tr("R: tile %1, right of the blank, slides left.");
}

} // namespace

SlideTimeline::SlideTimeline(std::shared_ptr<const slide::Replay> replay, TileFaces faces)
    : m_replay(std::move(replay)), m_faces(faces) {}

StepText SlideTimeline::text(Step step) const {
    if (step == 0) {
        return {Tr::tr("start"), {}, Tr::tr("The board before the first move.")};
    }
    const QString letter = shownLetter(m_replay->letterAt(step));
    if (m_replay->illegalStep() == step) {
        return {letter, Tr::tr("illegal"), {}, Tone::Bad};
    }
    const slide::Move move = *slide::moveOf(m_replay->letterAt(step));
    const slide::Board before = m_replay->boardAt(step - 1);
    const QString tile = faceOf(before.at(*slide::neighbour(before.blank(), move, before.side())), m_faces);
    const QChar arrow = QStringView(u"↓↑→←")[static_cast<int>(move)];
    return {letter, Tr::tr("tile %1").arg(tile) + ' ' + arrow, sentenceFor(move).arg(tile)};
}

QString SlideTimeline::describe(Step step) const {
    const slide::Board board = m_replay->boardAt(step);
    QStringList rows;
    for (int row = 0; row < board.side(); ++row) {
        QStringList cells;
        for (const char tile : board.row(row)) {
            cells << (tile == slide::blankTile ? Tr::tr("blank") : faceOf(tile, m_faces));
        }
        rows << Tr::tr("Row %1: %2.").arg(QString::number(row + 1), cells.join(", "));
    }
    return rows.join(' ');
}

std::optional<Question> SlideTimeline::questionBefore(Step step) const {
    const slide::Board board = m_replay->boardAt(step - 1);
    const auto tileFor = [&](std::optional<slide::Move> move) {
        const auto cell = move ? slide::neighbour(board.blank(), *move, board.side()) : std::nullopt;
        return cell ? Tr::tr("tile %1").arg(faceOf(board.at(*cell), m_faces)) : Tr::tr("none: illegal");
    };
    const char letter = m_replay->letterAt(step);
    Question question{Tr::tr("Next comes move %1. Which tile slides?").arg(shownLetter(letter)),
                      tileFor(slide::moveOf(letter))};
    for (const slide::Move move : slide::allMoves) {
        question.others << tileFor(move);
    }
    return question;
}

BoardShot SlideTimeline::shotAt(Moment moment) const {
    return {*m_replay, moment.step, moment.progress, m_faces};
}

void SlideTimeline::paint(const Canvas& canvas, Moment moment) const {
    paintBoardScene(canvas, shotAt(moment));
}

SlideCaseTimeline::SlideCaseTimeline(std::shared_ptr<const Input> input, CaseIndex index)
    : SlideTimeline(input->at(index).as<SlideCase>()->replay), m_input(std::move(input)),
      m_case(*m_input->at(index).as<SlideCase>()) {}

StepText SlideCaseTimeline::text(Step step) const {
    StepText text = SlideTimeline::text(step);
    if (replay().illegalStep() == step) {
        const Position place = m_input->source().position(m_case.illegalAt);
        const auto move = slide::moveOf(replay().letterAt(step));
        text.caption = Tr::tr("%1 at line %2, column %3 is illegal: %4. No final configuration.")
                           .arg(m_input->source().excerpt({m_case.illegalAt, m_case.illegalAt + 1}),
                                QString::number(place.line), QString::number(place.column),
                                move ? wording::noTile(*move) : Tr::tr("it is not A, B, L or R"));
    } else if (step == length()) {
        text.caption += ' ' + Tr::tr("This is the final configuration.");
        text.tone = Tone::Good;
    }
    return text;
}

std::optional<Span> SlideCaseTimeline::sourceOf(Step step) const {
    if (step == 0) {
        return std::nullopt;
    }
    const Offset offset = offsetOfMove(m_case, step, m_input->source());
    return Span{offset, offset + 1};
}

} // namespace pourslide
