// Another program's rows, as a panel.
#include "tests/app/program.h"
#include "tests/suite.h"

#include <QJsonArray>

namespace ballast::test::given_test {

class GivenTest : public ProgramTest {
    Q_OBJECT

private:
    void put(const QString& name, const std::string& content) {
        shell("printf %s '" + QString::fromStdString(content) + "' > " + name);
    }

    /// The scores of the first method, to the digit.
    QJsonValue scoresOf(const QString& arguments) {
        return ballast("evaluate --json " + arguments)
            .json()["results"][0]["scores"]["auc"]["folds"];
    }

private slots:
    void init() {
        useNewFolder();
        ballast("resample toy:clouds --method none -o real.csv");
        ballast("resample toy:clouds --method none --seed 1 -o test.csv");
        ballast("resample real.csv --method polynom-fit+enn -o theirs.csv");
    }

    void aWholeTrainingSetScoresAsTheMethodThatMadeIt() {
        const QJsonValue own = scoresOf("real.csv --test-data test.csv --method polynom-fit+enn");
        QCOMPARE(own.toArray().size(), 1);
        QCOMPARE(scoresOf("real.csv --test-data test.csv --method given:file=theirs.csv"), own);
        shell("cut -d, -f1-3 theirs.csv > unmarked.csv");
        QCOMPARE(scoresOf("real.csv --test-data test.csv --method given:file=unmarked.csv"), own);
    }

    void newRowsAloneNeedNoLabelAndStayAsTheyAre() {
        put("t.csv", "n,kind,y\n1,a,0\n2,b,0\n3,a,0\n4,b,0\n5,a,1\n7,b,1\n");
        put("new.csv", "kind,n\nb,5.25\na,90\n");
        const Outcome made =
            ballast("resample t.csv --label y --kind n=whole --method given:file=new.csv -o -");
        QCOMPARE(made.code, 0);
        VERIFY_SAYS(made.out.toStdString(), "5.25,b,1,1\n90,a,1,1\n");
    }

    void theirOwnTablesFoldsNeverScoreThem() {
        for (const char* const command : {"evaluate real.csv", "evaluate toy:clouds --verdict"}) {
            const Outcome refused = ballast(command + QString(" --method given:file=theirs.csv"));
            QCOMPARE(refused.code, 2);
            VERIFY_SAYS(refused.err, "made from the whole table");
        }
        ballast("render real.csv --method given:file=theirs.csv --scores on -o a.svg");
        VERIFY_SAYS(file("a.svg").toStdString(), "theirs");
        QVERIFY(!file("a.svg").contains("G-mean 0."));
        ballast(
            "render toy:clouds --method given:file=theirs.csv --scores on --width 175 -o b.svg");
        VERIFY_SAYS(file("b.svg").toStdString(), "a fresh sample");
    }

    void rowsOfOtherFoldsAreRefused() {
        shell("sed '1s/$/,ballast_part/; 2,$s/$/,1/' real.csv > parts.csv");
        VERIFY_SAYS(ballast("evaluate real.csv --method given:file=parts.csv").err,
                    "made on other folds");
    }

    void aSceneKeepsThemForAsLongAsAPanelTakesThem() {
        ballast("scene real.csv --method smote --method given:file=theirs.csv -o a.ballast");
        ballast("render real.csv --space full --method smote --method given:file=theirs.csv -o "
                "before.csv");
        shell("rm theirs.csv");
        QCOMPARE(ballast("render a.ballast -o after.csv").code, 0);
        QCOMPARE(file("after.csv"), file("before.csv"));
        ballast("scene a.ballast --method smote -o b.ballast");
        QVERIFY(!file("b.ballast").contains("theirs"));
    }

    void aFigureCarriesThemOnlyOnRequestAndWithoutOtherColumns() {
        shell("sed '1s/$/,remark/; 2,$s/$/,secret/' theirs.csv > noted.csv");
        ballast("render toy:clouds --method given:file=noted.csv -o a.svg");
        QCOMPARE(ballast("scene a.svg -o a.ballast").code, 2);
        ballast("render toy:clouds --method given:file=noted.csv --embed-data yes -o b.svg");
        QCOMPARE(ballast("scene b.svg -o b.ballast").code, 0);
        QVERIFY(file("b.ballast").contains("noted.csv"));
        QVERIFY(!file("b.ballast").contains("secret"));
    }

    void whatDoesNotFitIsNamed() {
        shell("cut -d, -f1-2 theirs.csv > unlabelled.csv");
        VERIFY_SAYS(ballast("render real.csv --method given:file=unlabelled.csv -o a.svg").err,
                    "equal real majority rows, so it needs the label column 'label'");
        put("other.csv", "x1,z,label\n1,2,1\n2,3,1\n");
        VERIFY_SAYS(ballast("render real.csv --method given:file=other.csv -o a.svg").err,
                    "the given rows other.csv: it lacks the column 'x2'");
        VERIFY_SAYS(ballast("render real.csv --method given -o a.svg").err, "given:file=ROWS.csv");
        VERIFY_SAYS(ballast("render real.csv --method given:file=test.csv -o a.svg").err,
                    "most of the majority is not the real one");
    }
};

const Suite<GivenTest> suite("given");

} // namespace ballast::test::given_test

#include "given_test.moc"
