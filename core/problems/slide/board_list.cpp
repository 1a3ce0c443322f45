#include "core/problems/slide/board_list.h"

#include "core/judge/input.h"
#include "core/problems/jugs/jug_fields.h"
#include "core/problems/slide/slide_reader.h"
#include "core/problems/slide/slide_wording.h"
#include "core/slide/sorting.h"
#include "core/text/sample.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

/// The fields of a line, and how many there are. Only as many are kept as a board can have.
struct Fields {
    Fields(const Line& line, const Source& source) {
        FieldScanner scanner(line, source);
        for (; const std::optional<Field> field = scanner.next(); ++count) {
            numbers += field->kind != FieldKind::NoNumber ? 1 : 0;
            if (count < slide::maxCells) {
                kept.push_back(*field);
            }
        }
    }

    /// More numbers than a spaced row of the judge's board has.
    [[nodiscard]] bool looksLikeBoard() const { return numbers > slide::judgeSide + 1; }

    std::vector<Field> kept;
    int count = 0;
    int numbers = 0;
};

bool holdsNumberLines(const Source& source) {
    for (Line line = firstSampleLine(source); line; line = line.next()) {
        if (Fields(line, source).looksLikeBoard()) {
            return true;
        }
    }
    return slideResemblance(source) == 0;
}

std::variant<slide::Board, BadCase> boardOf(const Fields& fields, Span line, const Source& source) {
    for (const Field& field : fields.kept) {
        if (!field.isUsable()) {
            return BadCase{field.span, Tr::tr("\"%1\" is no tile; a board is whole numbers from 0, the blank")
                                           .arg(source.excerpt(field.span))};
        }
    }
    if (fields.count != 9 && fields.count != 16 && fields.count != slide::maxCells) {
        return BadCase{
            line,
            Tr::tr("a board is 9, 16 or 25 numbers on one line, and this line has %1").arg(fields.count)};
    }
    std::string cells;
    for (const Field& field : fields.kept) {
        if (field.value >= fields.count) {
            return BadCase{field.span,
                           Tr::tr("%1 is too large; this board's tiles are 1 to %2, and 0 is the blank")
                               .arg(field.value)
                               .arg(fields.count - 1)};
        }
        const char tile = field.value == 0 ? slide::blankTile : static_cast<char>('A' + field.value - 1);
        if (cells.find(tile) != std::string::npos) {
            return BadCase{field.span, Tr::tr("%1 is repeated; each number from 0 to %2 must appear once")
                                           .arg(field.value)
                                           .arg(fields.count - 1)};
        }
        cells += tile;
    }
    return *slide::Board::fromCells(cells);
}

BoardList readNumberLines(const Source& source, Progress& progress) {
    BoardList list;
    std::optional<Field> announced;
    bool hasData = false;
    for (Line line = firstDataLine(source, list.diagnostics); line; line = line.next()) {
        progress.report(line.span().end, source.size());
        const Fields fields(line, source);
        if (fields.count == 0) {
            continue;
        }
        const bool isHeading = fields.kept[0].kind == FieldKind::NoNumber && !fields.looksLikeBoard();
        if (!hasData && isHeading) {
            warnOfTitle(line, source, list.diagnostics);
        } else if (!std::exchange(hasData, true) && fields.count == 1 && fields.kept[0].isUsable()) {
            announced = fields.kept[0];
        } else if (const auto board = boardOf(fields, line.span(), source);
                   const auto* bad = std::get_if<BadCase>(&board)) {
            list.diagnostics.add({Severity::Error, bad->place, bad->cause});
        } else {
            list.boards.push_back(risingTask(slide::Grid(std::get<slide::Board>(board))));
        }
    }
    if (announced && list.diagnostics.errorCount() == 0) {
        const bool fits = announced->value == std::ssize(list.boards);
        list.diagnostics.add({fits ? Severity::Warning : Severity::Error, announced->span,
                              fits ? Tr::tr("read as the number of boards")
                                   : Tr::tr("this is neither a board nor the number of boards, which is %1")
                                         .arg(list.boards.size())});
    }
    return list;
}

BoardList readJudgeBoards(const Source& source, Progress& progress) {
    BoardList list;
    readCases(source, problemWithId("uva227"), list.diagnostics, progress, [&](const Case& item) {
        if (const SlideCase* read = item.as<SlideCase>()) {
            if (const auto tile = repeatedTile(slide::Grid(read->replay->start()))) {
                list.diagnostics.add({Severity::Error, item.span, wording::whyNoOrder(QChar(*tile))});
            } else {
                list.boards.push_back(risingTask(slide::Grid(read->replay->start())));
            }
        }
    });
    return list;
}

} // namespace

BoardList readBoardList(const Source& source, Progress& progress) {
    BoardList list =
        holdsNumberLines(source) ? readNumberLines(source, progress) : readJudgeBoards(source, progress);
    if (list.boards.empty() && list.diagnostics.errorCount() == 0) {
        list.diagnostics.add(
            {Severity::Error, {}, Tr::tr("there is no board; write one, such as 1 2 3 4 5 6 7 0 8")});
    }
    return list;
}

} // namespace pourslide
