// What is on a page, and where: its layout, its mathematics and its colours.
#include "core/io/files.h"
#include "core/options/options.h"
#include "core/scene/files/open.h"
#include "tests/suite.h"
#include "tests/support.h"
#include "ui/figure/canvas/colour_vision.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/compose_page.h"
#include "ui/figure/page/paint_page.h"
#include "ui/figure/page/rasters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ballast::test::page_test {

namespace {

Page pageFor(OptionValues options, int methods = 0) {
    for (int i = 0; i < methods; ++i) {
        options.emplace("method", "smote:k=" + std::to_string(i + 1));
    }
    Scene scene = openData("toy:clouds:minority=15,majority=40").scene;
    applyOptions(options, scene);
    return pageOf(contentOf(scene, false), scene);
}

SetLine setMaths(const QString& typed) {
    return setLine(withMaths(typed).value(), Style{.textSize = 100, .onScreen = false}.font());
}

SetLine::Run runOf(const SetLine& line, const QString& text) {
    return line.runs.at(std::ranges::find(line.runs, text, &SetLine::Run::text) -
                        line.runs.begin());
}

QRgb colourFrom(const QJsonValue& channels) {
    return qRgb(qRound(channels[0].toDouble()), qRound(channels[1].toDouble()),
                qRound(channels[2].toDouble()));
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void framesAreAlikeInLineAndClearOfTheLegend_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("preset");
        for (const char* const preset : {"column", "two-columns", "slide"}) {
            for (const int count : {1, 2, 3, 4, 5, 6, 7}) {
                QTest::addRow("%d on %s", count, preset) << count << preset;
            }
        }
    }

    void framesAreAlikeInLineAndClearOfTheLegend() {
        QFETCH(const int, count);
        QFETCH(const QString, preset);
        const Page page = pageFor({{"preset", preset.toStdString()}}, count);
        const PageLayout layout = layOutPage(page);
        QVERIFY(count % page.columns == 0 || count == 5 || count == 7);
        const QRectF whole({}, page.size());
        for (Index i = 0; i < count; ++i) {
            const QRectF frame = layout.cells[i].axes.rect;
            QCOMPARE(frame.size(), layout.cells[0].axes.rect.size());
            QCOMPARE(frame.top(), layout.cells[i - i % page.columns].axes.rect.top());
            QVERIFY(whole.contains(frame));
            QVERIFY(i % page.columns == 0 || frame.left() > layout.cells[i - 1].axes.rect.right());
            for (const LegendEntry& entry : layout.legend) {
                QVERIFY(!frame.intersects(entry.key | entry.text) && whole.contains(entry.text));
            }
        }
    }

    void theLegendFillsAGapThatTheAuthorsLayoutLeaves() {
        const PageLayout layout = layOutPage(pageFor({{"layout", "2x2"}}, 3));
        const QRectF gap(layout.cells[1].axes.rect.left(), layout.cells[2].axes.rect.top(),
                         layout.cells[1].axes.rect.width(), layout.cells[2].axes.rect.height());
        QVERIFY(layout.legend.size() > 4 && layout.cells[1].panel.labelsX &&
                !layout.cells[0].panel.labelsX);
        for (const LegendEntry& entry : layout.legend) {
            QVERIFY(gap.contains(entry.key | entry.text));
        }
    }

    void aChartAtOneColumnTakesMostOfIt() {
        for (const char* const chart : {"pr", "curves"}) {
            const Page page =
                pageFor({{"chart", chart}, {"points", "off"}, {"preset", "column"}}, 6);
            QVERIFY(layOutPage(page).cells.back().axes.rect.width() / unitsPerMm > 65);
        }
    }

    void aNoteAndTheInsetAreWhereTheirNumbersSay() {
        const Page page = pageFor({{"note", "0.5,2,-1,3:Here"}, {"inset", "0,1,1.5,2.5"}});
        const CellLayout cell = layOutPage(page).cells[0];
        const Frame& frame = cell.panel.frame;
        VERIFY_NEAR(QLineF(cell.notes.at(0).tip, frame.toDevice({0.5, 2})).length(), 0, 1e-6);
        VERIFY_NEAR(QLineF(cell.notes.at(0).box.center(), frame.toDevice({-1, 3})).length(), 0,
                    1e-6);
        const ViewBox magnified = cell.inset->frame.visible();
        VERIFY_NEAR(magnified.left, 0, 1e-9);
        VERIFY_NEAR(magnified.top, 2.5, 1e-9);
        QVERIFY(cell.inset->frame.scale() > frame.scale() &&
                !cell.inset->part.intersects(cell.inset->frame.rect()));
    }

    void scriptsAreSmallerAndRaisedOrLowered() {
        const SetLine line = setMaths(R"(Cost $x_{ij}^{-10} \leq \varepsilon$)");
        QCOMPARE(line.flat(), "Cost xij−10≤ε");
        const SetLine::Run below = runOf(line, "i");
        const SetLine::Run above = runOf(line, "−10");
        QVERIFY(below.at.y() > 0 && above.at.y() < 0 && below.scale < 1 && above.scale < 1);
        QCOMPARE(below.at.x(), above.at.x());
        QVERIFY(runOf(line, "ε").italic && !above.italic && !runOf(line, "Cost ").italic);
        QVERIFY(line.unknown.isEmpty() && runOf(line, "ε").at.x() < line.width);
    }

    void fractionsFacesAndUnknownCommands() {
        const SetLine line = setMaths(
            R"($\frac{a}{\sqrt{b}} \mathrm{d} \text{ if so} \mathbb{R} \hat w \nonesuch$)");
        QVERIFY(runOf(line, "a").at.y() < line.rules[0].y1() &&
                runOf(line, "b").at.y() > line.rules[0].y1());
        QCOMPARE(line.rules.size(), 2U);
        QVERIFY(line.flat().contains("d if soℝw\u0302"));
        QCOMPARE(line.unknown, QStringList{"\\nonesuch"});
        for (const char* const unpaired : {"costs $5", "$x^{2$", "$}{$"}) {
            QVERIFY2(!withMaths(unpaired), unpaired);
        }
        QCOMPARE(withMaths(R"(\$5 and {)"), "$5 and {");
        for (const char* const odd :
             {"$^$", R"($\frac{a}$)", "$x^_$", R"($\hat{}$)", "$$", "${}$", R"($\\$)"}) {
            QVERIFY2(setMaths(odd).width >= 0, odd);
        }
    }

    void textFromAFileCannotPassForMathematics() {
        QCOMPARE(textAndMaths(qt(withMaths("$x^2$")->toStdString())), QStringList{" x^2 "});
    }

    void colourBlindnessIsSimulatedAsByColorspacious() {
        const QJsonObject peer =
            QJsonDocument::fromJson(readFile(fixture("reference/colours.json")).c_str()).object();
        const QJsonArray colours = peer["colours"].toArray();
        for (int i = 0; i < colours.size(); ++i) {
            const QRgb colour = colourFrom(colours[i]);
            VERIFY_NEAR(colourDistance(colourFrom(colours[0]), colour),
                        peer["distance_to_first"][i].toDouble(), 0.05);
            for (const Named<Vision>& vision : std::span(visionChoices).subspan(1)) {
                const QRgb ours = seenWith(vision.value, colour);
                const QJsonValue theirs = peer[qt(vision.id)][i];
                VERIFY_NEAR(qRed(ours), theirs[0].toDouble(), 0.6);
                VERIFY_NEAR(qGreen(ours), theirs[1].toDouble(), 0.6);
                VERIFY_NEAR(qBlue(ours), theirs[2].toDouble(), 0.6);
            }
        }
    }

    void everyPalettePassesTheCheckThatRedAndGreenFail() {
        QVERIFY(confusedBy(0xd62728, 0x2ca02c) == Vision::Deuteranopia);
        for (const Named<Palette>& palette : paletteChoices) {
            for (const bool dark : {false, true}) {
                const Inks inks = inksOf(palette.value, dark);
                for (int kind = 0; kind < 3; ++kind) {
                    QVERIFY2(!confusedBy(inks.at(kind), inks.at((kind + 1) % 3)),
                             qPrintable(QString("%1, dark %2, kind %3")
                                            .arg(qt(palette.id))
                                            .arg(dark)
                                            .arg(kind)));
                }
            }
        }
    }

    void fewColoursKeepTheFlatAreasAndTheirTolerance() {
        const QImage image = rasterise(pageFor({}), 150);
        const QImage few = withFewColours(image, 4);
        QVERIFY(few.colorCount() > 8 && few.colorCount() < 60);
        QCOMPARE(few.pixel(0, 0), image.pixel(0, 0));
        double squares = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QPoint at(i % image.width(), i / image.width());
            squares += std::pow(qRed(few.pixel(at)) - qRed(image.pixel(at)), 2) +
                       std::pow(qGreen(few.pixel(at)) - qGreen(image.pixel(at)), 2) +
                       std::pow(qBlue(few.pixel(at)) - qBlue(image.pixel(at)), 2);
        }
        // Qt gives each pixel the nearest colour by another distance.
        QVERIFY(std::sqrt(squares / 3 / image.width() / image.height()) < 4.4);
    }
};

const Suite<PageTest> suite("page");

} // namespace ballast::test::page_test

#include "page_test.moc"
