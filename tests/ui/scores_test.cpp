// The Scores and Sweep tabs, and metrics and previews in the window.
#include "core/evaluate/evaluation.h"
#include "core/io/files.h"
#include "core/options/options.h"
#include "core/results/panel_result.h"
#include "core/scene/candidates.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/charts/sweep_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QTableWidget>
#include <QTextBlock>
#include <QTextBrowser>

namespace ballast::test::scores_test {

namespace {

void open(WindowDriver& user, const std::string& data, const OptionValues& options) {
    user.window().files().openArgument(data, options);
    user.settle();
}

/// The ratio of the ellipse's longest radius to its shortest.
double elongation(WindowDriver& user) {
    const QPolygonF outline = std::get<QPolygonF>(user.mark("Unit ellipse")->geometry);
    std::vector<double> radii;
    for (const QPointF point : outline) {
        radii.push_back(QLineF(outline.boundingRect().center(), point).length());
    }
    return std::ranges::max(radii) / std::ranges::min(radii);
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void theTabShowsWhatTheCommandWouldPrint() {
        WindowDriver user;
        open(user, "toy:wine", {{"method", "none"}, {"method", "smote"}});
        user.press(Qt::Key_F8);
        user.showTab("Scores");
        user.click("protocol");
        user.type("repeats", "2");
        const Scene& scene = user.scene();
        QVERIFY(scene.data.space == Space::Plane && dataToScore(scene).space == Space::Full);
        Evaluation evaluation({{"wine", prepare(dataToScore(scene), 0), candidatesOf(scene)}},
                              scene.protocol);
        evaluation.run();
        const double f1 = evaluation.results().outcomes[1][Score::F1].mean;
        QVERIFY(user.find<QTableWidget>("Cross-validation")
                    .item(3, 1)
                    ->text()
                    .startsWith(QString::number(f1, 'f', 3)));

        user.click("export-scores");
        user.finishExport("CSV", user.path("scores.csv"));
        VERIFY_SAYS(readFile(user.path("scores.csv").toStdString()), formatExact(f1));
        user.choose("scores-view", "ROC");
        user.click("export-scores");
        user.finishExport("SVG", user.path("curves.svg"));
        VERIFY_SAYS(readFile(user.path("curves.svg").toStdString()), "Recall");
    }

    void stopKeepsTheFinishedPartAndTheSlidersStayLive() {
        WindowDriver user;
        user.state().document.edit([](Scene& scene) {
            scene.protocol = {{"repeats", 1000.0}, {"tune", "best"}};
        });
        for (QAction* const chart :
             user.find<QAbstractButton>("Charts").findChild<QMenu*>()->actions()) {
            if (chart->text() == "Scores") {
                chart->trigger();
            }
        }
        QVERIFY(QTest::qWaitFor([&] { return user.has("Cross-validation") && user.has("Stop"); },
                                120'000));
        user.click("Stop");
        VERIFY_SAYS(user.find<QLabel>("remarks").text().toStdString(), "Unfinished");
        VERIFY_SAYS(user.find<QLabel>("remarks").text().toStdString(), "optimistic");

        QTest::mouseClick(&user.find<QAbstractButton>("Resume"), Qt::LeftButton);
        const Points before = user.points("Synthetic");
        user.state().document.edit(
            [](Scene& scene) { settingsOf(scene.panels[0])["shift"] = 2.0; });
        QVERIFY(QTest::qWaitFor([&] { return user.points("Synthetic") != before; }, 120'000));
        QVERIFY(!user.window().isIdle());
    }

    void theVerdictKnowsOfSettingsPickedFromASweep() {
        WindowDriver user;
        open(user, "toy:paper:minority=12,majority=40",
             {{"folds", "2"}, {"repeats", "1"}, {"method", "smote"}});
        user.press(Qt::Key_F8);
        user.showTab("Sweep");
        auto& chart = user.find<ChartView>("Sweep map");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf({0, {0.5, 0.5}}).toPoint());
        user.settle();
        user.press(Qt::Key_F9);
        VERIFY_SAYS(user.textOf("evidence"), "picked from a sweep");
    }

    void aCellOfTheSweepMovesTheSliders() {
        WindowDriver user;
        open(user, "toy:paper:minority=12,majority=40", {{"folds", "2"}, {"grids", "published"}});
        user.press(Qt::Key_F8);
        user.showTab("Sweep");
        const LiveSweep& sweep = user.state().sweep;
        const SharedWorkspace swept = sweep.map()->workspace;
        auto& chart = user.find<ChartView>("Sweep map");
        const QPoint cell(2, 3);
        const QPointF middle = chart.positionOf({0, cell + QPointF(0.5, 0.5)});
        VERIFY_SAYS(chart.readout(middle).toStdString(),
                    fmt::format("λ = 10, ε = 100: G-mean {:.3f}",
                                sweep.map()->cells[2][3].measures.at("gmean")));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, middle.toPoint());
        user.settle();
        QVERIFY(settingsOf(user.scene().panels[0]) == sweep.map()->settingsAt(cell.x(), cell.y()));
        QTest::keyClick(&chart, Qt::Key_Right);
        user.settle();
        QVERIFY(nearestCell(*sweep.map(), *user.state().live.result(0)) ==
                std::pair(cell + QPoint(1, 0), true));
        user.choose("as", "Thumbnails");
        QVERIFY(sweep.map()->workspace == swept);

        user.type("Up range", "1,2,x");
        VERIFY_SAYS(user.banner(), "epsilon must be a number");
        user.type("Up range", "1,2");
        QCOMPARE(sweep.map()->cells[0].size(), 2);
        user.choose("as", "Heat map");
        user.click("export-sweep");
        user.finishExport("SVG", user.path("sweep.svg"));
        // That is the colour of the outline around the sliders' cell.
        QCOMPARE(readFile(user.path("sweep.svg").toStdString()).find("#d55e00"), std::string::npos);
        user.click("export-sweep-csv");
        user.answerFileDialog(user.path("sweep.csv"));
        VERIFY_SAYS(user.banner(), "Wrote");
        user.chooseMethod("none");
        QVERIFY(sweep.map()->axes[0].key == "classifier.c" && sweep.map()->axes[1].key.empty());
    }

    void playMorphsTheEllipseIntoACircle() {
        WindowDriver user;
        open(user, "toy:moons", {{"method", "none"}});
        user.showTab("Classifier");
        user.choose("classifier", "k-NN");
        user.showTab("Distance");
        user.choose("distance", "IML");
        QVERIFY(user.mark("3-NN boundary") && user.mark("Pushed") && !user.mark("Margin"));
        const double usual = elongation(user);
        QVERIFY(usual > 1.2);
        user.press(Qt::Key_M);
        QVERIFY(QTest::qWaitFor(
            [&] { return user.plot().figure().panels[0].subtitle == "in the learned space"; }));
        VERIFY_NEAR(elongation(user), 1, 1e-6);
        user.press(Qt::Key_Escape);
        QCOMPARE(elongation(user), usual);
        user.type("regulariser", "100");
        QVERIFY(std::abs(elongation(user) - usual) > 0.05);
    }

    void theSolverTabSlidesPointsAlongTheirLines() {
        WindowDriver user;
        open(user, "toy:moons", {{"method", "learned-smote:metric=mls"}});
        const Points end = user.points("Synthetic");
        user.press(Qt::Key_F8);
        user.showTab("Solver");
        user.find<QSlider>("Iteration").setValue(0);
        user.settle();
        const Points start = user.points("Synthetic");
        QVERIFY(start != end && start.size() == end.size());
        const SharedResult result = user.state().live.result(0);
        const auto& pair = result->resampling.steps[0].lineage.pairs()[0];
        const RowVector way = result->workspace->working.points.row(pair[1].row) -
                              result->workspace->working.points.row(pair[0].row);
        VERIFY_NEAR((end[0] - start[0]).x() * way(1), (end[0] - start[0]).y() * way(0), 1e-12);
    }

    void aDragOnLargeDataShowsAPreviewAndThenTheExactResult() {
        WindowDriver user;
        open(user, "toy:clouds:minority=200,majority=20000",
             {{"set", "classifier.loss=squared-hinge"}});
        std::vector<std::pair<std::size_t, std::string>> shown;
        connect(&user.plot(), &PlotView::redrawn, this,
                [&] { shown.emplace_back(user.points("Synthetic").size(), user.notes()); });
        auto& slider = user.find<QSlider>("lambda");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 2, 8});
        WindowDriver::dragTo(slider, {slider.width() / 2 + 9, 8});
        user.settle();
        QVERIFY(user.state().document.inGesture());
        QVERIFY(std::ranges::min(shown).first < 19'800);
        VERIFY_SAYS(std::ranges::min(shown).second, "preview");
        QCOMPARE(shown.back().first, 19'800);
        QVERIFY(shown.back().second.find("preview") == std::string::npos);
        QTest::mouseRelease(&slider, Qt::LeftButton);
        user.plot().disconnect(this);
    }

    void theManualFollowsLinksAndFitsItsWidth() {
        WindowDriver user;
        user.pick("Help", "Manual");
        auto& pages = user.find<QTextBrowser>("manual");
        if (pages.source().isEmpty()) {
            QSKIP("the build folder is not in the checkout, so the manual is not beside it");
        }
        QVERIFY(pages.toPlainText().startsWith("Ballast in five minutes"));
        pages.setSource(QUrl("../README.md"));
        VERIFY_SAYS(pages.toPlainText().toStdString(), "When one class is rare");
        pages.setSource(QUrl("docs/otos.md#multiples-and-automatic-values"));
        QCOMPARE(pages.cursorForPosition({30, 10}).block().text(),
                 "Multiples and automatic values");
        pages.setSource(QUrl("metrics.md"));
        QVERIFY(pages.toPlainText().startsWith("Learned metrics"));
        const QDir docs = QFileInfo(pages.source().toLocalFile()).dir();
        QVERIFY(docs.exists("figures.md"));
        for (const QString& page : docs.entryList({"*.md"})) {
            pages.setSource(QUrl(page));
            QVERIFY2(pages.document()->size().width() <= pages.viewport()->width(),
                     qPrintable(page));
        }
    }

    void aboutGivesLicencesAndCitations() {
        WindowDriver user;
        user.pick("Help", "About");
        for (const char* const part : {"GNU General Public License", "Highway (Apache 2)",
                                       "AAAI 2019", "Weinberger", "Wolberg"}) {
            VERIFY_SAYS(user.find<QTextBrowser>("about").toPlainText().toStdString(), part);
        }
    }
};

const Suite<ScoresTest> suite("scores");

} // namespace ballast::test::scores_test

#include "scores_test.moc"
