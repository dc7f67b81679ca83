// Checks the files that `render` writes.
#include "tests/app/program.h"
#include "tests/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace ballast::test::figures_test {

namespace {

/// Qt's SVG reader knows nothing of clipping, so whatever spills over shows.
QImage drawn(const QByteArray& svg) {
    QSvgRenderer renderer(svg);
    QImage image(renderer.viewBox().size() / 3, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

template <typename Test>
QRect boundsOf(const QImage& image, Test holds) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            bounds |= holds(image.pixelColor(x, y)) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return bounds;
}

bool isVivid(const QColor& colour) {
    return colour.hsvSaturation() > 120 && colour.value() > 120;
}

} // namespace

class FiguresTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void eachFormatHasItsExactSize() {
        QCOMPARE(ballast("render toy:paper -o a.png --width 4in --height 3in --dpi 200").err, "");
        const QImage image = QImage::fromData(file("a.png"));
        QCOMPARE(image.size(), QSize(800, 600));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 200);

        ballast("render toy:paper -o a.pdf --height 60mm");
        const QStringList box = QRegularExpression(R"(/MediaBox \[(.*?)\])")
                                    .match(QString::fromLatin1(file("a.pdf")))
                                    .captured(1)
                                    .split(' ');
        VERIFY_NEAR((box.value(2).toDouble() - box.value(0).toDouble()) / 72 * 25.4, 85, 1e-3);
        VERIFY_NEAR((box.value(3).toDouble() - box.value(1).toDouble()) / 72 * 25.4, 60, 1e-3);

        ballast("render toy:paper -o a.svg --preset slide");
        QVERIFY(file("a.svg").contains(R"(<svg width="254mm" height="142.875mm")"));
    }

    void pdfAndSvgAreVectorWithRealText() {
        ballast("render toy:paper -o a.pdf");
        const QByteArray pdf = file("a.pdf");
        QVERIFY(pdf.contains("/FontFile2") && !pdf.contains("/Subtype /Image") &&
                !pdf.contains("/Type3"));
        QVERIFY(pdf.size() < 200'000);
        // Every entry of the table of objects still points at its object.
        const QList<QByteArray> entries =
            pdf.mid(pdf.lastIndexOf("\nxref\n")).split('\n').mid(4, 8);
        for (Index i = 0; i < entries.size(); ++i) {
            QVERIFY(pdf.mid(entries[i].left(10).toInt())
                        .startsWith(QByteArray::number(i + 1) + " 0 obj"));
        }
        ballast("render toy:paper --method ros --method smote --title Left --title '' --x-label "
                "Age --scores on -o a.svg");
        for (const char* const text : {">(a) Left<", ">(b) SMOTE<", ">Age<", "· F1 0.9"}) {
            QVERIFY2(file("a.svg").contains(text), text);
        }
        QVERIFY(!file("a.svg").contains("<image"));
    }

    void aMachineWithNoFontsGivesTheSameFigure() {
        shell("echo '<fontconfig/>' > none.conf");
        for (const QString name : {"a.pdf", "a.png", "a.svg"}) {
            QCOMPARE(ballast("render toy:paper -o " + name).err, "");
            const QByteArray usual = file(name);
            QCOMPARE(
                shell(R"(FONTCONFIG_FILE=$PWD/none.conf "$BALLAST_PROGRAM" render toy:paper -o )" +
                      name)
                    .err,
                "");
            QVERIFY2(file(name) == usual, qPrintable(name));
        }
    }

    void nothingLiesOutsideTheAxes() {
        ballast("render toy:paper --view 0.6,1.2,1.2,1.9 --legend none --marker-size 12 -o a.svg");
        ballast("render toy:paper --view 0.6,1.2,1.2,1.9 --legend none --marker-size 12 --hide "
                "minority,majority,synthetic -o empty.svg");
        const QRect axes = boundsOf(drawn(file("empty.svg")), [](const QColor& colour) {
            return colour.red() > colour.blue() + 8;
        });
        const QRect points = boundsOf(drawn(file("a.svg")), isVivid);
        QVERIFY(axes.adjusted(-2, -2, 2, 2).contains(points));
        QVERIFY(points.width() > axes.width() - 6);
    }

    void aSquareStaysSquareOnAnyPage() {
        shell(R"(printf 'a,b,y\n0,0,1\n1,1,1\n0,1,0\n1,0,0\n.5,.5,0\n' > square.csv)");
        for (const QString size : {"--width 150 --height 50", "--width 60 --height 120"}) {
            const QString command = "render square.csv --scale none --method none --legend none "
                                    "--marker-size 2 --view=-.2,1.2,-.2,1.2 " +
                                    size;
            QCOMPARE(ballast(command + " -o a.svg").code, 0);
            QCOMPARE(ballast(command + " -o a.png").code, 0);
            for (const QImage& image : {drawn(file("a.svg")), QImage::fromData(file("a.png"))}) {
                const QRect points = boundsOf(image, isVivid);
                VERIFY_NEAR(static_cast<double>(points.width()) / points.height(), 1, 0.015);
            }
        }
    }

    void bandsAndTheTruthAreVectorAndComeBackWithTheScene() {
        QCOMPARE(
            ballast(
                "render toy:moons --method smote:classifier=boosting,classifier.threshold=0.2 "
                "--method none:classifier=rbf-svm --show bands,unseen,best,density,other-samples "
                "--scores on --panel-scores ap,brier -o a.svg")
                .code,
            0);
        const QByteArray svg = file("a.svg");
        for (const char* const part :
             {"Probability, 0 to 1", "Score, −2 to 2", "False alarm", "Best boundary", "True 50%",
              "20 other samples", "threshold = 0.2", "Brier"}) {
            QVERIFY2(svg.contains(part), part);
        }
        QVERIFY(!svg.contains("<image"));
        shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
        QCOMPARE(shell("LOCPATH=$PWD LC_ALL=de_DE.UTF-8 \"$BALLAST_PROGRAM\" render a.svg -o b.svg")
                     .code,
                 0);
        QCOMPARE(file("b.svg"), svg);
    }

    void narrowPanelsKeepTheirThresholdsAndEveryChosenScore() {
        QCOMPARE(ballast("render toy:clouds --classifier logistic --method none --method smote "
                         "--method borderline-smote:classifier.threshold=tuned --method "
                         "undersample:classifier.calibrate=isotonic --show best --scores on "
                         "--panel-scores f1,gmean,auc,mcc,brier,mean_probability -o a.svg")
                     .code,
                 0);
        const QByteArray svg = file("a.svg");
        QVERIFY(svg.contains("(tuned)") && svg.contains("isotonic<") && !svg.contains("…"));
        QVERIFY(svg.count("Brier 0.") == 4 && svg.count("risk 0.") == 4);
    }

    void greyscaleAndTransparent() {
        ballast("render toy:paper --colours greyscale --background transparent --dpi 100 -o a.png");
        const QImage image = QImage::fromData(file("a.png"));
        QVERIFY(image.allGray() && image.pixelColor(0, 0).alpha() == 0 &&
                image.pixelColor(60, 150).alpha() < 50);
    }

    void aFigureGivesItsSceneBackAndTheSameBytes() {
        const QString abroad = "export LOCPATH=$PWD LC_ALL=de_DE.UTF-8 TZ=Asia/Tokyo; ";
        shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
        QCOMPARE(shell(abroad + "locale decimal_point").out, ",\n");
        for (const QString ending : {"pdf", "svg", "png", "tex"}) {
            ballast("render toy:moons:minority=9 --method smote:k=2 --seed 4 --legend right "
                    "--width 120 -o a." +
                    ending);
            QCOMPARE(shell(abroad + QString("\"$BALLAST_PROGRAM\" render a.%1 -o b.%1").arg(ending))
                         .code,
                     0);
            QCOMPARE(file("a." + ending), file("b." + ending));
            QVERIFY(file("a." + ending).contains("seed 4: SMOTE (k = 2)") &&
                    !file("a." + ending).contains("Date ("));
        }
    }

    void theUsersDataIsEmbeddedOnlyOnRequest() {
        ballast("render $CASES/two-clouds.csv -o a.svg");
        VERIFY_SAYS(ballast("inspect a.svg").err, "not its data");
        const QByteArray settings = QByteArray::fromBase64(
            file("a.svg").mid(file("a.svg").indexOf("settings:") + 9).split('.')[0]);
        QVERIFY(settings.contains("\"otos\"") && !settings.contains("0.65869"));
        ballast("render $CASES/two-clouds.csv --embed-data yes -o a.svg");
        QCOMPARE(ballast("inspect a.svg --json").json()["rows"], 243);
    }

    void tikzLeavesTheTextToLatex() {
        ballast(R"(render toy:paper --method otos-beta --x-label '50% of $x_1 \input' -o a.tex)");
        for (const char* const text :
             {R"({OTOS-$\beta$})", R"({50\% of {\char36}x\_1 $\backslash$input})", "{$-$1}",
              "rotate=90"}) {
            QVERIFY2(file("a.tex").contains(text), text);
        }
        QVERIFY(file("a.tex").count("fill=cD55E00") >= 42);
    }

    void animatesTheTransportTheSolverAndAnySlider() {
        for (const QString what : {"transport", "epsilon", "noise=0.5:2", "classifier.c",
                                   "solver --set solver=paper,iterations=3"}) {
            const Outcome outcome =
                ballast("render toy:paper --frames 4 --dpi 80 -o a.gif --animate " + what);
            QCOMPARE(outcome.code, what.startsWith("solver") ? 3 : 0);
            QByteArray gif = file("a.gif");
            QBuffer buffer(&gif);
            QImageReader reader(&buffer);
            QCOMPARE(reader.imageCount(), 4);
            QCOMPARE(reader.loopCount(), -1);
            const QImage first = reader.read();
            QVERIFY(first.width() == 268 && reader.read() != first);
        }
        ballast("render toy:paper --frames 3 --dpi 80 --animate transport -o f.png");
        QCOMPARE(files().join(' '), "a.gif f-001.png f-002.png f-003.png");
        VERIFY_SAYS(ballast("render toy:paper --animate k -o b.gif").err,
                    "no 'k' to animate; choose from transport, stages, solver, lambda");
        VERIFY_SAYS(ballast("render toy:paper --method ros --animate solver -o b.gif").err,
                    "no panel has a solver");
    }

    void framesAreWrittenAllOrNone() {
        shell("mkdir f-002.png");
        QCOMPARE(ballast("render toy:paper --frames 3 --dpi 50 -o 'f-###.png'").code, 1);
        QCOMPARE(files(), QStringList());
    }

    void aCaptionNamesOnlyWhatIsDrawn() {
        const QByteArray caption =
            ballast("render toy:wine --plane hue,ash --hide synthetic -o a.svg --caption").out;
        QVERIFY(caption.contains("shown on hue and ash") && caption.contains("crosses") &&
                !caption.contains("diamonds"));
    }

    void theUserIsToldWhatTheFigureLacks() {
        VERIFY_SAYS(ballast("render toy:paper -o a.svg --title " + QString(90, 'W')).err,
                    "is cut short");
        VERIFY_SAYS(ballast("render toy:paper -o a.tex --title é≤中").err, "question marks: 中");
        ballast("render toy:wine --method none --method ros --method smote --method otos --preset "
                "column --scores on -o a.svg");
        QVERIFY(file("a.svg").contains(">PC 2 (19%") && !file("a.svg").contains("…"));
        VERIFY_SAYS(
            ballast(
                "render toy:paper:minority=300,majority=2500 --method smote:k=20 -o a.png --dpi 50")
                .err,
            "1000 of the 1");
        VERIFY_SAYS(ballast("render toy:paper --font Nonesuch -o a.svg").err,
                    "'Nonesuch' is not installed");
        VERIFY_SAYS(ballast("render toy:paper --font-size 60 -o b.svg").err, "no room");
    }
};

const Suite<FiguresTest> suite("figures");

} // namespace ballast::test::figures_test

#include "figures_test.moc"
