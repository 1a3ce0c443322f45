#pragma once

#include "core/run/toolchain.h"

namespace pourslide {

/// A line of the user's source at which something went wrong.
struct SourceFault {
    enum class Kind {
        Other,
        FullArray,     ///< It ran over the end of an array by filling it.
        FullCharArray, ///< The same for an array of char.
        MissingReturn, ///< The compiler is then free to make an endless loop of it.
        Overflow       ///< Of a signed number, which a hash may do on purpose.
    };

    int line = 0; ///< From 1.
    QString cause;
    Kind kind = Kind::Other;
    bool isCause = false; ///< The program crashed on this line, or an experiment points to it.
};

/// From the standard error of a run that crashed, in a language that prints a trace.
[[nodiscard]] std::optional<SourceFault> faultInTrace(const Build& build, const QString& trace);

/// From the standard error of a run of `sanitizedOf()`. `hasCrashed` says whether the program crashes without
/// the sanitizers too.
[[nodiscard]] std::optional<SourceFault> faultInSanitizerReport(const Build& build, const QString& report,
                                                                bool hasCrashed);

/// A warning of the compiler that is sure to be a fault if its line is reached: a missing return, or else the
/// first.
[[nodiscard]] std::optional<SourceFault> faultInWarnings(const Build& build);

/// The lines that match `pattern` outside comments and what a judge does not compile.
[[nodiscard]] QList<int> linesMatching(const Build& build, const QString& pattern);

} // namespace pourslide
