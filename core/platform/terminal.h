#pragma once

/// What differs between operating systems. Each header here has one implementation for each.
namespace pourslide::platform {

[[nodiscard]] bool errorsGoToTerminal();

/// Makes a write to a closed pipe, or past a file size limit, fail rather than end the process.
void reportWriteFailuresAsErrors();

} // namespace pourslide::platform
