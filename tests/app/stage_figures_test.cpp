#include "tests/app/program.h"
#include "tests/suite.h"

#include <QBuffer>
#include <QImageReader>

namespace ballast::test::stage_figures_test {

class StageFiguresTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void aStageHasItsTitleAndItsSentence() {
        QCOMPARE(ballast("render toy:clouds --method smote:k=4 --stage 3 -o a.svg").code, 0);
        VERIFY_SAYS(file("a.svg").toStdString(), "3. Plan");
        VERIFY_SAYS(file("a.svg").toStdString(), "among its 4 nearest rare points");
        QCOMPARE(ballast("render a.svg -o b.svg").code, 0);
        QCOMPARE(file("b.svg"), file("a.svg"));
        QCOMPARE(ballast("render toy:clouds --grid-columns stage=1,2,3,4,5 -o all.svg").code, 0);
        VERIFY_SAYS(file("all.svg").toStdString(), "Without the margin term");
    }

    void aSelectedPointIsDrawnWithItsParentsWeights() {
        QCOMPARE(ballast("render toy:clouds --method ros --explain synthetic:3 -o a.svg").code, 0);
        VERIFY_SAYS(file("a.svg").toStdString(), "100%");
        VERIFY_SAYS(ballast("render toy:clouds --explain real:9999 -o b.svg").err, "no point");
    }

    void theStagesRestAndTheSpeedDividesTheTime() {
        const auto delays = [this](const QString& options) {
            ballast("render toy:clouds --animate stages --frames 4 --dpi 40 -o a.gif " + options);
            QByteArray bytes = file("a.gif");
            QBuffer buffer(&bytes);
            QImageReader reader(&buffer);
            QList<int> all;
            while (!reader.read().isNull()) {
                all << reader.nextImageDelay();
            }
            return all;
        };
        QCOMPARE(delays(""), (QList{3060, 3060, 3060, 60, 60, 60, 3060, 3060}));
        QCOMPARE(delays("--speed 2 --method ros"), (QList{1530, 30, 30, 30, 1530, 1530}));
    }

    void aSlideOfAToyHasLabelsAndNoAxes() {
        QCOMPARE(ballast("render toy:clouds --preset slide -o a.svg").code, 0);
        QVERIFY(file("a.svg").contains("Rare class") && !file("a.svg").contains(">x1<"));
        QCOMPARE(ballast("render toy:clouds --preset slide --legend below --axes on -o b.svg").code,
                 0);
        QVERIFY(!file("b.svg").contains("Rare class") && file("b.svg").contains(">x1<"));
    }

    void theDataFillsASlideAndOnlyTheMajoritysFringeIsBeyondIt() {
        ballast("render toy:clouds --preset slide --dpi 50 --hide shading,prior,transport --legend "
                "none --titles none -o a.png");
        const QImage slide = QImage::fromData(file("a.png"));
        QRect covered;
        for (int pixel = 0; pixel < slide.width() * slide.height(); ++pixel) {
            const QPoint at(pixel % slide.width(), pixel / slide.width());
            covered |= slide.pixelColor(at).hsvSaturation() > 100 ? QRect(at, at) : QRect();
        }
        QVERIFY2(covered.width() > 0.66 * slide.width() && covered.height() > 0.85 * slide.height(),
                 qPrintable(QString::number(covered.width())));
        ballast("render toy:clouds --preset slide -o a.svg");
        VERIFY_SAYS(file("a.svg").toStdString(), "Beyond the edge");
    }

    void aProjectionsStageSaysThatItIsOne() {
        ballast("render toy:breast-cancer --stage 1 --width 175 -o a.svg");
        VERIFY_SAYS(file("a.svg").toStdString(), "In this projection, the SVM misses");
    }

    void bothCommandsDrawTheSameVerdict() {
        const Outcome told = ballast(
            "evaluate toy:clouds --folds 3 --repeats 1 --json --chart verdict --curves a.svg");
        QCOMPARE(
            ballast("render toy:clouds --folds 3 --repeats 1 --chart verdict --points off -o b.svg")
                .code,
            0);
        const QString text = QJsonValue(told.json())["verdicts"][0]["text"].toString();
        for (const char* const name : {"a.svg", "b.svg"}) {
            VERIFY_SAYS(file(name).toStdString(), text.section(". ", 0, 1).toStdString());
            VERIFY_SAYS(file(name).toStdString(), "Tuned threshold");
        }
        VERIFY_SAYS(ballast("evaluate toy:clouds --method ros --chart verdict --curves c.svg").err,
                    "needs --verdict");
    }
};

const Suite<StageFiguresTest> suite("stage_figures");

} // namespace ballast::test::stage_figures_test

#include "stage_figures_test.moc"
