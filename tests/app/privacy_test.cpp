// Every kind of file that the commands write, from a table with a marked value in its unused
// columns.
#include "core/io/unpacking.h"
#include "core/scene/files/embedded_scene.h"
#include "core/scene/files/scene_file.h"
#include "tests/app/program.h"
#include "tests/suite.h"

namespace ballast::test::privacy_test {

namespace {

const QStringList harmlessCommands{
    "resample t.csv --method ros -o - --report r.json --paragraph r.txt | grep ',1$' > made.csv",
    "inspect t.csv --json > inspected.json",
    "evaluate t.csv --method smote --repeats 1 -o s.csv -o s.md -o s.tex -o s.json -o s.txt",
    "evaluate t.csv --method smote --repeats 1 --paragraph p.txt --predictions p.csv",
    "evaluate t.csv --method smote --repeats 1 --curves curves.svg",
    "sweep t.csv --method smote --across k=1,2 --up ratio=0.5,1 --folds 2 -o m.csv -o m.svg",
    "sweep t.csv --method smote --across k=1,2 --folds 2 -o n.csv --paragraph n.txt",
    "render t.csv -o a.pdf --save-style a.ballast-style --caption > caption.txt",
    "render t.csv -o a.png",
    "render t.csv -o a.tex",
    "render t.csv -o a.csv",
    "render t.csv --frames 2 -o a.gif",
    "render t.csv --frames 2 -o frame-##.png",
    "render t.csv --chart features -o features.svg",
    "render t.csv --embed-data yes -o embedded.svg",
    "render t.csv --test-data t.csv --embed-data yes -o tested.svg"};

/// With what a figure holds in base64.
QByteArray decoded(const QByteArray& bytes) {
    const qsizetype mark =
        std::max(bytes.indexOf("ballast-scene:"), bytes.indexOf("ballast-settings:"));
    const qsizetype start = bytes.indexOf(':', mark);
    if (bytes.startsWith("GIF") && bytes.contains("ballast-scene:")) {
        return QByteArray::fromStdString(writeScene(readEmbeddedScene(bytes.toStdString())));
    }
    return mark < 0
               ? bytes
               : bytes +
                     QByteArray::fromBase64(bytes.mid(start, bytes.indexOf('.', start) - start));
}

} // namespace

class PrivacyTest : public ProgramTest {
    Q_OBJECT

    QByteArray modeOf(const QString& name) const {
        return shell("stat -c %a '" + name + "'").out.trimmed();
    }

private slots:
    void init() {
        useNewFolder();
        shell("sed 's/Person/MARKED/; s/example/MARKED/; s/Asked/MARKED/' "
              "$CASES/../tables/people.csv > t.csv");
    }

    void onlyRealRowsAndScenesHoldAnUnusedColumn() {
        for (const QString& command : harmlessCommands) {
            QCOMPARE(ballast(command).code, 0);
        }
        QCOMPARE(files().size(), 29);
        ballast("scene t.csv -o a.ballast");
        ballast("resample t.csv -o rows.csv.gz");
        QStringList marked;
        for (const QString& name : files()) {
            if (decoded(QByteArray::fromStdString(unpacked(file(name).toStdString(), {})))
                    .contains("MARKED")) {
                marked << name;
            }
        }
        QCOMPARE(marked.join(' '), "a.ballast rows.csv.gz t.csv");
        QVERIFY(decoded(file("embedded.svg")).contains("78.6\""));
        QVERIFY(!decoded(file("features.svg")).contains("78.6\""));
    }

    void embeddingIsAskedForEachTimeAndSaysSo() {
        VERIFY_SAYS(ballast("render t.csv --embed-data yes --quiet -o a.svg").err,
                    "warning: whoever has the figure has 240 rows of t.csv, with the columns "
                    "weight, pulse, outcome");
        ballast("render a.svg --embed-data yes -o b.svg");
        QCOMPARE(file("b.svg"), file("a.svg"));
        ballast("render a.svg -o c.svg");
        VERIFY_SAYS(ballast("inspect c.svg").err, "not its data");
        QCOMPARE(ballast("scene t.csv --embed-data yes -o a.ballast").code, 2);
    }

    void anOlderScenesChoiceToEmbedIsDropped() {
        shell(
            R"(sed 's/"embed-data":"no"/"embed-data":"yes"/' $CASES/../scenes/format3-plain.ballast > old.ballast)");
        QVERIFY(file("old.ballast").contains(R"("embed-data":"yes")"));
        QCOMPARE(ballast("render old.ballast -o a.pdf").code, 0);
        VERIFY_SAYS(ballast("inspect a.pdf").err, "not its data");
    }

    void aFigureOfALessonHasNoSolution() {
        const QString lesson = "$CASES/../../../resources/lessons/1.1-accuracy.ballast";
        QCOMPARE(shell("grep -q 'meets both' " + lesson).code, 0);
        ballast("render " + lesson + " -o a.svg");
        QVERIFY(decoded(file("a.svg")).contains("panels"));
        QVERIFY(!decoded(file("a.svg")).contains("meets both"));
    }

    void nothingIsMoreReadableThanItsTable() {
        shell("chmod 600 t.csv; touch a.png; chmod 666 a.png");
        // The shell makes the files that output is sent to.
        for (const QString& command : harmlessCommands) {
            shell("umask 022; \"$BALLAST_PROGRAM\" " + command.section('>', 0, 0));
        }
        shell("umask 022; b=$BALLAST_PROGRAM; $b scene t.csv -o a.ballast; $b resample a.ballast "
              "-o rows.tar; "
              "$b resample - -o piped.csv < t.csv; $b render embedded.svg -o again.svg; "
              "$b evaluate toy:moons t.csv --method none --folds 2 --repeats 1 -o both.csv; "
              "$b evaluate $CASES/../tables/people.csv --test-data t.csv --method none -o "
              "tested.csv");
        QCOMPARE(files().size(), 32);
        for (const QString& name : files()) {
            QCOMPARE(name + ' ' + modeOf(name), name + (name.endsWith("style") ? " 644" : " 600"));
        }
        QVERIFY(shell("tar -tvf rows.tar").out.startsWith("-rw-------"));
    }

    void otherFilesKeepTheUsualPermissions() {
        shell("umask 022; b=$BALLAST_PROGRAM; chmod 644 t.csv; $b resample t.csv -o open.csv; "
              "touch own.csv; chmod 600 own.csv; $b resample t.csv -o own.csv; "
              "chmod 640 t.csv; $b resample t.csv -o group.csv; cat t.csv | $b resample - -o "
              "piped.csv");
        QCOMPARE(modeOf("open.csv"), "644");
        QCOMPARE(modeOf("own.csv"), "600");
        QCOMPARE(modeOf("group.csv"), "640");
        QCOMPARE(modeOf("piped.csv"), "644");
    }
};

const Suite<PrivacyTest> suite("privacy");

} // namespace ballast::test::privacy_test

#include "privacy_test.moc"
