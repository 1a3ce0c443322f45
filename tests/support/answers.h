#pragma once

#include "core/input/output.h"

#include <QBuffer>

namespace pourslide::testing {

/// The judge's output for all the good cases of `input`.
[[nodiscard]] inline QByteArray answers(const Input& input) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Progress unwatched;
    writeAnswers(input, buffer, {}, unwatched);
    return buffer.data();
}

} // namespace pourslide::testing
