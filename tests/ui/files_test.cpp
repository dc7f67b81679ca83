#include "core/io/files.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QClipboard>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>

namespace ballast::test::files_test {

namespace {

const std::string table =
    "id,a,b,c,colour,y\n1,1,2,3,red,p\n2,2,1,4,red,p\n3,5,6,1,blue,q\n4,6,5,0,red,q\n"
    "5,7,7,1,blue,q\n6,8,,2,blue,r\n7,9,8,1,blue,r\n8,7,9,3,red,r\n9,8,8,8,red,r\n";

std::string previewNotes(WindowDriver& user) {
    return user.find<QPlainTextEdit>("Notes").toPlainText().toStdString();
}

void paintSomething(WindowDriver& user) {
    user.press(Qt::Key_2);
    user.stroke({{0, 2.5}, {1, 2.5}});
}

QStringList recoveryCopies(const WindowDriver& user) {
    QStringList copies;
    for (QDirIterator found(user.path("data"), {"*.ballast"}, QDir::Files,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        copies << found.next();
    }
    return copies;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void thePreviewChangesHowAFileIsRead() {
        WindowDriver user;
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.answerFileDialog(user.write("t.csv", table));
        VERIFY_SAYS(previewNotes(user),
                    "9 of 9 rows, 2 minority against 7 majority, with 5 features");
        user.choose("Missing cells", "Drop");
        user.choose("Text columns", "Leave");
        VERIFY_SAYS(previewNotes(user),
                    "8 of 9 rows, 2 minority against 6 majority, with 3 features");
        VERIFY_SAYS(previewNotes(user), "column 'id' is left out");
        user.tick("Minority classes", "q");
        user.tick("Minority classes", "p");
        user.tick("Features", "c");
        user.choose("Missing cells", "Fill");
        user.choose("Text columns", "Use");
        VERIFY_SAYS(previewNotes(user),
                    "9 of 9 rows, 3 minority against 6 majority, with 4 features");
        user.press(Qt::Key_Return);
        VERIFY_SAYS(user.status(), "3 + 3 = 6 vs 6");
        QCOMPARE(SceneFiles::recentFiles(), QStringList(user.path("t.csv")));

        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QFile::remove(user.path("t.csv"));
        user.click("write-rows");
        user.answerFileDialog(user.path("t.csv"));
        VERIFY_SAYS(user.find<QPlainTextEdit>("Warnings").toPlainText().toStdString(),
                    "is the data that is open");
        user.press(Qt::Key_Escape);
        user.click("preview");
        user.choose("Label column", "colour");
        user.press(Qt::Key_Return);
        VERIFY_SAYS(user.status(), "4 + 1 = 5 vs 5");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SAYS(user.status(), "3 + 3 = 6 vs 6");
    }

    void opensByDropPasteAndArgument() {
        WindowDriver user;
        user.drop(user.write("sparse", "1 1:1\n1 2:1\n0 1:5\n0 1:6\n0 2:7\n"));
        user.press(Qt::Key_Return);
        VERIFY_SAYS(user.status(), "2 + 1 = 3 vs 3");
        QApplication::clipboard()->setText("a\tb\ty\r\n1,5\t2\tx\r\n3\t4\tz\r\n5\t6\tz\r\n");
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        VERIFY_SAYS(user.status(), "1 + 1 = 2 vs 2");
        user.window().files().openArgument(user.write("t.csv", table).toStdString(),
                                           {{"minority", "q"}});
        user.settle();
        VERIFY_SAYS(user.status(), "3 + 3 = 6 vs 6");
    }

    void badFilesLeaveTheSceneAsItWas() {
        WindowDriver user;
        paintSomething(user);
        const Scene before = user.scene();
        user.drop(user.path("gone.csv"));
        VERIFY_SAYS(user.banner(), "gone.csv: cannot open the file");
        user.drop(user.write("new.ballast", "{\"ballast\": 99}"));
        VERIFY_SAYS(user.banner(), "newer Ballast");
        user.drop(user.write("one.csv", "a,label\n1,x\n2,x\n"));
        VERIFY_SAYS(previewNotes(user), "only one class");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Escape);
        QVERIFY(user.scene() == before);
    }

    void anAmbiguousFileIsMendedInThePreview() {
        WindowDriver user;
        user.drop(user.write("t.csv", "a;y\n1,234;1\n2,345;0\n3,456;0"));
        VERIFY_SAYS(user.banner(), "could be 1234 or 1.234");
        user.click("Choose how to read it…");
        user.choose("Decimal mark", "Comma");
        user.press(Qt::Key_Return);
        QCOMPARE(std::get<SharedTable>(user.scene().data.source)->columns[0].cells[0], "1.234");
    }

    void aLongOpenShowsProgressAndCanBeCancelled() {
        WindowDriver user;
        // A pipe that nobody writes to holds the reader for as long as the test likes.
        QCOMPARE(QProcess::execute("mkfifo", {user.path("slow")}), 0);
        user.window().files().open(user.path("slow"));
        QTRY_VERIFY(user.has("Cancel"));
        VERIFY_SAYS(user.banner(), "Opening slow");
        user.click("Cancel");
        user.write("slow", table);
        QTest::qWait(100);
        QVERIFY(user.scene() == Scene() && !user.has("Features") && user.banner().empty());
    }

    void namesFromAFileAreNeverMarkup() {
        WindowDriver user;
        user.drop(user.write("<b>.csv", "a,<h1>x,y\n1,<img src=x>,1\n2,u,0\n3,v,0"));
        user.press(Qt::Key_Return);
        int shown = 0;
        for (const QLabel* const label : user.window().findChildren<QLabel*>()) {
            if (label->text().contains(QRegularExpression("<b>|<h1>|<img"))) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++shown;
            }
        }
        QVERIFY(shown >= 2);
        QCOMPARE(plainTip("<b>"), "<qt>&lt;b&gt;</qt>");
    }

    void aSavedSceneGivesTheSamePictureAndTheSameCsv() {
        WindowDriver user;
        paintSomething(user);
        user.type("lambda", "12345");
        user.click("layer-ghost");
        // Typed, but not yet entered.
        user.find<QLineEdit>("shift").setFocus();
        QTest::keyClicks(&user.find<QLineEdit>("shift"), ".5");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.answerFileDialog(user.path("mine"));
        QVERIFY(!user.window().isWindowModified() &&
                settingsOf(user.scene().panels[0]).contains("shift"));
        const QImage picture = user.picture();
        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        user.click("write-rows");
        user.answerFileDialog(user.path("window.csv"));
        QCOMPARE(QProcess::execute(
                     qEnvironmentVariable("BALLAST_PROGRAM"),
                     {"resample", user.path("mine.ballast"), "-o", user.path("command.csv")}),
                 0);
        QCOMPARE(readFile(user.path("window.csv").toStdString()),
                 readFile(user.path("command.csv").toStdString()));

        user.restart();
        user.window().resize(1280, 720);
        user.drop(user.path("mine.ballast"));
        QCOMPARE(user.picture(), picture);
    }

    void anotherProgramsRowsDroppedOnThePlotGetAPanel() {
        WindowDriver user;
        user.drop(user.write("mine.csv", "x1,x2\n1.5,2\n2,2.5\n"));
        QCOMPARE(user.plot().figure().panels.size(), 2U);
        QCOMPARE(user.plot().figure().panels[1].title, "mine");
        QCOMPARE(user.state().live.result(1)->resampling.points(1, 1), 2.5);
        QVERIFY(user.state().assessments.of(1)->unseen);
        user.showTab("Features");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.scene().data.givenTables.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.plot().figure().panels[1].title, "mine");
        user.click("toy-moons");
        QVERIFY(user.scene().panels == Scene().panels);

        user.drop(user.write("other.csv", "x1,x2,label\n1,2,0\n2,3,0\n3,1,1\n"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.state().live.workspace()->table->rows(), 3);
    }

    void asksBeforeDiscarding() {
        WindowDriver user;
        paintSomething(user);
        const Scene painted = user.scene();
        user.click("toy-moons");
        user.answer(QMessageBox::Cancel);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        user.answer(QMessageBox::Cancel);
        QVERIFY(user.scene() == painted && user.window().isVisible());

        user.window().files().saveTo(user.path("no/such.ballast"));
        user.settle();
        VERIFY_SAYS(user.banner(), "its folder does not exist");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        user.answer(QMessageBox::Save);
        user.answerFileDialog(user.path("kept.ballast"));
        QTRY_VERIFY(!user.window().isVisible());
        QVERIFY(openData(user.path("kept.ballast").toStdString()).scene.data.edits ==
                painted.data.edits);
    }

    void otherDataIsNeverSavedOverAScene() {
        WindowDriver user;
        user.window().files().saveTo(user.path("first.ballast"));
        user.settle();
        user.click("toy-moons");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.has("fileNameEdit"));
    }

    void recoversUnsavedWorkAfterACrash() {
        WindowDriver user;
        paintSomething(user);
        const Points synthetic = user.points("Synthetic");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(user).size(), 1, 60'000);
        QCOMPARE(Recovery::findOrphan(), "");
        user.restart();
        user.window().files().offerRecovery();
        user.click("Recover");
        QVERIFY(user.points("Synthetic") == synthetic && user.window().isWindowModified());
        QCOMPARE(recoveryCopies(user).size(), 1);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        user.answer(QMessageBox::Discard);
        QTRY_COMPARE(recoveryCopies(user).size(), 0);
    }

    void remembersTheLayout() {
        WindowDriver user;
        user.press(Qt::Key_F7);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        user.restart();
        QVERIFY(!user.has("lambda") && user.has("Explore"));
    }
};

const Suite<FilesTest> suite("files");

} // namespace ballast::test::files_test

#include "files_test.moc"
