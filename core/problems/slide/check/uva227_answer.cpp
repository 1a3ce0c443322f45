#include "core/problems/slide/check/uva227_answer.h"

#include "core/problems/slide/uva227_format.h"
#include "core/text/lines.h"

namespace pourslide {
namespace {

using slide::judgeSide;

bool isHeading(std::string_view line) {
    const std::string text = squeezed(line);
    const std::size_t hash = text.find('#');
    const bool isNumbered = hash != std::string::npos && hash + 1 < text.size() && isDigit(text[hash + 1]);
    const std::string_view word =
        std::string_view(text).substr(0, std::ranges::find_if_not(text, isLetter) - text.begin());
    return text.size() > judgeSide &&
           (isNumbered || (std::ranges::any_of(text, isDigit) && slipsBetween(word, "Puzzle", 1) <= 1));
}

std::vector<int> columnsOfTiles(std::string_view row) {
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(row); ++column) {
        if (!isOutputSpace(row[column])) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// Which cell of a row of four tiles is blank, going by where a full row has its tiles, or else the judge.
std::optional<std::size_t> blankIn(std::string_view row, const std::vector<int>& fullRow) {
    const std::vector<int> columns = columnsOfTiles(row);
    for (const std::vector<int>& grid : {fullRow, std::vector{0, 2, 4, 6, 8}}) {
        if (std::ranges::includes(grid, columns)) {
            return std::ranges::mismatch(columns, grid).in1 - columns.begin();
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Uva227Result> Uva227Answer::result(const OutputCursor& cursor,
                                                 const Uva227Result& expected) const {
    if (sentence) {
        return std::optional<Uva227Result>(std::in_place);
    }
    if (rows.size() != judgeSide) {
        return std::nullopt;
    }
    std::vector<int> fullRow;
    for (const Span row : rows) {
        if (std::vector<int> columns = columnsOfTiles(cursor.text(row)); columns.size() == judgeSide) {
            fullRow = std::move(columns);
        }
    }
    std::string cells;
    for (const Span row : rows) {
        std::string tiles = squeezed(cursor.text(row));
        if (tiles.size() < judgeSide) {
            const std::size_t doubt = expected ? expected->find(slide::blankTile) % judgeSide : tiles.size();
            tiles.insert(blankIn(cursor.text(row), fullRow).value_or(doubt), 1, slide::blankTile);
        }
        cells += tiles;
    }
    return cells;
}

Uva227Answer readUva227Answer(OutputCursor& cursor) {
    constexpr int mostSlips = 12;
    Uva227Answer answer;
    const auto noteStray = [&](Span line) {
        answer.stray = answer.stray && answer.stray->begin < line.begin ? answer.stray : line;
    };
    for (Span line = cursor.peek(); line.size() > 0; line = cursor.peek()) {
        const std::string_view text = cursor.text(line);
        const std::size_t tiles = squeezed(text).size();
        if (isHeading(text)) {
            if (answer.heading) {
                break;
            }
            if (!answer.rows.empty()) {
                noteStray(answer.rows.front());
                answer.rows.clear();
            }
            answer.heading = line;
        } else if (tiles == judgeSide || tiles == judgeSide - 1) {
            if (answer.rows.size() == judgeSide) {
                noteStray(answer.rows.front());
                answer.rows.erase(answer.rows.begin());
            }
            const std::size_t feed = cursor.text({cursor.offset(), line.begin}).rfind('\n');
            answer.rows.push_back({cursor.offset() + static_cast<Offset>(feed + 1), line.end});
        } else if (!answer.sentence &&
                   slipsBetween(text, uva227_format::noConfiguration, mostSlips) <= mostSlips) {
            answer.sentence = line;
        } else {
            noteStray(line);
        }
        cursor.skipLine();
        const bool isWhole = answer.sentence || answer.rows.size() == judgeSide;
        if (isWhole && !answer.heading && !isHeading(cursor.text(cursor.peek()))) {
            break;
        }
    }
    if (answer.sentence && !answer.rows.empty()) {
        noteStray(answer.rows.front());
    }
    return answer;
}

} // namespace pourslide
