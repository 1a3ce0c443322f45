#include "core/judge/run/toolchain.h"

#include "core/text/tr.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace pourslide {
namespace {

QString findTool(const QStringList& names, const QString& path) {
    for (const QString& name : names) {
        if (QString found = QStandardPaths::findExecutable(name); !found.isEmpty()) {
            return found;
        }
    }
    throw Failure(path, Tr::tr("this file needs one of these installed: %1").arg(names.join(", ")));
}

struct Language {
    QStringList compilers;
    QString oldStandard;
    QString newStandard;
};

Program compile(const QString& path, const Language& language, const Progress& progress) {
    using namespace std::chrono_literals;
    const auto home = std::make_shared<QTemporaryDir>();
    if (!home->isValid()) {
        throw Failure(home->path(), Tr::tr("cannot write the file: %1").arg(home->errorString()));
    }
    Program compiler{findTool(language.compilers, path),
                     {"-O2", "-DONLINE_JUDGE", QFileInfo(path).absoluteFilePath(), "-o",
                      home->filePath("program"), "-lm"}};
    Run compiled = run(compiler, {}, {.time = 120s}, progress);
    // The compiler's own standard may be too new for gets(), which solutions for these judges often call, or
    // too old for the rest.
    if (compiled.end == Run::End::Exited && compiled.code != 0) {
        compiler.arguments << (compiled.err.contains("gets") ? language.oldStandard : language.newStandard);
        const Run again = run(compiler, {}, {.time = 120s}, progress);
        compiled = again.code == 0 ? again : compiled;
    }
    if (compiled.end != Run::End::Exited || compiled.code != 0) {
        throw CompileFailure(path, Tr::tr("the program does not compile") + '\n' +
                                       QString::fromLocal8Bit(compiled.err));
    }
    return {home->filePath("program"), {}, home};
}

} // namespace

Program prepareProgram(const QString& path, const QStringList& arguments, const Progress& progress) {
    const QFileInfo file(path);
    const QString suffix = file.suffix();
    const bool isCpp = QStringList{"cpp", "cc", "cxx"}.contains(suffix);
    if ((isCpp || suffix == "c" || suffix == "py") && !file.isFile()) {
        throw Failure(path, Tr::tr("there is no such file; check the name and the folder"));
    }
    Program program{path};
    if (isCpp) {
        program = compile(path, {{"c++", "g++", "clang++"}, "-std=gnu++11", "-std=gnu++20"}, progress);
    } else if (suffix == "c") {
        program = compile(path, {{"cc", "gcc", "clang"}, "-std=gnu99", "-std=gnu2x"}, progress);
    } else if (suffix == "py") {
        program = {findTool({"python3", "python"}, path), {file.absoluteFilePath()}};
    } else if (file.isFile() && QStandardPaths::findExecutable(path).isEmpty()) {
        program.executable = file.absoluteFilePath(); // "a.out" means the one here, unless PATH has one.
    }
    program.arguments << arguments;
    return program;
}

} // namespace pourslide
