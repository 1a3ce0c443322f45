#include "core/slide/sorting.h"
#include "tests/fuzz/properties.h"

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto source = sourceOf(bytesOf(data, size))) {
        const Problem& problem = oneOf({"board", "uva652", "board", "uva10181"}, size);
        checkReading(*source, problem);
        Diagnostics unheard = Diagnostics::muted();
        Progress unwatched;
        readCases(*source, problem, unheard, unwatched, [](const Case& item) {
            if (item.bad() != nullptr) {
                return;
            }
            const slide::Task& task = *item.as<slide::Task>();
            const slide::Grid rising = risingGrid(task.shape());
            require(task.goal.shape() == task.shape() &&
                        std::ranges::is_permutation(task.start.tiles(), rising.tiles()) &&
                        std::ranges::is_permutation(task.goal.tiles(), rising.tiles()),
                    "a board and its goal have each tile once");
        });
    }
    return 0;
}
