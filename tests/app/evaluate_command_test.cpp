#include "tests/app/program.h"
#include "tests/suite.h"

#include <QDir>
#include <QJsonArray>

namespace ballast::test::evaluate_command_test {

class EvaluateCommandTest : public ProgramTest {
    Q_OBJECT

    /// The first line of progress is the sign to interrupt. Wine passes only SIGINT on, as Ctrl+C.
    Outcome interrupted(const QString& arguments) const {
        return shell(
            QString("mkfifo log; \"$BALLAST_PROGRAM\" %1 2>log & exec 3<log; grep -m 1 progress "
                    "<&3 >&2; kill -%2 $!; cat <&3 >&2; wait $!")
                .arg(arguments, programIsForWindows() ? "INT" : "TERM"));
    }

private slots:
    void init() { useNewFolder(); }

    void theBaselinesAreAddedUnlessMethodsAreNamed() {
        const QString start = "evaluate toy:clouds --folds 2 --repeats 1 --json ";
        const QJsonObject whole = ballast(start + "-o a.tex").json();
        QCOMPARE(whole["results"].toArray().size(), 8);
        QCOMPARE(whole["verdicts"][0]["answer"], "no");
        QCOMPARE(
            whole["verdicts"][0]["classifiers"][1]["probabilities"]["interval"].toArray().size(),
            2);
        QVERIFY(file("a.tex").contains("Does it help") && !file("a.tex").contains("−"));
        QCOMPARE(ballast(start + "--method smote").json()["results"].toArray().size(), 1);
        QCOMPARE(ballast(start + "--method smote --method none --verdict").json()["reference"],
                 "SMOTE, SVM");
    }

    void dataSetsAreNamedByTheirDataAndRanked() {
        const QString four = " \"$CASES/../tables/four-classes.csv\" --label class ";
        QCOMPARE(ballast("scene" + four + "-o a.ballast").code, 0);
        QCOMPARE(ballast("scene" + four + "--minority C -o b.ballast").code, 0);
        const Outcome run =
            ballast("evaluate ./a.ballast ./b.ballast \"$CASES/two-clouds.csv\" toy:moons "
                    "toy:paper --method none --method smote "
                    "--folds 2 --repeats 1 --curves r.svg --chart ranks -o a.json -o a.tex");
        QCOMPARE(run.code, 0);
        VERIFY_SAYS(run.out.toStdString(), "four-classes.csv (class = C)");
        VERIFY_SAYS(run.out.simplified().toStdString(), "Friedman's test finds no difference");
        QVERIFY(!file("a.tex").contains(".ballast") && !file("a.tex").contains("cases/"));
        const QJsonObject json = QJsonDocument::fromJson(file("a.json")).object();
        QCOMPARE(json["results"][0]["data"], "./a.ballast");
        QCOMPARE(json["friedman"]["gmean"]["df"], 1);
        QVERIFY(file("r.svg").contains("Mean rank by G-mean over 5 data sets"));
        const Outcome few = ballast("evaluate ./a.ballast ./b.ballast --method none --method smote "
                                    "--folds 2 --repeats 1 --curves r.svg --chart ranks");
        QVERIFY(few.code == 0 && !few.out.contains("Friedman"));
        QVERIFY(file("r.svg").contains("the ranks are not tested"));
        VERIFY_SAYS(ballast("evaluate toy:clouds --curves r.svg --chart ranks").err,
                    "two data sets");
    }

    void aCommandAsksWhichOfTwoColumnsIsTheLabel() {
        const QString data = " \"$CASES/../tables/rare-flag-in-the-middle.csv\" ";
        for (const QString command :
             {"evaluate", "resample -o a.csv", "render -o a.png", "sweep -o a.csv"}) {
            const Outcome run = ballast(command + data);
            QCOMPARE(run.code, 2);
            VERIFY_SAYS(run.err, "the label could be 'took_offer' or 'has_card'");
        }
        QCOMPARE(ballast("inspect" + data).code, 0);
        QCOMPARE(ballast("resample -o a.csv --label took_offer" + data).code, 0);
    }

    void theTestFileIsNeverWrittenOver() {
        QCOMPARE(shell("cp \"$CASES/../tables/split-test.csv\" test.csv").code, 0);
        const QString start = "evaluate \"$CASES/../tables/split-train.csv\" --test-data test.csv ";
        VERIFY_SAYS(ballast(start + "--predictions test.csv").err, "would be lost");
        VERIFY_SAYS(ballast(start + "--folds 3").err, "no --folds");
        QCOMPARE(ballast(start + "--method otos --predictions p.csv").code, 0);
        QCOMPARE(file("p.csv").count('\n'), 61);
    }

    void aFlatGuideIsToldWithItsRemedy() {
        VERIFY_SAYS(ballast("resample toy:rings --method otos:guide=hinge -o a.csv").err,
                    "(guide=squared-hinge)");
        VERIFY_SAYS(ballast("render toy:rings --method otos:guide=hinge --caption -o a.svg")
                        .out.toStdString(),
                    "in fact OTOS-α");
    }

    void thePredictionsGiveTheScores() {
        const Outcome run =
            ballast("evaluate toy:clouds --method smote:classifier=forest,classifier.threshold=0.3 "
                    "--method smote --folds 4 --repeats 2 --json --predictions p.csv -o a.csv");
        QCOMPARE(run.code, 0);
        const QStringList lines = QString(file("p.csv")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines[0], "data,label,repeat,fold,row,truth,verdict,score,probability");
        QCOMPARE(lines.size(), 1 + 2 * 2 * 280);
        QVERIFY(lines.back().endsWith(','));
        QSet<QString> seen;
        double squares = 0;
        int found = 0;
        for (const QString& line : lines.mid(1, 560)) {
            const QStringList cells = line.section('"', 2).split(',').mid(1);
            seen << cells[0] + ' ' + cells[2];
            QCOMPARE(cells[3] == "1", cells[2].toInt() < 40);
            QCOMPARE(cells[4] == "1", cells[6].toDouble() > 0.3);
            squares += std::pow(cells[6].toDouble() - cells[3].toDouble(), 2);
            found += cells[3].toInt() * cells[4].toInt();
        }
        QCOMPARE(seen.size(), 560);
        const QJsonValue results = run.json()["results"];
        VERIFY_NEAR(results[0]["scores"]["brier"]["mean"].toDouble(), squares / 560, 1e-12);
        QCOMPARE(results[0]["confusion"]["tp"], found);
        QVERIFY(results[1]["scores"]["brier"].isUndefined() &&
                results[1]["scores"]["ap"].isObject());
        QVERIFY(file("a.csv").contains("auc_p_corrected,classifier,ap,ap_sd"));
    }

    void eachChartIsAVectorFigureOfItsOwn() {
        const QString command = "evaluate toy:clouds --method none --method smote --repeats 1 ";
        const std::map<QString, QByteArray> words{{"roc", "AUC 0."},
                                                  {"pr", "Prevalence 0.143"},
                                                  {"calibration", "Brier 0."},
                                                  {"threshold", "Threshold"}};
        for (const auto& [chart, word] : words) {
            for (const QString ending : {"svg", "tex"}) {
                QCOMPARE(ballast(command + "--classifier logistic --chart " + chart +
                                 " --curves a." + ending)
                             .code,
                         0);
                const QByteArray content = file("a." + ending);
                QVERIFY2(content.contains(word) && !content.contains("<image"), qPrintable(chart));
                QCOMPARE(content.contains("AUC 0."), chart == "roc");
            }
        }
        VERIFY_SAYS(ballast(command + "--chart calibration --curves b.pdf").err,
                    "calibrate=sigmoid");
        VERIFY_SAYS(ballast(command + "--chart roc").err, "--curves");
        QCOMPARE(files(), QStringList({"a.svg", "a.tex"}));
    }

    void printsTheAgreedJson() {
        const Outcome run =
            ballast("evaluate toy:paper $CASES/two-clouds.csv --method none --method smote:k=3 "
                    "--folds 3 --repeats 2 --json");
        QCOMPARE(run.code, 0);
        const QJsonArray results = run.json()["results"].toArray();
        QCOMPARE(results.size(), 4);
        QCOMPARE(results[1]["data"], "toy:paper");
        QCOMPARE(results[1]["method"], "smote");
        QCOMPARE(results[1]["parameters"]["k"], 3);
        QCOMPARE(results[1]["confusion"]["tp"].toInt() + results[1]["confusion"]["fn"].toInt(),
                 2 * 42);
        for (const char* const score :
             {"sensitivity", "specificity", "precision", "f1", "gmean", "accuracy", "auc"}) {
            QVERIFY(results[1]["scores"][score]["mean"].toDouble() > 0.8);
            QVERIFY(results[1]["scores"][score]["sd"].isDouble());
        }
        QVERIFY(results[0]["scores"]["f1"]["p_corrected"].isDouble());
    }

    void writesEveryFormatWhateverTheJobs() {
        const QString command = "evaluate toy:clouds --method smote --method otos-alpha --split "
                                "0.7 --repeats 3 --tune best ";
        const Outcome run =
            ballast(command + "--jobs 1 -o a.csv -o a.md -o a.tex -o a.json --curves a.svg");
        QCOMPARE(run.code, 0);
        QCOMPARE(ballast(command + "--jobs 3").out, run.out);
        QVERIFY(run.out.contains("optimistic") && file("a.md").contains("| SMOTE | "));
        QVERIFY(file("a.tex").contains("\\toprule") &&
                file("a.json").contains("\"optimistic\": true"));
        QVERIFY(file("a.svg").contains("Precision") && !file("a.svg").contains("<image"));
        QCOMPARE(file("a.csv").count('\n'), 3);
    }

    void whatIsSetIsNotTuned() {
        const auto tried = [this](const QString& options) {
            return ballast("evaluate toy:paper:minority=10,majority=30 --folds 2 --repeats 1 "
                           "--tune best --grids published --json " +
                           options)
                .json()["results"][0]["tried"]
                .toInt();
        };
        QCOMPARE(tried("--method otos:lambda=100"), 7);
        QCOMPARE(tried("--method otos --set lambda=auto --grid epsilon=1,10 --grid shift=0,1,2"),
                 6);
        QCOMPARE(tried("--method none --metric iml --set metric.margin=10"), 5);
        QCOMPARE(tried("--method none --metric iml --tries 8"), 8);
    }

    void refusesBadRequestsBeforeAnyWork() {
        const std::map<QString, std::string> refusals{
            {"evaluate toy:paper --folds 1", "folds must be a whole number from 2"},
            {"evaluate toy:paper --folds 5 --split 0.5", "give one"},
            {"evaluate toy:paper --jobs 0 -o a.csv", "jobs must be"},
            {"evaluate toy:paper -o a.xlsx", "unknown table format"},
            {"evaluate toy:paper --against smote", "--against must name"},
            {"evaluate toy:paper --grid shift=0,1", "--grid needs --tune"},
            {"evaluate toy:paper --tune best --grid k=1,2", "none of the methods has"},
            {"evaluate toy:paper --metric cosine", "unknown metric"},
            {"evaluate toy:paper --classifier oracle", "unknown classifier"},
            {"evaluate toy:paper --method smote:metric.margin=3", "has no parameter"},
            {"evaluate $CASES/one-minority.csv -o a.csv", "a class has 1 point"},
            {"sweep toy:paper --across k -o a.png", "OTOS has no parameter 'k'"},
            {"sweep toy:paper --across lambda --up lambda -o a.png", "two different"},
            {"sweep toy:paper --up classifier.id -o a.png", "cannot be swept"},
            {"sweep toy:paper -o a.gif", "a still figure"},
            {"reproduce otos .", "lacks australian, breast-cancer"}};
        for (const auto& entry : refusals) {
            const Outcome run = ballast(entry.first);
            VERIFY_SAYS(run.err, entry.second);
            QCOMPARE(run.code, 2);
            QVERIFY(files().isEmpty());
        }
    }

    void tooFewPointsMadeIsExitThree() {
        const Outcome run =
            ballast("evaluate $CASES/separated.csv --method borderline-smote --repeats 1");
        QCOMPARE(run.code, 3);
        VERIFY_SAYS(run.err, "no points made");
    }

    void anInterruptKeepsTheFinishedPart() {
        const Outcome run = interrupted(
            "evaluate toy:paper --method otos-alpha --tune best --folds 40 --repeats 1000 --json");
        QCOMPARE(run.code, 1);
        VERIFY_SAYS(run.err, "progress: ");
        VERIFY_SAYS(run.err, "interrupted; the results cover");
        QCOMPARE(run.json()["finished"], false);
        QVERIFY(run.json()["results"][0]["scores"]["auc"]["mean"].toDouble() > 0.9);
    }

    void anInterruptWithNothingFinishedReplacesNoFile() {
        shell("echo kept > a.csv");
        const Outcome run = interrupted("sweep toy:clouds:minority=1000,majority=20000 --method "
                                        "smote --folds 1000 --cells 20 --jobs 1 -o a.csv");
        QCOMPARE(run.code, 1);
        VERIFY_SAYS(run.err, "before any cell was finished");
        QCOMPARE(file("a.csv"), "kept\n");
    }

    void sweepsAnyTwoParameters() {
        const Outcome run =
            ballast("sweep toy:clouds --method smote --classifier knn --across placement "
                    "--up classifier.k=1:5 --cells 3 --folds 2 -o a.csv -o a.svg -o a.tex");
        QCOMPARE(run.code, 0);
        const QList<QByteArray> lines = file("a.csv").split('\n');
        QCOMPARE(lines.size(), 1 + 6 + 1);
        QVERIFY(lines[0].startsWith("placement,classifier.k,sensitivity") &&
                lines[5].startsWith("box,3,0."));
        QVERIFY(file("a.svg").contains("G-mean over 2 held-out folds") &&
                !file("a.svg").contains("<image"));
        QCOMPARE(ballast("sweep a.svg --folds 2 -o b.csv").code, 0);
        QCOMPARE(file("b.csv"), file("a.csv"));
    }

    void theParagraphTellsWhatWasDoneAndItsCommandDoesItAgain() {
        shell("cp $CASES/../tables/people.csv \"it's.csv\"");
        for (const QString command : {"resample", "evaluate --folds 3 --repeats 1 --method otos"}) {
            QCOMPARE(ballast(command +
                             " \"it's.csv\" --set lambda=4x --seed 7 -o a.csv --paragraph a.txt")
                         .code,
                     0);
            const QByteArray text = file("a.txt");
            for (const char* const part :
                 {"240 rows labelled by 'outcome'", "'email' (", BALLAST_VERSION,
                  "OTOS [1] (λ = ", "4x", "[1] Yan, Tan", "seed 7"}) {
                VERIFY_SAYS(text.toStdString(), part);
            }
            shell("ballast() { \"$BALLAST_PROGRAM\" \"$@\"; }; line=$(tail -1 a.txt); rm a.txt; "
                  "eval \"$line\"");
            QCOMPARE(file("a.txt"), text);
        }
        VERIFY_SAYS(file("a.txt").toStdString(), "1 × 3-fold");
        QVERIFY(!file("a.txt").contains("a rule of its own"));
        ballast("resample toy:islands -o a.csv --paragraph a.txt");
        VERIFY_SAYS(file("a.txt").toStdString(), "It chose λ by a rule of its own");
        VERIFY_SAYS(ballast("resample toy:paper -o a.csv --paragraph a.csv").err,
                    "a file of its own");
    }

    void aSweepsParagraphHasItsGridAndNoOtherValueOfItsAxes() {
        QCOMPARE(ballast("sweep toy:moons --method smote --across k=1,3 --up ratio=0.5,1 --folds 2 "
                         "-o a.csv --paragraph a.txt")
                     .code,
                 0);
        const QByteArray text = file("a.txt");
        VERIFY_SAYS(text.toStdString(), "The sweep tried k = 1, 3, each with ratio = 0.5, 1.");
        VERIFY_SAYS(text.toStdString(), "optimistic");
        QCOMPARE(text.count("k = "), 1);
        VERIFY_SAYS(ballast("sweep toy:moons -o a.csv --paragraph a.csv").err, "a file of its own");
    }

    void aSweepScoresAllFeaturesUnlessAsked() {
        ballast("scene \"$CASES/../tables/smoted-elsewhere.csv\" --method smote --folds 2 -o "
                "a.ballast");
        const QString sweep = "sweep a.ballast --across k=1,2 --up ratio=0.5,1 -o ";
        for (const char* const rest :
             {"plain.csv", "full.csv --space full", "plane.csv --space plane"}) {
            QCOMPARE(ballast(sweep + rest).code, 0);
        }
        QCOMPARE(file("plain.csv"), file("full.csv"));
        QVERIFY(file("plain.csv") != file("plane.csv"));
    }

    void aSceneKeepsItsMetricClassifierAndProtocol() {
        const QString options = " --method learned-smote:metric=lmnn,metric.push=0.3 --classifier "
                                "knn --set classifier.k=5 "
                                "--split 0.6 --repeats 2";
        QCOMPARE(ballast("scene toy:moons -o a.ballast" + options).code, 0);
        QCOMPARE(ballast("evaluate a.ballast").out.replace("a.ballast", "toy:moons"),
                 ballast("evaluate toy:moons" + options).out);
        QCOMPARE(ballast("render a.ballast -o a.svg").code, 0);
        QVERIFY(file("a.svg").contains("5-NN boundary") && !file("a.svg").contains("<image"));
        QCOMPARE(ballast("render a.ballast --animate metric --frames 3 -o a.gif").code, 0);
        const QJsonObject report = ballast("resample a.ballast -o a.csv --report -").json();
        QCOMPARE(report["metric"]["parameters"]["push"], 0.3);
        QCOMPARE(report["metric"]["matrix"][0][1], report["metric"]["matrix"][1][0]);
    }
};

const Suite<EvaluateCommandTest> suite("evaluate_command");

} // namespace ballast::test::evaluate_command_test

#include "evaluate_command_test.moc"
