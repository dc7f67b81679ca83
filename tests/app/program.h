#pragma once

#include "core/io/files.h"
#include "tests/support.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace ballast::test {

/// packaging/windows/test runs these tests on Linux, with the program for Windows.
inline bool programIsForWindows() {
    return qEnvironmentVariableIsSet("BALLAST_UNDER_WINE");
}

/// Runs the real program, with no display, in a folder that is empty at the start of each test.
class ProgramTest : public QObject {
protected:
    struct Outcome {
        int code;
        QByteArray out;
        std::string err;

        QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    Outcome shell(const QString& script) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* const name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        // The program keeps Qt's warnings from its users, but here they end it.
        environment.insert("QT_LOGGING_RULES", "*.warning=true");
        environment.insert("QT_FATAL_WARNINGS", "1");
        environment.insert("CASES", fixture("cases").c_str());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_->path());
        process.start("sh", {"-c", script});
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError().toStdString()};
    }
    Outcome ballast(const QString& arguments) const {
        return shell("\"$BALLAST_PROGRAM\" " + arguments);
    }
    QByteArray file(const QString& name) const {
        return QByteArray::fromStdString(readFile(folder_->filePath(name).toStdString()));
    }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }
    void useNewFolder() { folder_ = std::make_unique<QTemporaryDir>(); }

private:
    std::unique_ptr<QTemporaryDir> folder_;
};

} // namespace ballast::test
