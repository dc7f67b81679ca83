// What the window must not lose, and what it must not give away.
#include "core/io/files.h"
#include "core/scene/files/open.h"
#include "core/scene/files/scene_file.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/exporting/export_dialog.h"
#include "ui/state/recovery.h"
#include "ui/window/scene_files.h"

#include <QCheckBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace ballast::test::lost_work_test {

namespace {

std::string contentOf(const WindowDriver& user, const QString& name) {
    return readFile(user.path(name).toStdString());
}

/// Returns with the job under way, since only the event loop can end it.
void beginExport(WindowDriver& user, const QString& name) {
    user.find<QAbstractButton>("Export…").click();
    auto& dialog = user.find<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(user.path(name));
    static_cast<QDialog&>(dialog).accept();
}

QStringList recoveryFiles() {
    QStringList paths;
    for (QDirIterator found(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                            QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         found.hasNext();) {
        paths << found.next();
    }
    return paths;
}

bool isKeptSafe(const char* text) {
    const auto holdsIt = [text](const QString& path) {
        QFile file(path);
        return path.endsWith(".ballast") && file.open(QFile::ReadOnly) &&
               file.readAll().contains(text);
    };
    return QTest::qWaitFor([&] { return std::ranges::any_of(recoveryFiles(), holdsIt); }, 60'000);
}

void crashAndRecover(WindowDriver& user) {
    user.restart();
    user.window().files().offerRecovery();
    user.click("Recover");
}

bool isPrivate(const QString& path) {
    return !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

void openPeople(WindowDriver& user, Permissions permissions) {
    const std::string path = user.path("people.csv").toStdString();
    writeFile(path, readFile(fixture("tables/people.csv")), permissions);
    user.window().files().openArgument(path, {});
    user.settle();
}

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void savingAsksIfTheFileHasChanged() {
        WindowDriver user;
        const QString path = user.write("a.ballast", writeScene({}));
        user.drop(path);
        user.type("lambda", "11");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.type("lambda", "12");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(user, "a.ballast"), writeScene(user.scene()));

        const std::string others = writeScene({{.seed = 77}});
        user.write("a.ballast", others);
        user.type("lambda", "13");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.answer(QMessageBox::Cancel);
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.answer(QMessageBox::Save);
        user.answerFileDialog(user.path("b.ballast"));
        QCOMPARE(contentOf(user, "a.ballast"), others);
        QCOMPARE(contentOf(user, "b.ballast"), writeScene(user.scene()));

        user.write("b.ballast", others);
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.answer(QMessageBox::Apply);
        QCOMPARE(contentOf(user, "b.ballast"), writeScene(user.scene()));
    }

    void anExportOutlivesItsDialogAndTheNextExport() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.choose("Format", "Animated GIF");
        beginExport(user, "a.gif");
        beginExport(user, "b.gif");
        user.find<ExportDialog>().reject();
        QVERIFY(user.state().files.isBusy());
        user.settle();
        QCOMPARE(QImageReader(user.path("a.gif")).imageCount(), 40);
        QCOMPARE(contentOf(user, "b.gif"), contentOf(user, "a.gif"));
        VERIFY_SAYS(user.banner(), "Wrote ");
    }

    void theWindowClosesOnceItsFilesAreWritten() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        beginExport(user, "a.pdf");
        user.find<ExportDialog>().accept();
        QVERIFY(!user.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isVisible(), 60'000);
        QVERIFY(contentOf(user, "a.pdf").starts_with("%PDF"));
    }

    void textInAnOpenStepDialogIsRecovered() {
        WindowDriver user;
        user.press(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(&user.find<QPlainTextEdit>("Text"), "Half a thought");
        QVERIFY(isKeptSafe("Half a thought"));
        crashAndRecover(user);
        QCOMPARE(user.scene().lesson.steps.at(0).text, "Half a thought");
    }

    void aStepThatIsGivenUpLeavesNoCopy() {
        WindowDriver user;
        user.press(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(&user.find<QPlainTextEdit>("Text"), "Never mind");
        QVERIFY(isKeptSafe("Never mind"));
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Escape);
        user.restart();
        QCOMPARE(Recovery::findOrphan(), "");
    }

    void wordsInABoxAreRecovered() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.showTab("Text");
        QTest::keyClicks(&user.find<QLineEdit>("Footnote text"), "Still typing");
        QVERIFY(isKeptSafe("Still typing"));
        crashAndRecover(user);
        QCOMPARE(user.scene().figure.footnote, "Still typing");
    }

    void recoveryFilesAreTheirOwnersAlone() {
        WindowDriver user;
        openPeople(user, Permissions::all);
        user.state().document.edit([](Scene& scene) { scene.seed = 424'242; });
        QVERIFY(isKeptSafe("424242"));
        QCOMPARE(recoveryFiles().size(), 5);
        QVERIFY(std::ranges::all_of(recoveryFiles(), isPrivate));
    }

    void aTableIsEmbeddedInOneExportAndStaysPrivate() {
        WindowDriver user;
        openPeople(user, Permissions::owner_all);
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.click("Embed my table");
        beginExport(user, "with.pdf");
        user.settle();
        VERIFY_SAYS(user.banner(), "with the columns weight, pulse, outcome");
        user.finishExport("PDF", user.path("without.pdf"));
        QVERIFY(openData(user.path("with.pdf").toStdString()).isWhole);
        VERIFY_SAYS(refusal([&] { openData(user.path("without.pdf").toStdString()); }),
                    "not its data");

        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        user.click("write-rows");
        user.answerFileDialog(user.path("rows.csv"));
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.click("keep-step");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.answerFileDialog(user.path("lesson.ballast"));
        user.pick("Lessons", "Export a handout");
        user.answerFileDialog(user.path("handout.pdf"));
        user.window().files().saveForStudents();
        user.settle();
        user.answerFileDialog(user.path("students.ballast"));
        VERIFY_SAYS(user.banner(), "It holds 240 rows of people.csv, with the columns weight");
        for (const QString name : {"with.pdf", "without.pdf", "rows.csv", "lesson.ballast",
                                   "handout.pdf", "students.ballast"}) {
            QVERIFY2(isPrivate(user.path(name)), qPrintable(name));
            QCOMPARE(contentOf(user, name).find("example.org") != std::string::npos,
                     name == "rows.csv" || name == "lesson.ballast");
        }
    }
};

const Suite<LostWorkTest> suite("lost_work");

} // namespace ballast::test::lost_work_test

#include "lost_work_test.moc"
