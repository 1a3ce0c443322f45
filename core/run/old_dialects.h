#pragma once

#include <QMap>
#include <QStringList>

/// C and C++ as Visual C++ and old versions of GCC accept them, which many judges still run.
namespace pourslide::old_dialects {

/// A source with Visual C++'s spellings replaced by standard ones. Every line keeps its number.
struct Adapted {
    QString text;
    QStringList replaced; ///< The spellings that were found, such as "void main".
};

[[nodiscard]] Adapted adapt(const QString& source);

/// Headers by their file names. `prelude` declares what old compilers gave without being asked, and the
/// others stand in for headers from before the C++ standard, such as <iostream.h>.
[[nodiscard]] QMap<QString, QByteArray> headers();
inline constexpr const char* prelude = "old_compilers.h";

/// Whether those headers could cure a compiler's `errors`.
[[nodiscard]] bool mayNeedHeaders(const QString& errors);

/// Names the thing of Windows that a compiler's `errors` complain about. Empty if there is none.
[[nodiscard]] QString hintOn(const QString& errors);

} // namespace pourslide::old_dialects
