#include "app/arguments.h"

#include "app/console.h"
#include "core/platform/terminal.h"
#include "core/text/failure.h"
#include "core/text/file_names.h"
#include "core/text/files.h"

namespace pourslide {

void nameApplication(const QString& name) {
    QCoreApplication::setOrganizationName("pourslide");
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(POURSLIDE_VERSION);
}

QStringList commandLineWords(int argc, char** argv) {
    QStringList words;
    std::ranges::transform(platform::argumentsOf(argc, argv), std::back_inserter(words), pathOfBytes);
    return words;
}

QCommandLineOption problemOption() {
    return {"problem", "One of " + problemIds() + ".", "ID"};
}

QCommandLineOption goalOption() {
    return {
        "goal",
        "For a board that names no goal: last or first says where the blank ends, and snail winds the tiles inward clockwise.",
        "GOAL"};
}

QCommandLineOption costOption() {
    return {"cost", "steps or water: what the problem pour minimises.", "WHAT"};
}

QCommandLineOption encodingOption() {
    return {"encoding", "The input's encoding, such as GBK or windows-1251; detected if left out.", "NAME"};
}

Arguments::Arguments(Usage usage, const QStringList& words) : m_usage(std::move(usage)) {
    const QStringList adapted = m_usage.adapt != nullptr ? m_usage.adapt(words, m_usage.options) : words;
    m_usage.options << QCommandLineOption({"h", "help"}, "Show this help.")
                    << QCommandLineOption("version", "Show the version.");
    if (const std::optional<QString> fault = parse(m_usage.options, adapted)) {
        refuse(*fault);
    }
    if (has("help") || has("version")) {
        return;
    }
    if (operands().size() > m_usage.maxOperands) {
        refuse(QString("\"%1\" is one argument too many").arg(operands()[m_usage.maxOperands]));
    }
    if (operands().size() < m_usage.minOperands) {
        refuse("an argument is missing");
    }
}

bool Arguments::printedHelp() const {
    if (has("version")) {
        StandardOutput().print(QCoreApplication::applicationName() + " " POURSLIDE_VERSION "\n");
        return true;
    }
    if (!has("help")) {
        return false;
    }
    QString help = "Usage: " + m_usage.synopsis + "\n\n" + m_usage.description + "\n\nOptions:\n";
    for (const QCommandLineOption& option : m_usage.options) {
        const QString flag = "--" + option.names().constLast() + ' ' + option.valueName();
        help += "  " + (flag + "  ").leftJustified(20) + option.description() + '\n';
    }
    StandardOutput().print(help + "\nExamples:\n  " + m_usage.examples.join("\n  ") + '\n');
    return true;
}

std::optional<std::chrono::milliseconds> Arguments::duration(const QString& option) const {
    constexpr double mostSeconds = 1e9;
    if (!has(option)) {
        return std::nullopt;
    }
    const double seconds = text(option).toDouble();
    if (!(seconds > 0 && seconds <= mostSeconds)) {
        refuse(QString("--%1 takes a number of seconds above 0 and up to 10^9, not \"%2\"")
                   .arg(option, text(option)));
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

const Problem* Arguments::problem() const {
    const Problem* named = nullptr;
    if (has("problem")) {
        const Problem* stored = problemStoredAs(text("problem"));
        named = stored != nullptr ? stored : &problemWithId(text("problem"));
    }
    for (const auto& [option, variants] :
         {std::pair<QString, QStringList>{"goal", {"first", "last", "snail"}},
          {"cost", {"steps", "water"}}}) {
        if (!givenOptions().contains(option) || !choice(option, variants)) {
            continue;
        }
        const QString variant = text(option);
        const auto found = std::ranges::find_if(allProblems(), [&](const Problem* problem) {
            return problem->traits().variant == variant && (named == nullptr || problem->id() == named->id());
        });
        if (found == allProblems().end()) {
            refuse("--" + option + " does not apply to " + named->id());
        }
        named = *found;
    }
    return named;
}

std::optional<Encoding> Arguments::encoding() const {
    if (!has("encoding")) {
        return std::nullopt;
    }
    const std::optional<Encoding> named = encodingNamed(text("encoding"));
    if (!named) {
        refuse(QString("--encoding takes a name such as UTF-8, GBK, Big5 or windows-1251, not \"%1\"")
                   .arg(text("encoding")));
    }
    return named;
}

Source Arguments::readSource(Progress& progress) const {
    return pourslide::readSource(operands().value(0, standardInput), progress, encoding());
}

void Arguments::refuse(const QString& cause) const {
    throw Failure(QCoreApplication::applicationName(), cause + "\nUsage: " + m_usage.synopsis);
}

} // namespace pourslide
