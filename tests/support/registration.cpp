#include "tests/support/registration.h"

#include <QMap>
#include <QTest>

#include <memory>

namespace pourslide::testing {

namespace {

QMap<QString, QObject* (*)()>& registeredTests() {
    static QMap<QString, QObject* (*)()> tests;
    return tests;
}

} // namespace

void registerTest(const QMetaObject& type, QObject* (*create)()) noexcept {
    registeredTests().insert(QString(type.className()).section(u':', 0, 0), create);
}

int runNamedTest(QStringList arguments) {
    const auto create = registeredTests().value(arguments.value(1));
    if (create == nullptr) {
        qCritical().noquote() << "The first argument must name a test:"
                              << registeredTests().keys().join(u' ');
        return 1;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(create());
    return QTest::qExec(test.get(), arguments);
}

} // namespace pourslide::testing
