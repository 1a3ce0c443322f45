#include "tests/support/registration.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    return pourslide::testing::runNamedTest(QApplication::arguments());
}
