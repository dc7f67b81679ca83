// A file is what its name says, under any name, and says what is wrong with it.
#include "tests/app/program.h"
#include "tests/suite.h"

#include <QStandardPaths>

namespace ballast::test::true_files_test {

class TrueFilesTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() {
        useNewFolder();
        shell("cp $CASES/two-clouds.csv t.csv");
        ballast("resample t.csv --method smote -o rows.csv");
    }

    void anOpenStreamIsWrittenThrough() {
        shell("ln -s /dev/stdout link");
        for (const QString name : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link"}) {
            shell("echo before > log; \"$BALLAST_PROGRAM\" resample t.csv --method smote -o " +
                  name + " >> log");
            QCOMPARE(file("log"), "before\n" + file("rows.csv"));
        }
        shell("{ echo before; \"$BALLAST_PROGRAM\" resample t.csv --method smote -o /dev/stdout; "
              "echo after; } > log");
        QCOMPARE(file("log"), "before\n" + file("rows.csv") + "after\n");
    }

    void aTarIsATar() {
        for (const QString name : {"x.tar", "x.tar.gz", "x.tgz"}) {
            ballast("resample t.csv --method smote -o " + name);
            QCOMPARE(shell("tar -xOf " + name + " x.csv").out, file("rows.csv"));
            QCOMPARE(ballast("inspect --json " + name).json()["rows"], 402);
        }
        VERIFY_SAYS(ballast("resample t.csv -o x.csv.zst").err, "compresses as .gz");
    }

    void namesInAnArchiveDoNotDependOnTheLocale() {
        const QString inC = "unset QT_FATAL_WARNINGS; LC_ALL=C \"$BALLAST_PROGRAM\" ";
        QCOMPARE(shell(inC + "inspect $CASES/../formats/mac-accent.zip --member données.csv").code,
                 0);
        shell(inC + "resample t.csv -o é.csv.zip; mv é.csv.zip c.zip");
        ballast("resample t.csv -o é.csv.zip");
        QCOMPARE(file("c.zip"), file("é.csv.zip"));
        shell("cp t.csv é.csv; tar --format=pax -cf two.tar é.csv t.csv");
        QCOMPARE(shell(inC + "inspect two.tar --member é.csv").code, 0);
    }

    void anyNameIsAName() {
        for (const QString name : {":a", R"($(printf 'd\351j\340'))"}) {
            const Outcome outcome = shell(
                QString(
                    "b=$BALLAST_PROGRAM; n=%1; mkdir $n && cp t.csv $n.csv && echo old > $n/$n.csv "
                    "&& "
                    "$b resample $n.csv --method smote -o $n/$n.csv && cmp $n/$n.csv rows.csv && "
                    "$b scene $n.csv -o $n.ballast && $b render $n.ballast -o $n.svg && "
                    "$b evaluate $n.csv --method none --repeats 1 --format csv > s.csv && "
                    "iconv -f UTF-8 s.csv > /dev/null && ls $n | wc -l; rm -r $n $n.*")
                    .arg(name));
            QCOMPARE(outcome.out, "1\n");
        }
    }

    void aGifGivesItsSceneBack() {
        ballast("render toy:moons:minority=9 --method smote:k=2 --frames 2 -o a.gif");
        QCOMPARE(ballast("render a.gif -o b.gif").code, 0);
        QCOMPARE(file("b.gif"), file("a.gif"));
        ballast("render t.csv --frames 2 -o c.gif");
        VERIFY_SAYS(ballast("inspect c.gif").err, "not its data");
    }

    void anMp4IsH264OrNothing() {
        const QString real = QStandardPaths::findExecutable("ffmpeg");
        if (real.isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        ballast("render toy:paper --frames 2 -o a.mp4");
        QVERIFY(file("a.mp4").contains("avc1"));
        // This stands in for an ffmpeg that was built without that encoder.
        shell(R"(mkdir bin; printf '#!/bin/bash\nexec %s "${@/libx264/libx264-absent}"\n' )" +
              real + " > bin/ffmpeg; chmod +x bin/ffmpeg");
        const Outcome outcome =
            shell("PATH=$PWD/bin:$PATH \"$BALLAST_PROGRAM\" render toy:paper --frames 2 -o b.mp4");
        VERIFY_SAYS(outcome.err, "Unknown encoder");
        QVERIFY(!files().contains("b.mp4"));
    }

    void anAnimationPastTheLimitIsRefused() {
        for (const QString what : {"transport", "lambda"}) {
            const Outcome outcome =
                ballast("render toy:paper --frames 500 --dpi 2400 -o a.gif --animate " + what);
            QCOMPARE(outcome.code, 2);
            VERIFY_SAYS(outcome.err, "more than the limit of 2000 million pixels");
        }
    }

    void aLatexTableHasOnlyLettersThatPdflatexHas() {
        const Outcome outcome =
            ballast("evaluate t.csv --method smote --repeats 1 --title 'Dvořák 重量' -o a.tex");
        VERIFY_SAYS(
            outcome.err,
            "warning: pdflatex cannot set these letters, so they become question marks: 重量\n");
        QVERIFY(file("a.tex").contains("Dvořák ?? &"));
    }

    void noCaptionOrFootnoteHidesAWarning() {
        shell("cat t.csv t.csv t.csv > thrice.csv");
        const QString evaluate = "evaluate thrice.csv --groups none --method smote --grid k=1,2 "
                                 "--repeats 1 --tune best ";
        ballast(evaluate + "--table-caption Mine -o a.tex --footnote Mine --curves a.svg");
        ballast(evaluate + "--footnotes off --curves b.svg");
        for (const QByteArray& line : file("a.tex").split('\n')) {
            if (line.startsWith("\\caption")) {
                VERIFY_SAYS(line.toStdString(), "SCORES MAY BE INFLATED");
                VERIFY_SAYS(line.toStdString(), "optimistic");
            }
        }
        QVERIFY(file("a.tex").contains("\n\\caption{Mine"));
        QVERIFY(file("a.svg").contains("SCORES MAY BE INFLATED"));
        QVERIFY(file("b.svg").contains("optimistic"));
    }
};

const Suite<TrueFilesTest> suite("true_files");

} // namespace ballast::test::true_files_test

#include "true_files_test.moc"
