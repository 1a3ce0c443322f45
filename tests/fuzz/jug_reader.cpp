#include "tests/fuzz/properties.h"

using namespace pourslide;
using namespace pourslide::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto source = sourceOf(bytesOf(data, size))) {
        for (const char* id : {"jugs", "uva571", "poj3414", "pour", "uva10603", "hdu1495", "pour1"}) {
            checkReading(*source, problemWithId(id));
        }
    }
    return 0;
}
