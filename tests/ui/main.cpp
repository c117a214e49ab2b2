#include "tests/support/test.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    return gb::test::runRegisteredTests(argc, argv);
}
