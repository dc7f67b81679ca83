// Curved boundaries, the threshold and the charts, in the window.
#include "core/io/files.h"
#include "core/results/panel_result.h"
#include "core/scene/files/scene_file.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/controls/chart_view.h"
#include "ui/figure/paint/region_tracer.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QTableWidget>

namespace ballast::test::threshold_test {

namespace {

void openRare(WindowDriver& user) {
    user.window().files().openArgument("toy:gaussians",
                                       {{"method", "none"}, {"classifier", "logistic"}});
    user.settle();
    user.press(Qt::Key_F8);
    user.showTab("Threshold");
}

/// Found, missed, false alarms and cleared, as the matrix shows them.
Confusion matrixOf(WindowDriver& user) {
    const std::vector<Tile>& tiles =
        user.find<ChartView>("Confusion matrix").chart().plots.at(0).tiles;
    const auto count = [&](int i) { return Index{tiles[i].wordings.back().toInt()}; };
    return {count(0), count(1), count(2), count(3)};
}

QPointF rocDot(WindowDriver& user) {
    return user.find<ChartView>("Threshold chart").chart().plots.at(0).series.back().points.at(0);
}

/// The boundary, the dot, the matrix and the marked mistakes all tell of the scene's threshold.
void verifyAllAgree(WindowDriver& user) {
    const Line line = std::get<Line>(user.mark("Logistic boundary")->geometry);
    const double x = -line.at({0, 4}) / line.normal.x();
    VERIFY_NEAR(Calibration()(user.state().live.result(0)->scoreInPlane(x, 4)),
                *user.scene().panels[0].threshold(), 1e-9);
    const Confusion counts = matrixOf(user);
    QCOMPARE(counts.truePositives,
             std::ranges::count_if(user.points("Unseen minority"),
                                   [&](QPointF point) { return line.at(point) > 0; }));
    QCOMPARE(counts.falseNegatives, user.points("Missed").size());
    QCOMPARE(counts.falsePositives, user.points("False alarm").size());
    QCOMPARE(rocDot(user), QPointF(1 - counts.specificity(), counts.sensitivity()));
}

void turnWheel(QWidget& widget, QPointF position, int steps) {
    QWheelEvent wheel(position, position, {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &wheel);
}

} // namespace

class ThresholdTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void oneClickCurvesTheBoundaryAndItFollowsTheSliders() {
        WindowDriver user;
        QVERIFY(!user.has("use-curve"));
        user.click("toy-moons");
        user.click("layer-margins");
        user.click("use-curve");
        QVERIFY(!user.has("use-curve") && user.has("gamma") && user.mark("Margin"));
        const auto traced = [&] {
            const Frame frame = user.plot().figureLayout().panels[0].frame;
            RegionTracer tracer;
            tracer.beginPicture(frame, true);
            return std::pair(frame, tracer.contoursOf(
                                        std::get<Region>(user.mark("RBF SVM boundary")->geometry)));
        };
        const Contours before = traced().second;
        user.type("gamma", "5");
        const auto [frame, after] = traced();
        QVERIFY(!after.empty() && after != before);
        for (const QPointF position : after.front()) {
            if (const QPointF place = frame.toPlane(position); frame.rect().contains(position)) {
                VERIFY_NEAR(user.state().live.result(0)->scoreInPlane(place.x(), place.y()), 0,
                            0.01);
            }
        }
    }

    void theSliderTheBoundaryAndTheDotMoveEachOtherAndTrainNothing() {
        WindowDriver user;
        openRare(user);
        user.click("layer-unseen");
        const SharedResult trained = user.state().live.result(0);

        user.type("threshold", "0.05");
        verifyAllAgree(user);
        VERIFY_NEAR(matrixOf(user).sensitivity(), 0.77, 0.07);

        const Line line = std::get<Line>(user.mark("Logistic boundary")->geometry);
        user.stroke({{-line.at({0, 4}) / line.normal.x(), 4}, {0.5, 4}, {1, 4}});
        VERIFY_NEAR(*user.scene().panels[0].threshold(), Calibration()(trained->scoreInPlane(1, 4)),
                    0.01);
        QVERIFY(!user.scene().view);
        verifyAllAgree(user);

        auto& chart = user.find<ChartView>("Threshold chart");
        QTest::mousePress(&chart, Qt::LeftButton, {},
                          chart.positionOf({0, rocDot(user)}).toPoint());
        WindowDriver::dragTo(chart, chart.positionOf({0, {0.6, 0.95}}).toPoint());
        QTest::mouseRelease(&chart, Qt::LeftButton);
        user.settle();
        VERIFY_NEAR(rocDot(user).x(), 0.6, 0.03);
        verifyAllAgree(user);

        // Each drag is one step.
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(*user.scene().panels[0].threshold(), 0.05);
        QVERIFY(user.state().live.result(0) == trained);

        const Confusion typed = matrixOf(user);
        user.click("threshold-prevalence");
        QVERIFY(matrixOf(user) == typed);
        VERIFY_SAYS(user.plot().figure().panels[0].subtitle.toStdString(), "0.05 (prevalence)");
        QVERIFY(readScene(writeScene(user.scene())) == user.scene());
    }

    void crossValidationFollowsTheThresholdWithNoNewWork() {
        WindowDriver user;
        openRare(user);
        user.state().document.edit([](Scene& scene) { scene.protocol = {{"repeats", 1.0}}; });
        user.showTab("Scores");
        const Outcome before = user.state().scores.results().outcomes.at(0);
        user.state().document.setThreshold(0.05);
        const Outcome after = user.state().scores.results().outcomes.at(0);
        QVERIFY(after.trials[0].predictions == before.trials[0].predictions &&
                after.overall(Score::Sensitivity) > before.overall(Score::Sensitivity) + 0.5);
        VERIFY_SAYS(user.find<QTableWidget>("Cross-validation")
                        .verticalHeaderItem(10)
                        ->toolTip()
                        .toStdString(),
                    "Lower is better");
        user.click("export-predictions");
        user.answerFileDialog(user.path("p.csv"));
        QCOMPARE(std::ranges::count(readFile(user.path("p.csv").toStdString()), '\n'), 2001);
    }

    void aChartTellsItsValuesZoomsAndIsExported() {
        WindowDriver user;
        openRare(user);
        auto& chart = user.find<ChartView>("Threshold chart");
        const ChartPlace middle{0, chart.chart().plots[0].series[1].points[51]};
        const QPointF position = chart.positionOf(middle);
        VERIFY_SAYS(chart.readout(position).toStdString(),
                    fmt::format("None: 1 − specificity 0.5, sensitivity {:.3g}", middle.at.y()));
        const auto width = [&] {
            return (chart.positionOf({0, {1, 0}}) - chart.positionOf({0, {0, 0}})).x();
        };
        const double whole = width();
        turnWheel(chart, position, 5);
        user.type("threshold", "0.2");
        VERIFY_NEAR(width() / whole, 3, 0.3);
        turnWheel(chart, position, -10);
        VERIFY_NEAR(width() / whole, 1, 0.02);

        user.choose("Chart", "Reliability");
        user.click("export-chart");
        user.finishExport("SVG", user.path("a.svg"));
        VERIFY_SAYS(readFile(user.path("a.svg").toStdString()), "Predicted probability");
        user.chooseMethod("otos");
        for (const char* const tab : {"Plan", "Solver"}) {
            user.showTab(tab);
            user.click("export-chart");
            user.finishExport("SVG", user.path(tab) + ".svg");
            const std::string svg = readFile(user.path(tab).toStdString() + ".svg");
            QVERIFY(svg.find("<image") == std::string::npos);
            QVERIFY(svg.find(tab == std::string("Plan") ? "1800 synthetic points" : "Iteration") !=
                    std::string::npos);
        }
    }

    void anyScoreCanStandUnderThePanelBesideTheBest() {
        WindowDriver user;
        openRare(user);
        user.click("layer-best");
        user.click("score-brier");
        const Assessment& assessment = *user.state().assessments.of(0);
        VERIFY_SAYS(user.plot().figure().panels[0].footer[0].toStdString(),
                    fmt::format("Brier score {:.3f} (best {:.3f})",
                                assessment.unseen->overall(Score::Brier),
                                assessment.best.at(Score::Brier)));
    }

    void onlyControlsWithAnEffectAreShown() {
        WindowDriver user;
        user.showTab("Classifier");
        QVERIFY(user.has("c") && user.has("loss"));
        user.choose("classifier", "k-NN");
        QVERIFY(!user.has("c") && !user.has("loss"));
    }
};

const Suite<ThresholdTest> suite("threshold");

} // namespace ballast::test::threshold_test

#include "threshold_test.moc"
