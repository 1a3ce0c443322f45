#pragma once

#include <QStringList>

/// What differs between operating systems. Each header here has one implementation for each.
namespace pourslide::platform {

/// The words of the command line after the program's name, in UTF-8 unless they name a file that is not.
[[nodiscard]] QByteArrayList argumentsOf(int argc, char** argv);

/// Whether standard error is a terminal that knows colours.
[[nodiscard]] bool errorsGoToTerminal();

/// To standard error, at once.
void writeErrors(const QString& text);

/// Whether standard output is a pipe that nobody reads any more.
[[nodiscard]] bool outputHasNoReader();

/// Makes the standard streams carry UTF-8 byte for byte, and a write to a closed pipe or past a file size
/// limit fail rather than end the process.
void prepareStandardStreams();

/// For a window, which is to outlive the terminal that it was started from.
void leaveTerminal();

/// Shows an error in a box if the program has no standard error at all, as after a double click on Windows.
void showIfUnheard(const QString& title, const QString& message);

/// Lets a `QGuiApplication` that is made afterwards paint without a display.
void goWithoutDisplay();

/// From now on, Ctrl-C or a request to terminate is only noted. A second one ends the process at once.
void holdInterrupts();
[[nodiscard]] bool wasInterrupted();
/// Ends the process as the interrupt that was noted would have.
void passOnInterrupt();

} // namespace pourslide::platform
