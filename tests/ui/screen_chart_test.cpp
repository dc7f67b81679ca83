// A chart in a pane of the window: its layout at any size, its zoom and what it paints.
#include "tests/suite.h"
#include "tests/support.h"
#include "ui/figure/page/screen_chart.h"

#include <QPainter>

namespace ballast::test::screen_chart_test {

namespace {

Chart chartOfLines(int plots, int lines) {
    Plot plot{"Title", {"Threshold"}, {"Score"}};
    for (int i = 0; i < lines; ++i) {
        plot.series.push_back(
            {.legend = QString("The method with k = %1").arg(i), .points = {{0, 0}, {1, 1}}});
    }
    return {.plots = std::vector<Plot>(plots, plot)};
}

/// Where the unit square of a plot is drawn.
QRectF squareOf(const ScreenChart& screen, Index plot = 0) {
    return {screen.positionOf({plot, {0, 1}}), screen.positionOf({plot, {1, 0}})};
}

QImage pictureOf(const ScreenChart& screen, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    screen.paint(painter);
    return image;
}

} // namespace

class ScreenChartTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void plotsHaveRoomInAPaneOfAnyShape_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("plots");
        QTest::addColumn<int>("lines");
        QTest::addRow("smallest") << QSize(140, 90) << 1 << 5;
        QTest::addRow("wide") << QSize(900, 150) << 2 << 12;
        QTest::addRow("tall") << QSize(260, 700) << 3 << 5;
        QTest::addRow("many lines") << QSize(400, 250) << 2 << 60;
        QTest::addRow("many plots") << QSize(700, 500) << 12 << 5;
    }

    void plotsHaveRoomInAPaneOfAnyShape() {
        QFETCH(const QSize, size);
        QFETCH(const int, plots);
        QFETCH(const int, lines);
        ScreenChart screen;
        screen.show(chartOfLines(plots, lines), {}, size);
        QRegion taken;
        for (Index plot = 0; plot < plots; ++plot) {
            const QRect frame = squareOf(screen, plot).toRect();
            QVERIFY(QRect({}, size).contains(frame));
            QVERIFY(!taken.intersects(frame));
            QCOMPARE_GE(std::min(frame.width(), frame.height()), 25);
            QCOMPARE(screen.placeAt(frame.center())->plot, plot);
            taken += frame;
        }
    }

    void aZoomKeepsItsCentreAndAPanStopsAtTheEdge() {
        ScreenChart screen;
        screen.show(chartOfLines(1, 1), {}, {500, 400});
        const QRectF whole = squareOf(screen);
        const ChartPlace centre{0, {0.3, 0.8}};
        const QPointF position = screen.positionOf(centre);
        screen.zoom(centre, 2);
        // The frame moves a little as its labels gain a digit.
        VERIFY_NEAR(QLineF(screen.positionOf(centre), position).length(), 0, 8);
        QCOMPARE(squareOf(screen).height(), 2 * whole.height());

        screen.pan(0, {5000, -5000});
        QCOMPARE(squareOf(screen).bottom(), whole.bottom());
        screen.show(chartOfLines(1, 1), {}, {500, 400});
        QCOMPARE(squareOf(screen).height(), 2 * whole.height());
        screen.fit();
        QCOMPARE(squareOf(screen), whole);
    }

    void aZoomedHeatMapStaysUnderItsNumbersAndInsideItsFrame() {
        const Plot plot{
            .x = {.hasTicks = false},
            .y = {.hasTicks = false},
            .heat = std::make_shared<const HeatMap>(HeatMap{Ramp::Viridis, {{0, 0}, {0, 1}}})};
        ScreenChart screen;
        screen.show({.plots = {plot}}, {}, {300, 200});
        screen.zoom({0, {0.6, 0.6}}, 2);
        const QImage image = pictureOf(screen, {300, 200});
        const auto colourAt = [&](QPointF at) {
            return image.pixelColor(screen.positionOf({0, at}).toPoint());
        };
        QCOMPARE(colourAt({0.52, 0.52}), QColor(0xfde725));
        QCOMPARE(colourAt({0.52, 0.48}), QColor(0x440154));
        QCOMPARE(image.pixelColor(1, 1), Style().background());
    }

    void aZoomedAxisHasTicksAndOnlyInItsRange() {
        const ChartAxis named{.range = {1, 3}, .names = {{0.5, "a"}, {1.5, "b"}, {2.5, "c"}}};
        const ChartAxis logarithmic{.range = {2, 7}, .logarithmic = true};
        const Axes axes = axesOf(named, logarithmic, {0, 0, 300, 200}, {});
        QCOMPARE(axes.xTicks.values().join(' '), "b c");
        QCOMPARE(axes.yTicks.values().join(' '), "2 3 4 5 6 7");
    }
};

const Suite<ScreenChartTest> suite("screen_chart");

} // namespace ballast::test::screen_chart_test

#include "screen_chart_test.moc"
