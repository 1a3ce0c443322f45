#include "tests/support/registration.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return pourslide::testing::runNamedTest(QCoreApplication::arguments());
}
