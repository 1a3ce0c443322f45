#pragma once

#include "app/arguments.h"
#include "app/console.h"

namespace pourslide::cli {

/// A subcommand of pourslide-cli.
struct Command {
    QString name;
    QString summary;
    Usage usage;
    ExitCode (*run)(const Arguments&) = nullptr;
};

[[nodiscard]] Command answerCommand();

} // namespace pourslide::cli
