// What the copy of unsaved work writes, and what it leaves behind.
#include "core/io/files.h"
#include "core/scene/files/open.h"
#include "core/scene/files/scene_file.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/state/recovery.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QStandardPaths>

namespace ballast::test::recovery_test {

namespace {

QString folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QStringList leftOver() {
    return QDir(folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

/// Those of the copy that hold the text.
QStringList filesWith(const std::string& text) {
    QStringList paths;
    for (QDirIterator found(folder(), QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        QFile file(found.next());
        // A file that is being written has a further ending.
        const bool isWhole = QStringList{"", "ballast"}.contains(found.fileInfo().suffix());
        if (isWhole && file.open(QFile::ReadOnly) && file.readAll().contains(text.c_str())) {
            paths << found.filePath();
        }
    }
    return paths;
}

DataSpec tableWith(const std::string& cell) {
    std::string text = "a,b,label\n" + cell + ",1,0\n";
    for (int row = 0; row < 30; ++row) {
        text += fmt::format("{}.5,{}.25,{:d}\n", row % 7, row % 11, row % 4 == 0);
    }
    return openBytes(text, "own.csv").scene.data;
}

/// Says whether the copy has caught up with the edit.
bool editAndAwaitCopy(WindowDriver& user, const DataSpec& data, Seed seed) {
    user.state().document.edit([&](Scene& scene) {
        scene.data = data;
        scene.seed = seed;
    });
    return QTest::qWaitFor([&] { return !filesWith(std::to_string(seed)).empty(); }, 60'000);
}

void crashAndChoose(WindowDriver& user, const QString& offer) {
    user.restart();
    user.window().files().offerRecovery();
    user.click(offer);
}

void quitAndDiscard(WindowDriver& user) {
    user.press(Qt::Key_Q, Qt::ControlModifier);
    user.answer(QMessageBox::Discard);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void aTableIsWrittenOnce() {
        WindowDriver user;
        const DataSpec data = tableWith("3.14159");
        QVERIFY(editAndAwaitCopy(user, data, 424'242));
        const QStringList written = filesWith("3.14159");
        QCOMPARE(written.size(), 1);
        // If the table were written again, this mark would go.
        writeFile(written[0].toStdString(), readFile(written[0].toStdString()) + "\t\t\t");
        QVERIFY(editAndAwaitCopy(user, data, 535'353));
        QCOMPARE(filesWith("\t\t\t"), written);
        QCOMPARE(filesWith("3.14159"), written);

        const std::string before = writeScene(user.scene());
        crashAndChoose(user, "Recover");
        QCOMPARE(writeScene(user.scene()), before);
        QVERIFY(editAndAwaitCopy(user, user.scene().data, 646'464));
        QCOMPARE(filesWith("\t\t\t"), written);
        quitAndDiscard(user);
        QTRY_COMPARE(leftOver(), QStringList());
    }

    void aTableThatIsNoLongerInUseGoes() {
        WindowDriver user;
        QVERIFY(editAndAwaitCopy(user, tableWith("3.14159"), 424'242));
        DataSpec other = tableWith("2.71828");
        other.testTable = std::get<SharedTable>(tableWith("1.41421").source);
        QVERIFY(editAndAwaitCopy(user, other, 535'353));
        QTRY_COMPARE(filesWith("3.14159"), QStringList());
        const std::string before = writeScene(user.scene());
        crashAndChoose(user, "Recover");
        QCOMPARE(writeScene(user.scene()), before);
    }

    void discardingAnOrphanLeavesNothing() {
        WindowDriver user;
        QVERIFY(editAndAwaitCopy(user, tableWith("3.14159"), 424'242));
        crashAndChoose(user, "Discard it");
        QCOMPARE(leftOver(), QStringList());
    }

    void tablesWithNoSceneAreClearedAway() {
        WindowDriver user;
        QVERIFY(editAndAwaitCopy(user, tableWith("3.14159"), 424'242));
        user.restart();
        QVERIFY(QFile::remove(Recovery::findOrphan()));
        QCOMPARE(Recovery::findOrphan(), "");
        QCOMPARE(leftOver(), QStringList());
    }

    void aCopyThatHoldsItsOwnTableIsOffered() {
        WindowDriver user;
        const std::string whole = writeScene({{tableWith("3.14159")}});
        QDir().mkpath(folder());
        writeFile(folder().toStdString() + "/earlier.ballast", whole);
        crashAndChoose(user, "Recover");
        QCOMPARE(writeScene(user.scene()), whole);
        quitAndDiscard(user);
        QTRY_COMPARE(leftOver(), QStringList());
    }
};

const Suite<RecoveryTest> suite("recovery");

} // namespace ballast::test::recovery_test

#include "recovery_test.moc"
