// What the command line tells a newcomer.
#include "core/pipeline/catalogue.h"
#include "tests/app/program.h"
#include "tests/suite.h"

namespace ballast::test::help_test {

class HelpTest : public ProgramTest {
    Q_OBJECT

    QStringList linesOf(const QString& arguments) const {
        return QString(ballast(arguments).out).split('\n');
    }

private slots:
    void init() { useNewFolder(); }

    void theCommandsAndThreeExamplesComeFirst() {
        const QStringList lines = linesOf("--help");
        QCOMPARE(lines.indexOf("Commands:"), 2);
        const qsizetype examples = lines.indexOf("Examples:");
        QCOMPARE(lines.mid(examples, 5).filter("  ballast ").size(), 3);
        QVERIFY(examples < lines.indexOf("Options:"));
        QCOMPARE(linesOf("help"), lines);
    }

    void everyHelpFits100Columns() {
        for (const char* const arguments :
             {"--help", "help inspect", "help evaluate", "help resample", "help render",
              "help sweep", "help scene", "help reproduce", "help methods", "methods otos",
              "methods cgan", "methods boosting", "methods toy:moons"}) {
            const QStringList lines = linesOf(arguments);
            QVERIFY2(lines.size() > 5, arguments);
            for (const QString& line : lines) {
                QVERIFY2(line.size() <= 100, qPrintable(line));
            }
        }
    }

    void aCommandHasOneHelp() {
        VERIFY_SAYS(ballast("help evaluate").out.toStdString(), "--verdict");
        QCOMPARE(linesOf("evaluate --help"), linesOf("help evaluate"));
    }

    void methodsGivesALineToEachAndAPageToOne() {
        const QStringList lines = linesOf("methods");
        QCOMPARE(lines.indexOf(""), 1 + std::ssize(samplers()));
        const std::string page = ballast("methods otos").out.toStdString();
        for (const Parameter& parameter : findSampler("otos").parameters) {
            VERIFY_SAYS(std::string(page), "\n  " + parameter.key + '=');
        }
        QCOMPARE(ballast("methods knn --json").json()["parameters"][0]["key"], "k");
        QCOMPARE(ballast("methods nothing").code, 2);
    }

    void aMistypedCommandSuggestsTheRightOne() {
        for (const char* const typed : {"evalute a.csv", "eval", "Evaluate toy:paper --folds 3"}) {
            const Outcome outcome = ballast(typed);
            QCOMPARE(outcome.code, 2);
            VERIFY_SAYS(outcome.err, "did you mean `ballast evaluate`?");
        }
        VERIFY_SAYS(ballast("help rendr").err, "did you mean `render`?");
        shell("touch sweeps");
        VERIFY_SAYS(ballast("sweeps").err, "no display");
    }

    void quietKeepsOnlyTheWarnings() {
        const QString command =
            "resample $CASES/missing-cell.csv --missing drop --method smote -o a.csv";
        const QStringList all =
            QString::fromStdString(ballast(command).err).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(all.filter(QRegularExpression("^note: column 'label'")).size(), 1);
        const QStringList warnings = all.filter(QRegularExpression("^warning: "));
        VERIFY_SAYS(warnings.join('\n').toStdString(), "dropped 1 row");
        QCOMPARE(ballast(command + " --quiet").err, warnings.join('\n').toStdString() + '\n');
    }

    void whatIsGoneHasNoAlias() {
        for (const char* const options : {"--ignore x1", "--round", "--method otos:guide=same",
                                          "--classifier svm:k=3", "--classifier knn:c=2"}) {
            QCOMPARE(ballast(QString("resample toy:paper -o a.csv ") + options).code, 2);
        }
    }
};

const Suite<HelpTest> suite("help");

} // namespace ballast::test::help_test

#include "help_test.moc"
