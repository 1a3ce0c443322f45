#include "core/problems/slide/read/board_list.h"
#include "tests/fuzz/properties.h"

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto source = sourceOf(bytesOf(data, size))) {
        Progress unwatched;
        const BoardList list = readBoardList(*source, slide::StandardGoal::BlankLast, unwatched);
        checkDiagnostics(list.diagnostics, *source);
        require(!list.boards.empty() || list.diagnostics.errorCount() > 0, "no boards is an error");
        for (const slide::Task& board : list.boards) {
            require(!repeatedTile(board.start), "no tile repeats");
        }
    }
    return 0;
}
