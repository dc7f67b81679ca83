// The main function of each test program: PROGRAM SUITE [arguments for Qt Test].
#include "tests/suite.h"

#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

#include <cstdio>

int main(int argc, char** argv) {
    using ballast::test::suites;
    if (argc < 2 || !suites().contains(argv[1])) {
        std::puts("Name a suite:");
        for (const auto& suite : suites()) {
            std::puts(suite.first.c_str());
        }
        return 2;
    }
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = Application::arguments();
    const std::string name = arguments.takeAt(1).toStdString();
    return QTest::qExec(suites().at(name)().get(), arguments);
}
