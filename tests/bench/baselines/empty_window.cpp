#include "first_paint.h"

#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1240, 780);
    window.show();
    const ExitAfterFirstPaint exit;
    return QApplication::exec();
}
