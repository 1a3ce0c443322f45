#include "core/platform/terminal.h"

#include <csignal>
#include <unistd.h>

namespace pourslide::platform {

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

void reportWriteFailuresAsErrors() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace pourslide::platform
