#include "tests/app/program.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ballast::test::commands_test {

class CommandsTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void methodsListsEveryMethod() {
        QStringList ids;
        for (const auto& method : ballast("methods --json").json()["methods"].toArray()) {
            ids << method.toObject()["id"].toString();
        }
        QCOMPARE(ids.join(' '),
                 "none ros smote borderline-smote adasyn mwmote otos-alpha "
                 "otos-beta otos learned-smote class-weight undersample tomek smote-nc smote-n "
                 "svm-smote kmeans-smote safe-level-smote prowsyn smoothed-bootstrap "
                 "geometric-smote gaussian-smote polynom-fit racog cgan enn repeated-enn all-knn "
                 "neighbourhood-cleaning nearmiss cnn one-sided-selection instance-hardness");
        VERIFY_SAYS(ballast("methods otos").out.toStdString(), "lambda=auto");
    }

    void qtsRemarkOnTheLocaleIsNotShown() {
        const Outcome outcome = shell(
            "unset QT_LOGGING_RULES QT_FATAL_WARNINGS; LC_ALL=C \"$BALLAST_PROGRAM\" methods");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.err, "");
    }

    void inspectGivesItsFields() {
        const QJsonObject json = ballast("inspect $CASES/missing-cell.csv --json").json();
        QCOMPARE(json["rows"], 28);
        QCOMPARE(json["rows_used"], 28);
        QCOMPARE(
            ballast("inspect $CASES/missing-cell.csv --missing drop --json").json()["rows_used"],
            27);
        QCOMPARE(json["features"], QJsonArray({"x1", "x2"}));
        QCOMPARE(json["label"], "label");
        QCOMPARE(json["label_position"], 3);
        QCOMPARE(json["classes"], QJsonObject({{"0", 20}, {"1", 8}}));
        QCOMPARE(json["minority"], QJsonArray({"1"}));
        QVERIFY(json["notes"][1].toString().contains("line 4"));
        QCOMPARE(QJsonValue(ballast("inspect $CASES/text-column.csv --categories ignore --json")
                                .json())["ignored"][0]["column"],
                 "x2");
    }

    void resampleWritesDataAndReport() {
        const Outcome outcome =
            ballast("resample toy:paper --method otos:epsilon=600 -o a.csv --report a.json");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out + outcome.err.c_str(), "");
        QVERIFY(file("a.csv").startsWith("x1,x2,label,synthetic\n"));
        QCOMPARE(file("a.csv").count(",0\n"), 243);
        QCOMPARE(file("a.csv").count(",1,1\n"), 159);
        const QJsonValue report = QJsonDocument::fromJson(file("a.json")).object();
        QCOMPARE(report["method"], "otos");
        QCOMPARE(report["parameters"]["epsilon"], 600);
        QVERIFY(report["parameters"]["lambda"].toDouble() > 1000);
        QVERIFY(report["requested"] == 159 && report["made"] == 159 &&
                report["notes"] == QJsonArray());
        QVERIFY(report["seconds"]["oversample"].toDouble() > 0 &&
                report["seconds"]["classify"].toDouble() > 0);
        QVERIFY(report["guide"]["w"][0].toDouble() > 0);
        QCOMPARE(report["guide"], report["model"]["before"]);
        QVERIFY(report["model"]["after"]["b"].isDouble());
        const QJsonValue transport = report["transport"];
        QVERIFY(transport["prior"].toArray().size() == 159 &&
                transport["mass"].toArray().size() == 42);
        QVERIFY(transport["converged"].toBool() && transport["iterations"].toInt() > 0 &&
                transport["objective"].isDouble());
        QVERIFY(transport["marginal_error"].toDouble(1) <= 1e-9);
        QCOMPARE(ballast("resample toy:paper --set epsilon=600 -o -").out, file("a.csv"));
    }

    void aChainWithItsOwnClassifierWorksInEveryCommand() {
        const QString recipe = " toy:clouds --method smote+tomek:classifier=logistic ";
        QCOMPARE(ballast("resample" + recipe + "-o a.csv --report a.json").code, 0);
        const QJsonValue report = QJsonDocument::fromJson(file("a.json")).object();
        const QJsonValue cleaning = report["steps"][1];
        QVERIFY(report["method"] == "smote+tomek" && report["classifier"]["id"] == "logistic");
        QVERIFY(report["made"] == 200 && cleaning["removed_synthetic"].toInt() > 0);
        QCOMPARE(report["removed"].toArray().size(), cleaning["removed_real"].toInt());
        QCOMPARE(file("a.csv").count(",1,1\n"), 200 - cleaning["removed_synthetic"].toInt());
        QVERIFY(report["guide"].isNull() && report["model"]["after"]["b"].isDouble());

        VERIFY_SAYS(ballast("resample toy:clouds --method tomek:remove=both -o -").err,
                    "real minority row");

        QCOMPARE(ballast("scene" + recipe + "--method smote -o a.ballast").code, 0);
        QCOMPARE(ballast("resample a.ballast --method smote+tomek -o -").out, file("a.csv"));
        const QByteArray caption = ballast("render a.ballast -o a.svg --caption").out;
        VERIFY_SAYS(caption.toStdString(), "Then Tomek links removes");
        VERIFY_SAYS(caption.toStdString(), "The classifier is logistic regression (C = 1). (b)");
        const QJsonValue results =
            ballast("evaluate a.ballast --repeats 1 --json").json()["results"];
        QCOMPARE(results[0]["label"], "SMOTE + Tomek links, Logistic");
        QVERIFY(results[0]["classifier"] == "logistic" && results[1]["classifier"] == "svm");
        QCOMPARE(ballast("sweep" + recipe + "--across remove --up classifier.c=1,10 -o s.csv").code,
                 0);
        QCOMPARE(file("s.csv").count('\n'), 1 + 3 * 2);
    }

    void resampleTrainsNoClassifierWithoutAReport() {
        // Unscaled, this SVM stops short and says so.
        const QString command = "resample toy:breast-cancer --scale none --method smote "
                                "--classifier svm:loss=hinge -o a.csv";
        QVERIFY(ballast(command).err.find("SVM") == std::string::npos);
        VERIFY_SAYS(ballast(command + " --report a.json").err, "SVM stopped short");
    }

    void shortfallsExitWith3AndStillWrite() {
        for (const QString arguments :
             {"$CASES/one-minority.csv --method smote", "$CASES/all-noise.csv --method mwmote",
              "toy:paper --set solver=paper"}) {
            const Outcome outcome = ballast("resample -o - " + arguments);
            QCOMPARE(outcome.code, 3);
            QVERIFY(outcome.out.startsWith("x1,x2"));
        }
        QCOMPARE(ballast("render toy:paper --set solver=paper -o a.png").code, 3);
        QCOMPARE(ballast("resample toy:paper:minority=50,majority=50 -o -").code, 0);
    }

    void badInputExitsWith2AndWritesNothing_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("resample nowhere.csv -o a.csv") << "nowhere.csv: cannot open the file";
        QTest::newRow("resample . -o a.csv") << "a folder";
        QTest::newRow("resample toy:nope -o a.csv") << "unknown toy 'nope'";
        QTest::newRow("resample toy:paper") << "--output is required";
        QTest::newRow("resample toy:paper -o a.csv --bogus") << "--bogus";
        QTest::newRow("resample toy:paper -o a.csv --method smoat") << "unknown method 'smoat'";
        QTest::newRow("resample toy:paper -o a.csv --method smote:lambda=1")
            << "smote has no parameter 'lambda'";
        QTest::newRow("resample toy:paper -o a.csv --method ros --method smote") << "one method";
        QTest::newRow("resample toy:paper -o a.csv --set epsilon=0")
            << "epsilon must be a number above 0";
        QTest::newRow("resample toy:paper -o a.csv --set epsilon=nan") << "not 'nan'";
        QTest::newRow("resample toy:paper -o a.csv --set k=2.5") << "k must be a whole number";
        QTest::newRow("resample toy:paper -o a.csv --set lamda=1")
            << "no method has a parameter 'lamda'";
        QTest::newRow("resample toy:paper -o a.csv --ratio -1") << "ratio must be";
        QTest::newRow("resample toy:paper -o a.csv --seed x") << "seed must be";
        QTest::newRow("resample toy:paper -o a.csv --minority=0,1") << "no majority";
        QTest::newRow("resample toy:paper -o a.csv --report a.csv") << "a file each";
        QTest::newRow("render toy:paper -o a.bmp") << "unknown figure format 'bmp'";
        QTest::newRow("render toy:paper -o a.pdf --width wide") << "width must be";
        QTest::newRow("scene toy:paper -o a.csv") << ".ballast";
        // Windows always has one.
        if (!programIsForWindows()) {
            QTest::newRow("toy:paper") << "no display";
        }
    }

    void badInputExitsWith2AndWritesNothing() {
        QFETCH(const QString, message);
        const Outcome outcome = ballast(QTest::currentDataTag());
        VERIFY_SAYS(outcome.err, message.toStdString());
        QCOMPARE(outcome.code, 2);
        QCOMPARE(files(), QStringList());
    }

    void theInputIsNeverOverwritten() {
        shell("cp $CASES/integers.csv a.csv; ln -s a.csv b.csv");
        QCOMPARE(ballast("resample a.csv -o b.csv").code, 2);
        QCOMPARE(file("a.csv").toStdString(), readFile(fixture("cases/integers.csv")));
    }

    void aFailedWriteLeavesTheOldFileWhole() {
        if (programIsForWindows()) {
            QSKIP("Windows has neither ulimit nor /dev/full");
        }
        for (const QString command : {"resample toy:paper -o a.csv", "render toy:paper -o a.pdf",
                                      "scene $CASES/two-clouds.csv -o a.ballast"}) {
            const QString name = command.section(' ', -1);
            const Outcome outcome =
                shell(QString("rm -f *; echo old > %1; ulimit -f 1; \"$BALLAST_PROGRAM\" %2")
                          .arg(name, command));
            QCOMPARE(outcome.code, 1);
            VERIFY_SAYS(outcome.err, "cannot write " + name.toStdString() + ": File too large");
            QCOMPARE(file(name), "old\n");
            QCOMPARE(files(), QStringList(name));
        }
        VERIFY_SAYS(ballast("resample toy:paper -o /dev/full").err, "No space left on device");
        QCOMPARE(ballast("resample toy:paper -o b.csv --report no/b.json").code, 1);
        QVERIFY(!files().contains("b.csv"));
    }

    void aSceneOutlivesItsSourceAndTakesFlags() {
        shell("cp $CASES/three-classes.csv in.csv");
        const QString options = " --method smote:k=2 --seed 5 --minority 2 --scale minmax";
        const QByteArray direct = ballast("resample in.csv -o -" + options).out;
        const QByteArray changed = ballast("resample in.csv -o -" + options + " --seed 6").out;
        QCOMPARE(ballast("scene in.csv -o s.ballast" + options).code, 0);
        shell("rm in.csv");
        QVERIFY(direct != changed);
        QCOMPARE(ballast("resample s.ballast -o -").out, direct);
        QCOMPARE(ballast("resample s.ballast --method smote --seed 6 -o -").out, changed);
        QCOMPARE(ballast("inspect s.ballast --json").json().value("minority"), QJsonArray({"2"}));
        QCOMPARE(ballast("render s.ballast -o s.svg").code, 0);
    }

    void everyCaseRendersWithEveryMethod() {
        for (const QString& name : QDir(fixture("cases").c_str()).entryList({"*.csv"})) {
            const Outcome outcome = ballast(
                "render $CASES/" + name +
                " --scale none --show counts -o a.svg --method none --method ros --method smote "
                "--method borderline-smote --method adasyn --method mwmote --method "
                "otos-alpha --method otos-beta --method otos");
            QVERIFY2(outcome.code == 0 || outcome.code == 3, outcome.err.c_str());
            QVERIFY2(!QString(file("a.svg")).contains(QRegularExpression("nan|inf")),
                     qPrintable(name));
            QVERIFY(name != "duplicates.csv" || file("a.svg").contains(">×7<"));
        }
    }

    void namesFromAFileStayTextInSvg() {
        shell(R"(printf '<script>&,b\001,y\n1,2,<i>\n2,1,<i>\n3,4,n\n4,4,n\n5,6,n\n' > a.csv)");
        QCOMPARE(ballast("render a.csv -o a.svg").code, 0);
        QXmlStreamReader xml(file("a.svg"));
        QString text;
        while (!xml.atEnd()) {
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : "";
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(text.contains("<script>&") && text.contains("Minority (<i>)"));
    }
};

const Suite<CommandsTest> suite("commands");

} // namespace ballast::test::commands_test

#include "commands_test.moc"
