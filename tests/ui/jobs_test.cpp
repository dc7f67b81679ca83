// All the code that shares work between threads, for ThreadSanitizer above all.
#include "core/base/parallel.h"
#include "core/results/panel_result.h"
#include "core/scene/candidates.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/support.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/paint/panel_images.h"
#include "ui/plot/plot_view.h"
#include "ui/state/app_state.h"

#include <atomic>
#include <latch>

#include <QPainter>

namespace ballast::test::jobs_test {

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void everyTaskRunsOnceAndTheEarliestFailureWins() {
        std::vector<int> runs(500);
        inParallel(500, [&](Index task) { ++runs[task]; }, {4});
        QCOMPARE(runs, std::vector(500, 1));
        const auto fail = [](Index task) {
            if (task >= 7) {
                throw InputError("task {}", task);
            }
        };
        QCOMPARE(refusal([&] { inParallel(500, fail, {4}); }), "task 7");
    }

    void aLargeSolveHasTheSameBitsOnAnyNumberOfThreads() {
        const Dataset data =
            prepare(toyData({"clouds", {{"minority", 120.0}, {"majority", 4000.0}}}), 0)->working;
        const Recipe recipe = recipeOf("otos:classifier=knn");
        Matrix alone;
        inParallel(1, [&](Index /*task*/) { alone = fit(data, recipe, 0).resampling.points; }, {1});
        QVERIFY(fit(data, recipe, 0).resampling.points == alone);
    }

    void panelsPaintedInParallelAreThosePaintedInTurn() {
        Scene scene{toyData({"moons"})};
        scene.panels.clear();
        const SharedWorkspace workspace = prepare(scene.data, 0);
        std::vector<PanelView> views;
        // Every kind of mark: symbols, lines, shades, traced regions, an outline and labels.
        for (const char* const method :
             {"otos", "ros:classifier=knn", "smote+tomek:metric=iml", "adasyn:classifier=knn"}) {
            scene.panels.push_back(panelOf(method, {{"workings", "quota"}}));
            views.push_back({std::make_shared<const PanelResult>(
                computePanel(workspace, scene.panels.back(), 0))});
        }
        const Figure figure = buildFigure(scene, *workspace, views);
        const Layout layout = layOut(figure, {}, {800, 600});
        const auto painted = [&] {
            const PaintedPanels images = PanelImages().update(figure, layout, {}, 1);
            QImage image(800, 600, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            images.paint(painter, layout);
            return image;
        };
        const QImage inParallelFirst = painted();
        QImage inTurn;
        inParallel(1, [&](Index /*task*/) { inTurn = painted(); }, {1});
        QVERIFY(!inTurn.allGray());
        QCOMPARE(inParallelFirst, inTurn);
    }

    void aJobThatIsReplacedOrDestroyedDeliversNothing() {
        std::vector<int> delivered;
        for (int round = 0; round < 200; ++round) {
            Job job;
            for (int i = 0; i < 3; ++i) {
                job.start([&, i](const Progress& progress) {
                    progress.report(1, 2);
                    return [&, i] { delivered.push_back(i); };
                });
            }
            QVERIFY(round % 2 == 0 || QTest::qWaitFor([&] { return !job.isRunning(); }, 60'000));
        }
        QCOMPARE(delivered, std::vector(100, 2));
    }

    void workThatIsSlowToStopKeepsNoOtherWaiting() {
        const auto release = std::make_shared<std::latch>(1);
        const QScopeGuard releasing([&] { release->count_down(); });
        Job job;
        for (int i = 0; i < QThread::idealThreadCount() + 5; ++i) {
            const auto begun = std::make_shared<std::atomic<bool>>(false);
            job.start([release, begun](const Progress& /*progress*/) {
                *begun = true;
                release->wait();
                return [] {};
            });
            QVERIFY(QTest::qWaitFor([&] { return begun->load(); }, 60'000));
        }
        QVERIFY(!Job::awaitAll(std::chrono::milliseconds(1)));
    }

    void largeDataIsPreviewedAndDrawnOffTheGuiThread() {
        AppState state;
        PlotView plot(state.document, state.live, state.assessments, state.inspection);
        plot.resize(500, 400);
        std::vector<double> shares;
        connect(&state.live, &LiveResults::updated, &plot, [&] {
            if (const SharedResult result = state.live.result(1);
                result && (shares.empty() || shares.back() != result->share)) {
                shares.push_back(result->share);
            }
        });
        state.document.edit([](Scene& scene) {
            scene.setShown(Layer::NamedScores, true);
            scene.data = toyData({"clouds", {{"minority", 100.0}, {"majority", 13'000.0}}});
            scene.panels = {panelOf("smote:classifier=logistic"),
                            panelOf("ros:classifier=logistic")};
        });
        const auto settle = [&] {
            return QTest::qWaitFor([&] { return !state.isBusy() && plot.isUpToDate(); }, 240'000);
        };
        QVERIFY(settle());
        QVERIFY(shares.size() == 2 && shares[0] < 0.2 && shares[1] == 1);
        QCOMPARE(state.live.result(0)->baseline, state.live.result(1)->baseline);

        state.document.edit([](Scene& scene) { settingsOf(scene.panels[0])["k"] = 2.0; });
        QVERIFY(settle());
        const Figure fresh =
            buildFigure(state.document.scene(), *state.live.workspace(),
                        {state.assessments.viewOf(0), state.assessments.viewOf(1)});
        for (const int i : {0, 1}) {
            QVERIFY(plot.figure().panels[i].marks == fresh.panels[i].marks);
            QCOMPARE(plot.figure().panels[i].footer, fresh.panels[i].footer);
        }
    }

    void chartsOfLargeDataGetAPreview() {
        const auto toy =
            prepare(toyData({"clouds", {{"minority", 100.0}, {"majority", 6000.0}}}), 0);
        const auto result =
            std::make_shared<const PanelResult>(computePanel(toy, panelOf("smote"), 0));
        int arrivals = 0;
        PreviewedWork<WrittenRows> rows(
            [](const auto& request, const std::stop_token& stop, double share) {
                auto preview = std::make_shared<PanelResult>(*request.result);
                preview->share = share;
                return writtenRowsOf(preview, request.space, 0, stop, share);
            },
            [&] { ++arrivals; });
        rows.follow({result}, true);
        QVERIFY(QTest::qWaitFor([&] { return arrivals == 1; }, 120'000));
        QVERIFY(rows.preview()->isPreview);
        QCOMPARE(rows.preview()->resemblance.at(0).syntheticRows, 1451); // ⌈5900 × 1500 / 6100⌉

        // The exact picture asks the same, so the preview stays. A small table gets none.
        rows.follow({std::make_shared<const PanelResult>(*result)}, true);
        QVERIFY(rows.preview());
        rows.start();
        QVERIFY(QTest::qWaitFor([&] { return arrivals == 2; }, 120'000));
        QCOMPARE(rows.exact()->resemblance.at(0).syntheticRows, 5900);
        rows.follow({std::make_shared<const PanelResult>(
                        computePanel(prepare(toyData({"clouds"}), 0), panelOf("smote"), 0))},
                    true);
        QVERIFY(!rows.preview());
        QVERIFY(!rows.exact());
    }

    void stoppedWorkShowsNothingStaleAndCanBeResumed() {
        Document document;
        LiveResults live(document);
        const auto settle = [&] {
            return QTest::qWaitFor([&] { return live.isSettled(); }, 60'000);
        };
        QVERIFY(settle());
        // No result can arrive before the event loop turns, so the stop lands in mid-job.
        document.edit([](Scene& scene) { settingsOf(scene.panels[0])["epsilon"] = 50.0; });
        QVERIFY(!live.activity().isEmpty());
        live.stop();
        QVERIFY(live.isSettled() && live.isStopped() && !live.result(0));
        QVERIFY(live.error(0).contains("stopped"));
        // The sliders still know what is automatic.
        QVERIFY(live.lastResult(0)->resampling.steps[0].automatic.contains("lambda"));
        document.setView(ViewBox{0, 1, 0, 1});
        QVERIFY(live.isSettled() && live.isStopped());
        live.resume();
        QVERIFY(settle() && !live.isStopped() && live.error(0).isEmpty());
        QCOMPARE(live.result(0)->recipe, document.panel().recipe);

        // The same while the data is being prepared, but ended by another change.
        document.edit([](Scene& scene) { scene.seed = 5; });
        live.stop();
        QVERIFY(live.isStopped() && !live.workspace());
        document.edit([](Scene& scene) { scene.panels[0] = panelOf("smote"); });
        QVERIFY(settle() && !live.isStopped() && live.result(0));
        QCOMPARE(live.workspace()->seed, Seed{5});
    }

    void oneStopEndsEveryKindOfWork() {
        AppState state;
        const auto settle = [&] {
            return QTest::qWaitFor([&] { return !state.isBusy(); }, 120'000);
        };
        state.document.edit([](Scene& scene) {
            scene.protocol = {{"folds", 2.0}, {"repeats", 1.0}};
            scene.sweep.values = {{"cells", 2.0}};
        });
        QVERIFY(settle());
        state.scores.want(true);
        state.sweep.want(true);
        state.inspection.wantTrace(true);
        QVERIFY(state.scores.isBusy() && state.sweep.isBusy() && state.inspection.isTracing());
        state.stop();
        QVERIFY(!state.isBusy() && state.isStopped());
        state.resume();
        QVERIFY(settle() && !state.isStopped());
        QVERIFY(!state.scores.results().outcomes.empty() && !state.sweep.map()->isEmpty() &&
                !state.inspection.trace().empty());

        state.document.edit([](Scene& scene) { scene.seed = 3; });
        state.stop();
        QVERIFY(!state.isBusy() && state.live.isStopped() && state.scores.isStopped());
    }

    void panelsKeepTheirResultsWhenOthersComeAndGo() {
        Document document;
        document.edit([](Scene& scene) { scene.panels = {panelOf("otos"), panelOf("smote")}; });
        const LiveResults live(document);
        QVERIFY(QTest::qWaitFor([&] { return live.isSettled(); }, 60'000));
        const std::vector<SharedResult> was = live.results();
        document.edit([](Scene& scene) {
            scene.panels = {panelOf("otos"), panelOf("otos"), panelOf("ros"), panelOf("smote")};
        });
        QVERIFY(live.results() == std::vector<SharedResult>({was[0], was[0], nullptr, was[1]}));
        document.edit([](Scene& scene) { scene.panels = {panelOf("smote")}; });
        QVERIFY(live.isSettled() && live.result(0) == was[1]);
    }

    void allTheWorkSettlesOnTheLastScene() {
        Document document;
        document.edit([](Scene& scene) {
            scene.data = toyData({"clouds", {{"minority", 12.0}, {"majority", 40.0}}});
            scene.panels = {panelOf("otos"), panelOf("smote+tomek:metric=iml,classifier=logistic")};
            scene.protocol = {{"folds", 3.0}, {"repeats", 20.0}};
            scene.sweep.values = {{"cells", 3.0}};
        });
        const LiveResults live(document);
        const Assessments assessments(document, live);
        LiveScores scores(document);
        LiveSweep sweep(document);
        scores.want(true);
        sweep.want(true);
        for (Seed seed = 1; seed <= 12; ++seed) {
            document.edit([seed](Scene& scene) { scene.seed = seed; });
            QTest::qWait(static_cast<int>(seed % 3) * 140);
            scores.stop();
            scores.resume();
        }
        const auto idle = [&] {
            return live.isSettled() && assessments.isSettled() && !scores.isBusy() &&
                   !sweep.isBusy();
        };
        QVERIFY(QTest::qWaitFor(idle, 240'000));
        const Scene& scene = document.scene();
        QVERIFY(live.result(0)->resampling.points ==
                computePanel(prepare(scene.data, 12), scene.panels[0], 12).resampling.points);
        Evaluation fresh({{"clouds", prepare(dataToScore(scene), 12), candidatesOf(scene), 12}},
                         scene.protocol);
        fresh.run();
        QCOMPARE(scores.results().outcomes[1].byTrial(Score::Auc),
                 fresh.results().outcomes[1].byTrial(Score::Auc));
        QVERIFY(!sweep.map()->cells[2][2].measures.empty());
    }
};

const Suite<JobsTest> suite("jobs");

} // namespace ballast::test::jobs_test

#include "jobs_test.moc"
