#pragma once

#include <QString>

#include <stdexcept>

namespace pourslide {

/// Thrown when a job cannot go on, such as a file that cannot be read. The message is for the user.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// A failure that concerns a whole file: "FILE: error: cause".
    Failure(const QString& file, const QString& cause);

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace pourslide
