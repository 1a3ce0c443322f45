#include "core/platform/terminal.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <initializer_list>
#include <poll.h>
#include <unistd.h>

namespace pourslide::platform {
namespace {

/// The number of the signal that came, or 0. A signal handler has no other way to tell.
std::atomic<int>& interrupt() {
    static constinit std::atomic<int> number = 0;
    return number;
}

} // namespace

QByteArrayList argumentsOf(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

void writeErrors(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

bool outputHasNoReader() {
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 0) == 1 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

void prepareStandardStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void leaveTerminal() {} // That is the shell's to arrange.

void showIfUnheard(const QString& /*title*/, const QString& /*message*/) {} // A desktop keeps it in its log.

void goWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Those of GTK end the program if they find no display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_STYLE_OVERRIDE");
}

void holdInterrupts() {
    struct sigaction action{};
    action.sa_handler = [](int number) { interrupt() = number; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        if (sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) { // As under nohup.
            sigaction(number, &action, nullptr);
        }
    }
}

bool wasInterrupted() {
    return interrupt() != 0;
}

void passOnInterrupt() {
    if (wasInterrupted()) {
        std::signal(interrupt(), SIG_DFL);
        std::raise(interrupt());
    }
}

} // namespace pourslide::platform
