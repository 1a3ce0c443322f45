#include "core/platform/handle_windows.h"
#include "core/platform/terminal.h"

#include <atomic>
#include <cstdio>
#include <fcntl.h>
#include <shellapi.h>

namespace pourslide::platform {
namespace {

/// A handler of Ctrl-C has no other way to tell.
std::atomic<bool>& interrupt() {
    static constinit std::atomic<bool> hasCome = false;
    return hasCome;
}

bool isOpen(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// The console outlives the program, so it gets back the code page that it had.
void restoreCodePage() {
    static const UINT original = GetConsoleOutputCP();
    SetConsoleOutputCP(original);
}

/// A program with windows has no console, but may write to that of the shell that started it.
void borrowConsole() {
    const bool lacksOutput = !isOpen(STD_OUTPUT_HANDLE);
    const bool lacksErrors = !isOpen(STD_ERROR_HANDLE);
    if ((!lacksOutput && !lacksErrors) || AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    if (lacksOutput && std::freopen("CONOUT$", "w+", stdout) != nullptr) {
        _dup2(_fileno(stdout), 1);
    }
    if (lacksErrors && std::freopen("CONOUT$", "w+", stderr) != nullptr) {
        SetStdHandle(STD_ERROR_HANDLE, handleOf(_fileno(stderr)));
    }
}

BOOL WINAPI noteInterrupt(DWORD event) {
    const bool isFirst = !interrupt().exchange(true);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(4000); // The console is closing. The process ends when this returns, or after five seconds.
    }
    return isFirst ? TRUE : FALSE;
}

BOOL WINAPI restoreAtInterrupt(DWORD /*event*/) {
    restoreCodePage();
    return FALSE;
}

} // namespace

QByteArrayList argumentsOf(int /*argc*/,
                           char** /*argv*/) { // These hold only what the system's code page has.
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QByteArrayList words;
    for (int index = 1; index < count; ++index) {
        words << QString::fromWCharArray(wide[index]).toUtf8();
    }
    LocalFree(static_cast<HLOCAL>(wide));
    return words;
}

bool errorsGoToTerminal() {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) != 0 &&
           SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// The C library would write a byte at a time, and tear characters apart.
void writeErrors(const QString& text) {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written = 0;
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        WriteConsoleW(errors, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else {
        const QByteArray bytes = text.toUtf8();
        WriteFile(errors, bytes.constData(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    }
}

bool outputHasNoReader() {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD written = 0;
    return GetFileType(output) == FILE_TYPE_PIPE && WriteFile(output, "", 0, &written, nullptr) == 0;
}

void prepareStandardStreams() {
    borrowConsole();
    for (const int stream : {1, _fileno(stderr)}) {
        if (stream >= 0 && handleOf(stream) != INVALID_HANDLE_VALUE) {
            _setmode(stream, _O_BINARY);
        }
    }
    restoreCodePage(); // The first call notes it.
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
    SetConsoleCtrlHandler(restoreAtInterrupt, TRUE);
}

void leaveTerminal() {
    restoreCodePage();
    FreeConsole();
}

void showIfUnheard(const QString& title, const QString& message) {
    if (!isOpen(STD_ERROR_HANDLE)) {
        MessageBoxW(nullptr, message.toStdWString().c_str(), title.toStdWString().c_str(), MB_ICONERROR);
    }
}

// Qt's own platform for Windows needs no display, and is the only one that finds the system's fonts.
void goWithoutDisplay() {}

void holdInterrupts() {
    [[maybe_unused]] static const BOOL isHeld = SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool wasInterrupted() {
    return interrupt();
}

void passOnInterrupt() {
    if (wasInterrupted()) {
        std::exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
    }
}

} // namespace pourslide::platform
