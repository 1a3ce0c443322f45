#include "core/problems/slide/board_list.h"
#include "tests/fuzz/properties.h"

#include <set>

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto source = sourceOf(bytesOf(data, size))) {
        Progress unwatched;
        const BoardList list = readBoardList(*source, unwatched);
        checkDiagnostics(list.diagnostics, *source);
        require(!list.boards.empty() || list.diagnostics.errorCount() > 0, "no boards is an error");
        for (const slide::Board& board : list.boards) {
            const std::set tiles(board.cells().begin(), board.cells().end());
            require(tiles.size() == board.cells().size(), "no tile repeats");
        }
    }
    return 0;
}
