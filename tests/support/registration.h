#pragma once

#include <QObject>

// Many test classes share one program, because linking a program takes longer than compiling a test. The
// class in NAME_test.cpp stands in a namespace of that name, and `PROGRAM NAME_test` runs it.
namespace pourslide::testing {

void registerTest(const QMetaObject& type, QObject* (*create)()) noexcept;

/// A constant of this type adds the class `Test` to its program.
template <typename Test>
struct Registration {
    Registration() noexcept { registerTest(Test::staticMetaObject, &create); }

private:
    static QObject* create() { return new Test; }
};

/// Runs the test class that the first argument names. The other arguments go to Qt Test.
[[nodiscard]] int runNamedTest(QStringList arguments);

} // namespace pourslide::testing
