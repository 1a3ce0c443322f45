#include "core/input/case_reader.h"

#include "core/text/tr.h"

namespace pourslide {

Diagnostic AnnouncedCount::noteFor(std::int64_t actual) const {
    if (count == actual) {
        return {Severity::Warning, span, Tr::tr("%1 was read as the number of cases").arg(count)};
    }
    return {Severity::Error, span,
            Tr::tr("this line gives the number of cases as %1, but the file holds %2; correct or remove it")
                .arg(count)
                .arg(actual)};
}

} // namespace pourslide
