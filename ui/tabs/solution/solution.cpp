#include "ui/tabs/solution/solution.h"

#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/jug_timeline.h"
#include "ui/puzzles/slide/slide_timeline.h"
#include "ui/timelines/notice_timeline.h"

namespace pourslide {

SceneCard noSolutionCard(const jugs::Puzzle& puzzle) {
    return {Glyph::None, Tone::Warning, Tr::tr("No solution"), wording::whyImpossible(puzzle)};
}

SharedTimeline solutionTimeline(const std::shared_ptr<const Input>& input, CaseIndex index) {
    if (index >= input->caseCount()) {
        return std::make_shared<NoticeTimeline>(SceneCard{
            Glyph::None, Tone::Muted, Tr::tr("No cases yet"),
            Tr::tr("Type three numbers such as 3 5 4 in the input, paste a board, or open a judge file.")});
    }
    const Case item = input->at(index);
    if (const BadCase* bad = item.bad()) {
        const Position place = input->source().position(bad->place.begin);
        const QString heading = Tr::tr("Line %1, column %2").arg(place.line).arg(place.column);
        const QString cause = wording::capitalised(bad->cause);
        return std::make_shared<NoticeTimeline>(SceneCard{Glyph::Warning, Tone::Bad, heading, cause},
                                                input->source(), bad->place);
    }
    if (const jugs::Puzzle* puzzle = item.as<jugs::Puzzle>()) {
        const auto plan = jugs::Plan::solve(*puzzle);
        return plan ? std::make_shared<JugTimeline>(*puzzle, std::make_shared<jugs::Plan>(*plan))
                    : std::make_shared<JugTimeline>(*puzzle, nullptr, noSolutionCard(*puzzle));
    }
    return std::make_shared<SlideCaseTimeline>(input, index);
}

CaseSummary summaryOf(const Input& input, CaseIndex index) {
    const Case item = input.at(index);
    if (const BadCase* bad = item.bad()) {
        return {Tr::tr("line %1").arg(input.source().position(bad->place.begin).line), Tr::tr("error"),
                Glyph::Warning, Tone::Bad};
    }
    if (const jugs::Puzzle* puzzle = item.as<jugs::Puzzle>()) {
        const QString name =
            QString("%1 %2 → %3").arg(puzzle->capacity.a).arg(puzzle->capacity.b).arg(puzzle->target);
        const auto plan = jugs::Plan::solve(*puzzle);
        return plan ? CaseSummary{name, wording::steps(plan->length())}
                    : CaseSummary{name, Tr::tr("impossible"), Glyph::None, Tone::Warning};
    }
    const slide::Replay& replay = *item.as<SlideCase>()->replay;
    const QString name = QString::fromLatin1(QByteArrayView(replay.start().row(0))).replace(' ', '_') + u'…';
    if (replay.illegalStep()) {
        return {name, Tr::tr("illegal"), Glyph::None, Tone::Warning};
    }
    return {name, wording::moves(replay.length())};
}

} // namespace pourslide
