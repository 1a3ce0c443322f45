#pragma once

/// What differs between operating systems. Each header here has one implementation for each.
namespace pourslide::platform {

[[nodiscard]] bool errorsGoToTerminal();

/// Whether standard output is a pipe that nobody reads any more.
[[nodiscard]] bool outputHasNoReader();

/// Makes a write to a closed pipe, or past a file size limit, fail rather than end the process.
void reportWriteFailuresAsErrors();

/// From now on, Ctrl-C or a request to terminate is only noted. A second one ends the process at once.
void holdInterrupts();
[[nodiscard]] bool wasInterrupted();
/// Ends the process as the interrupt that was noted would have.
void passOnInterrupt();

} // namespace pourslide::platform
