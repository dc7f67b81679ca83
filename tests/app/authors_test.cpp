// What an author can make of a figure or a table, through the options.
#include "tests/app/program.h"
#include "tests/core/public_data.h"
#include "tests/suite.h"

#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ballast::test::authors_test {

namespace {

const QString smallToy = "toy:clouds:minority=12,majority=36";

/// The lines of text in an SVG, in their order.
QStringList textsOf(const QByteArray& svg) {
    QStringList texts;
    for (const auto& match :
         QRegularExpression(">([^<>]*)</text>").globalMatch(QString::fromUtf8(svg))) {
        texts << match.captured(1);
    }
    return texts;
}

QList<QStringList> rowsOf(const QByteArray& csv, const QString& layer) {
    QList<QStringList> rows;
    for (const QString& line : QString(csv).split('\n')) {
        if (line.split(',').value(2) == layer) {
            rows << line.split(',');
        }
    }
    return rows;
}

} // namespace

class AuthorsTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void aLayersLookIsTheSameInEveryFormatAndComesBackWithTheScene() {
        const QString options = " --colour minority=#123456 --colour boundary=aa00bb --marker "
                                "synthetic=star --opacity majority=0.4 "
                                "--legend-name minority='Ill <&>' --legend-name margins= --note "
                                "'0,2:Look' --inset 0,1,1,2 --dpi 200 -o a.";
        for (const QString ending : {"svg", "png", "tex", "pdf"}) {
            QCOMPARE(ballast("render toy:paper" + options + ending).err, "");
            ballast("render a." + ending + " -o b." + ending);
            QCOMPARE(file("a." + ending), file("b." + ending));
        }
        const QByteArray svg = file("a.svg");
        QVERIFY(svg.contains("fill=\"#123456\"") && svg.contains("stroke=\"#aa00bb\"") &&
                !svg.contains("#d55e00"));
        QVERIFY(svg.contains("fill=\"#56b4e9\" fill-opacity=\"0.4\""));
        QVERIFY(textsOf(svg).contains("Ill &lt;&amp;&gt;") && textsOf(svg).contains("Look") &&
                !textsOf(svg).contains("Margin"));
        QVERIFY(file("a.tex").count("fill=c123456") >= 42 &&
                file("a.tex").contains("fill opacity=0.400"));
        const QImage image = QImage::fromData(file("a.png")).convertToFormat(QImage::Format_RGB32);
        const auto* const pixels = reinterpret_cast<const QRgb*>(image.constBits());
        QVERIFY(std::count(pixels, pixels + image.sizeInBytes() / 4, 0xff123456) > 420);
    }

    void aStyleGoesToAnotherFigureWithoutItsWords() {
        ballast("render toy:paper --palette ibm --background dark --colour synthetic=#ffffaa "
                "--font-size 9 --title Mine "
                "--legend-name minority=Ill --width 120 --save-style s.ballast-style -o a.svg");
        ballast("render toy:moons --style s.ballast-style --legend none -o b.svg");
        ballast("render toy:moons --palette ibm --background dark --colour synthetic=#ffffaa "
                "--font-size 9 --legend none -o c.svg");
        QCOMPARE(file("b.svg"), file("c.svg"));
        QVERIFY(file("b.svg").contains("fill=\"#1c1f24\"") && file("b.svg").contains("#ffffaa"));
        VERIFY_SAYS(ballast("render toy:moons --style a.svg -o d.svg").err,
                    "a.svg: this is no Ballast style");
    }

    void mathematicsIsTheAuthorsAloneAndOnlyWhenSwitchedOn() {
        shell(R"(printf '$a^2$,b,y\n0,0,$\\pi$\n1,1,$\\pi$\n0,1,n\n1,0,n\n.5,.4,n\n' > a.csv)");
        const QString command =
            R"(render a.csv --label y --method none --title 'At $\lambda_1 = 50%$' )";
        VERIFY_SAYS(ballast(command + "-o off.svg").err, "--maths on");
        QVERIFY(textsOf(file("off.svg")).contains(R"(At $\lambda_1 = 50%$)"));
        ballast(command + "--maths on -o on.svg");
        const QStringList texts = textsOf(file("on.svg"));
        QVERIFY(texts.contains("λ") && texts.contains("$a^2$") &&
                texts.contains(R"(Minority ($\pi$))"));
        ballast(command + "--maths on -o a.tex");
        QVERIFY(file("a.tex").contains(R"({At $\lambda_1 = 50\%$})") &&
                file("a.tex").contains(R"({{\char36}a\^{}2{\char36}})"));
        VERIFY_SAYS(ballast("render toy:paper --maths on --title '$5' -o a.svg").err, "no partner");
        VERIFY_SAYS(ballast(R"(render toy:paper --maths on --title '$\aleph$' -o a.svg)").err,
                    R"(does not know \aleph)");
        QCOMPARE(ballast(R"(render toy:paper --maths on --title '$\aleph$' -o a.tex)").err, "");
    }

    void dataSetsTakeTheRowsAndMethodsTheColumns() {
        const QString methods = " --method none --method smote --hide parents";
        ballast("render toy:clouds toy:moons toy:wine" + methods + " -o a.svg");
        const QStringList texts = textsOf(file("a.svg"));
        for (const char* const once :
             {"Clouds", "Moons", "Wine", "SMOTE", "No resampling", "(a)", "(f)", "Synthetic"}) {
            QVERIFY2(texts.count(once) == 1, once);
        }
        ballast("scene toy:clouds toy:moons toy:wine" + methods + " --space plane -o a.ballast");
        ballast("render a.ballast -o grid.csv");
        ballast("render toy:moons --method smote -o alone.csv");
        const QList<QStringList> alone = rowsOf(file("alone.csv"), "synthetic");
        QList<QStringList> fourth = rowsOf(file("grid.csv"), "synthetic");
        fourth.removeIf([](const QStringList& row) { return row[0] != "4"; });
        QVERIFY(alone.size() > 100 && fourth.size() == alone.size() &&
                fourth.back().mid(6) == alone.back().mid(6));
    }

    void aGridOfSettingsHasThePanelsThatEachWouldGiveAlone() {
        ballast("render " + smallToy +
                " --grid-rows seed=3,4 --grid-columns epsilon=10,100,1000 -o grid.csv");
        ballast("render " + smallToy + " --seed 4 --set epsilon=100 -o alone.csv");
        QList<QStringList> fifth = rowsOf(file("grid.csv"), "synthetic");
        fifth.removeIf([](const QStringList& row) { return row[0] != "5"; });
        QCOMPARE(fifth.size(), 24);
        QCOMPARE(fifth.back().mid(6), rowsOf(file("alone.csv"), "synthetic").back().mid(6));
    }

    void aFigureOfSeveralTablesGivesNoneAway() {
        ballast("render toy:paper $CASES/two-clouds.csv -o a.svg");
        VERIFY_SAYS(ballast("inspect a.svg").err, "not its data");
        const QByteArray svg = file("a.svg");
        QVERIFY(!QByteArray::fromBase64(svg.mid(svg.indexOf("settings:") + 9).split('.')[0])
                     .contains("0.65869"));
        ballast("render toy:paper $CASES/two-clouds.csv --embed-data yes -o a.svg");
        ballast("render a.svg --embed-data yes -o b.svg");
        QCOMPARE(file("a.svg"), file("b.svg"));
    }

    void badSettingsAreRefusedByName_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("says");
        const std::map<QString, QString> cases{
            {"--colour minority=red", "#RRGGBB"},
            {"--colour minorty=#000000", "no layer 'minorty'"},
            {"--opacity prior=0", "above 0"},
            {"--marker prior", "LAYER=SHAPE"},
            {"--layout 2by3", "ROWSxCOLUMNS"},
            {"--layout 1x1 --method ros --method smote", "no room for 2 panels"},
            {"toy:moons --layout 1x4 --method ros --method smote", "the grid is 2x2"},
            {"--note 1:text", "X,Y:TEXT"},
            {"--inset 1,0,0,1", "some width and height"},
            {"--grid-rows k=1,2", "cannot vary 'k'"},
            {"--grid-rows epsilon", "needs values"},
            {"--grid-rows seed=1,2 --grid-columns seed=3", "different things"},
            {"toy:moons --grid-rows seed=1,2 --method ros --method smote",
             "none left for the 2 methods"},
            {"--grid-rows seed=1,2,3,4,5,6,7,8 --grid-columns epsilon=1,2,3,4,5,6,7,8",
             "60 panels"},
            {"--method smote --chart plan", "SMOTE has no transport plan"},
            {"--chart pr --chart-of 2", "the scene has 1 method"}};
        for (const auto& [options, says] : cases) {
            QTest::newRow(qPrintable(options)) << options << says;
        }
    }

    void badSettingsAreRefusedByName() {
        QFETCH(const QString, options);
        QFETCH(const QString, says);
        const Outcome outcome = ballast("render toy:paper " + options + " -o a.svg");
        VERIFY_SAYS(outcome.err, says.toStdString());
        QVERIFY(outcome.code == 2 && files().isEmpty());
    }

    void theCoordinatesAreInTheFilesOwnUnits() {
        shell(
            R"(printf 'age,pay,y\n20,1000,=1+1\n30,3000,=1+1\n40,2000,n\n50,5000,n\n60,4000,n\n' > a.csv)");
        QCOMPARE(ballast("render a.csv --label y --method ros --title =A1 -o b.csv").code, 0);
        const QList<QStringList> minority = rowsOf(file("b.csv"), "minority");
        QCOMPARE(minority.size(), 2);
        QCOMPARE(minority[1].mid(6, 2), QStringList({"30", "3000"}));
        QCOMPARE(minority[0][1], "'=A1");
        QVERIFY(rowsOf(file("b.csv"), "synthetic").size() == 1 &&
                rowsOf(file("b.csv"), "boundary").size() == 2);
        VERIFY_SAYS(ballast("render a.csv --label y -o a.csv").err, "is the input");
    }

    void everyChartStandsAloneOrBesideThePoints() {
        const std::map<QString, QString> marks{{"roc", "Sensitivity"},
                                               {"pr", "Recall"},
                                               {"calibration", "Observed share"},
                                               {"threshold", "Threshold"},
                                               {"matrices", "called min."},
                                               {"sweep --cells 3 --folds 2", "G-mean"},
                                               {"plan", "24 synthetic points"},
                                               {"solver", "Iteration"},
                                               {"features", "% of rows"}};
        for (const auto& [chart, word] : marks) {
            const QString command =
                "render " + smallToy + " --classifier logistic --chart " + chart;
            ballast(command + " -o a.svg");
            QVERIFY2(textsOf(file("a.svg")).contains(word) &&
                         textsOf(file("a.svg")).contains("Prior points, drawn aside"),
                     qPrintable(chart));
            ballast(command + " --points off -o b.svg");
            QVERIFY2(textsOf(file("b.svg")).contains(word) &&
                         !textsOf(file("b.svg")).contains("Prior points, drawn aside"),
                     qPrintable(chart));
        }
    }

    void aSweepIsLabelledAsAPaperWouldBeAndItsWordsAreTheAuthors() {
        const QString command = "sweep " + smallToy + " --folds 3 --grids published ";
        ballast(command + "-o a.svg");
        const QStringList texts = textsOf(file("a.svg"));
        QVERIFY(texts.count("10⁵") == 2 && texts.filter("1e").isEmpty() && texts.contains("OTOS"));
        QVERIFY(texts.filter(QRegularExpression(R"(^[01]\.\d\d?$)")).size() >= 4);
        ballast(command +
                "--chart-title Map --footnote Small --chart-x-label Cost --note 3,3:Here -o b.svg");
        for (const char* const text : {"Map", "Small", "Cost", "Here"}) {
            QVERIFY2(textsOf(file("b.svg")).contains(text), text);
        }
        ballast(command + "--titles none --footnotes off -o c.svg");
        QVERIFY(textsOf(file("c.svg")).filter(QRegularExpression("OTOS|folds")).isEmpty());
    }

    void crowdedLayersBecomeAnImageAndTheRestStaysVector() {
        const QString command = "render toy:paper:majority=3000 --method smote ";
        for (const QString ending : {"pdf", "svg", "tex"}) {
            ballast(command + "-o full." + ending);
            ballast(command + "--rasterise on -o light." + ending);
            QVERIFY(file("light." + ending).size() < file("full." + ending).size() / 3);
        }
        QVERIFY(file("light.svg").count("<image") == 1 &&
                file("light.svg").contains("fill=\"#d55e00\""));
        QCOMPARE(textsOf(file("light.svg")), textsOf(file("full.svg")));
    }

    void sixPanelsOfTheStrokeDataAreUnderHalfAMegabyte() {
        const QString stroke = (publicData() + "/dialects/kaggle_stroke.csv").c_str();
        if (!QFile::exists(stroke)) {
            QSKIP("the public data is not here");
        }
        ballast("render " + stroke +
                " --method none --method ros --method smote --method adasyn "
                "--method otos-alpha --method otos --rasterise on -o a.pdf");
        QVERIFY(file("a.pdf").size() < 500'000);
    }

    void aSlideHasLargeTextAndMovesInFullHd() {
        ballast("render toy:paper --preset slide --method smote --method otos --frames 2 -o "
                "'a-##.png'");
        QCOMPARE(QImage::fromData(file("a-02.png")).size(), QSize(1920, 1080));
        ballast("render toy:paper --preset slide --method smote --method otos -o a.svg");
        for (const auto& size :
             QRegularExpression("font-size=\"(\\d+)").globalMatch(file("a.svg"))) {
            QVERIFY(size.captured(1).toInt() >= 140);
        }
    }

    void anMp4NeedsFfmpegAndSaysSo() {
        const Outcome without =
            shell("PATH=/nowhere \"$BALLAST_PROGRAM\" render toy:paper -o a.mp4");
        VERIFY_SAYS(without.err, "needs the program ffmpeg");
        QVERIFY(without.code == 2 && files().isEmpty());
        if (programIsForWindows() || QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        QCOMPARE(
            ballast("render toy:paper --frames 4 --width 101 --dpi 90 --background dark -o a.mp4")
                .code,
            0);
        shell("ffmpeg -v error -i a.mp4 -frames:v 1 first.png && ffmpeg -v error -sseof -0.2 -i "
              "a.mp4 -frames:v 1 last.png");
        const QImage first = QImage::fromData(file("first.png"));
        QVERIFY(first.width() == 358 && first != QImage::fromData(file("last.png")));
        VERIFY_NEAR(first.pixelColor(1, 1).blue(), 0x24, 4);
    }

    void aSolversAnimationKeepsToTheLimitOfFrames() {
        const Outcome outcome = ballast("render " + smallToy +
                                        " --set solver=paper,iterations=700,epsilon=0.01 --animate "
                                        "solver --dpi 15 -o 'f-###.png'");
        VERIFY_SAYS(outcome.err, "500 of the solver's");
        QCOMPARE(files().size(), 500);
    }

    void rightToLeftTextIsWrittenWholeAndMissingLettersAreToldOf() {
        ballast("render $CASES/../formats/right-to-left-names.csv --y-label 'משקל (kg)' -o a.svg");
        QVERIFY(textsOf(file("a.svg")).contains("גיל"));
        QVERIFY(
            textsOf(file("a.svg")).contains(QChar(0x202b) + QString("משקל (kg)") + QChar(0x202c)));
        // No font has a letter that Unicode has not assigned.
        VERIFY_SAYS(ballast("render toy:paper -o a.png --x-label 'a\u0378'").err,
                    "no installed font has these letters");
    }

    void theAuthorIsToldOfColoursAndNotesThatWillNotWork() {
        VERIFY_SAYS(
            ballast(
                "render toy:paper --colour minority=#d62728 --colour synthetic=#2ca02c -o a.svg")
                .err,
            "'Minority' and 'Synthetic' are hard to tell apart with deuteranopia");
        VERIFY_SAYS(
            ballast("render toy:paper --colour boundary=#222222 --background dark -o a.svg").err,
            "colour of the background");
        VERIFY_SAYS(ballast("render toy:paper --note 2,2.7:Under --inset 0,1,1,2@1,1 -o a.svg").err,
                    "the inset hides");
        QCOMPARE(ballast("render toy:paper --note 2,0:Clear --inset 0.5,1,1.5,2 -o a.svg").err, "");
        VERIFY_SAYS(ballast("render toy:paper --note 90,90:Far -o a.svg").err,
                    "'Far' points outside");
        VERIFY_SAYS(ballast("render toy:paper --note 0,2@3:Lost -o a.svg").err,
                    "panel 3, which is not there");
    }

    void aCaptionTellsOfWhatCanBeSeenAsItLooks() {
        const QByteArray corner =
            ballast("render toy:paper --view=-2,-1,1,2 -o a.svg --caption").out;
        QVERIFY(corner.contains("Circles are the majority"));
        for (const char* const absent :
             {"triangles", "diamonds", "boundary", "margins", "prior points", "(a)"}) {
            QVERIFY2(!corner.toLower().contains(absent), absent);
        }
        VERIFY_SAYS(
            ballast(
                "render toy:moons --method smote:k=3 --chart pr --points off -o a.svg --caption")
                .out.toStdString(),
            "SMOTE (k = 3) with a linear SVM (C = 1, squared-hinge loss), on the “moons” data. "
            "Precision-recall");
        const QByteArray dark = ballast("render toy:paper --background dark --marker minority=star "
                                        "--colour ghost=#3070ff -o a.svg --caption")
                                    .out;
        QVERIFY(dark.contains("Stars are the minority") &&
                dark.contains("the white line is the boundary of") &&
                dark.contains("the blue line is the boundary before"));
    }

    void aTableHasTheChosenColumnsLabelAndCaption() {
        const QString command =
            "evaluate " + smallToy + " --method none --method smote --folds 2 --repeats 2 ";
        ballast(
            command +
            R"(--table-columns f1,gmean --table-label tab:a_1 --table-caption '50% at $\lambda$' --maths on -o a.tex -o a.md -o a.csv)");
        const QByteArray tex = file("a.tex");
        QVERIFY(tex.count("\\begin{tabular}") == 1 && tex.contains("Method & F1 & G-mean \\\\"));
        QVERIFY(tex.contains(R"(\caption{50\% at $\lambda$})") &&
                tex.contains(R"(\label{tab:a_1})"));
        QVERIFY(file("a.md").contains("| Method | F1 | G-mean |") &&
                file("a.csv").contains("specificity"));
        ballast(command + "-o all.tex");
        QVERIFY(!file("all.tex").contains("resizebox") && file("all.tex").contains("Specificity"));
        VERIFY_SAYS(ballast(command + "--table-label 'a}b'").err, "a table's label");
        QCOMPARE(ballast(command + "--table-columns brier").code, 2);
    }

    void usersTextStaysTextInTables() {
        shell(
            R"sh("$BALLAST_PROGRAM" evaluate toy:paper --method none --folds 2 --repeats 1 --title "$(printf '*~~a~~ &amp; $x$ \033[1m\t--b')" -o a.md -o a.tex -o a.txt)sh");
        QVERIFY(file("a.md").contains(R"(| \*\~\~a\~\~ \&amp; \$x\$  \[1m --b |)"));
        QVERIFY(file("a.tex").contains(R"({*}\~{}\~{}a\~{}\~{} \&amp; \$x\$  {[}1m -{}-b &)"));
        QVERIFY(!(file("a.md") + file("a.tex") + file("a.txt")).contains('\033'));
    }
};

const Suite<AuthorsTest> suite("authors");

} // namespace ballast::test::authors_test

#include "authors_test.moc"
