#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QPolygonF>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QThread>

namespace ballast::test::window_test {

namespace {

Points freshPoints(const Scene& scene) {
    return PlanePoints(computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed))
        .synthetic;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void theDriverRefusesNamesThatDoNotExist() {
        WindowDriver user;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.choose("prior", "No such prior"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.showTab("No such tab"));
    }

    void thePriorLiesBesideTheData() {
        WindowDriver user;
        user.window().files().openArgument("toy:islands", {});
        user.settle();
        const Points prior = user.points("Prior");
        const QRectF box = QPolygonF(QList<QPointF>(prior.begin(), prior.end())).boundingRect();
        QCOMPARE(std::ranges::count_if(user.points("Majority"),
                                       [&](QPointF point) { return box.contains(point); }),
                 0);
        const Frame frame = user.plot().figureLayout().panels[0].frame;
        QVERIFY(frame.rect().contains(frame.toDevice(box.center())));
    }

    void aDraggedSliderStoresAMultiple() {
        WindowDriver user;
        user.window().files().openArgument("toy:islands", {});
        user.settle();
        const Value chosen = user.state().live.result(0)->resampling.steps[0].adjusted.at("lambda");
        QVERIFY(factorOf(chosen) > 1);
        QCOMPARE(user.find<QLineEdit>("lambda").text().toStdString(), formatValue(chosen));
        QTest::keyClick(&user.find<QSlider>("lambda"), Qt::Key_Home);
        user.settle();
        QCOMPARE(formatSettings(user.scene().panels[0].recipe.steps[0].settings), "lambda=0.01x");
        user.type("lambda", "500");
        QCOMPARE(formatSettings(user.scene().panels[0].recipe.steps[0].settings), "lambda=500");
    }

    void aNewDocumentHasThePaperToy() {
        WindowDriver user;
        VERIFY_SAYS(user.status(), "42 + 159 = 201 vs 201  ·  converged in");
        QCOMPARE(user.points("Prior").size(), 159U);
        const Segments lines = std::get<Segments>(user.mark("Transport")->geometry);
        QCOMPARE(lines.size(), 40);
        const Index seventh = evenSample(159, 40)[7];
        QCOMPARE(lines[7],
                 QLineF(user.points("Prior")[seventh], user.points("Synthetic")[seventh]));
        const QImage picture = user.plot().grab().toImage();
        const Frame frame = user.plot().figureLayout().panels[0].frame;
        QCOMPARE(picture.pixelColor(frame.toDevice(user.points("Minority").back()).toPoint()),
                 QColor(0xd55e00));
    }

    void drawsWhileJobsHoldEveryThread() {
        WindowDriver user;
        const QImage before = user.window().grab().toImage();
        std::vector<Job> jobs(QThread::idealThreadCount() + 8);
        for (Job& job : jobs) {
            // They give up in the end, so that a window that waits for them fails the test.
            job.start([patience = QDeadlineTimer(30'000)](const Progress& progress) {
                while (!progress.stop.stop_requested() && !patience.hasExpired()) {
                    QThread::msleep(5);
                }
                return [] {};
            });
        }
        QCOMPARE(user.window().grab().toImage(), before);
        QCoreApplication::processEvents();
        QVERIFY(std::ranges::all_of(jobs, &Job::isRunning));
    }

    void eachMethodShowsItsOwnControlsAndFits() {
        WindowDriver user;
        for (const Sampler& sampler : samplers()) {
            user.chooseMethod(qt(sampler.name));
            QCOMPARE(user.plot().figure().panels[0].title,
                     sampler.run ? qt(sampler.name) : "No resampling");
            for (const Sampler& other : samplers()) {
                for (const Parameter& parameter : other.parameters) {
                    const Parameter* const own = findParameter(sampler.parameters, parameter.key);
                    QCOMPARE(user.has(qt(parameter.key)),
                             own && Arguments(sampler.parameters, {}).affects(*own) &&
                                 !own->advanced);
                }
            }
            QCOMPARE(user.window().size(), QSize(1280, 720));
            for (const QScrollArea* const area : user.window().findChildren<QScrollArea*>()) {
                const int overflow =
                    area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum();
                QVERIFY2(!area->isVisible() || overflow == 0, sampler.name.c_str());
            }
        }
        user.chooseMethod("otos");

        user.choose("solver", "Algorithm 1");
        QVERIFY(user.has("iterations"));
        VERIFY_SAYS(user.notes(), "has not converged");
    }

    void thePictureFollowsADragThatIsOneStep() {
        WindowDriver user;
        const Points original = user.points("Synthetic");
        for (const QString name : {"lambda", "epsilon", "shift", "noise"}) {
            const ViewBox view = user.plot().figure().view;
            auto& slider = user.find<QSlider>(name);
            QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 4, 8});
            user.settle();
            for (const int percent : {35, 50, 70}) {
                const Points before = user.points("Synthetic");
                WindowDriver::dragTo(slider, {slider.width() * percent / 100, 8});
                user.settle();
                QVERIFY2(user.points("Synthetic") != before, qPrintable(name));
                QVERIFY(user.plot().figure().view == view);
            }
            QTest::mouseRelease(&slider, Qt::LeftButton);
            user.settle();
            const Points dragged = user.points("Synthetic");
            QVERIFY(dragged == freshPoints(user.scene()));
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(user.points("Synthetic") == original && !user.state().document.canUndo());
            user.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY(user.points("Synthetic") == dragged);
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    // No event is processed between the moves, so the first job is still running at the last.
    void aBurstOfMovesFinishesTheFirstJobAndThenTheLast() {
        WindowDriver user;
        auto& slider = user.find<QSlider>("lambda");
        std::vector<Settings> shown;
        connect(&user.state().live, &LiveResults::pictureChanged, &slider,
                [&] { shown.push_back(user.state().live.result(0)->recipe.steps[0].settings); });
        QTest::mousePress(&slider, Qt::LeftButton, {}, {20, 8});
        const Settings first = settingsOf(user.scene().panels[0]);
        for (int x = 21; x < 120; ++x) {
            WindowDriver::dragTo(slider, {x, 8});
        }
        user.settle();
        QVERIFY((shown == std::vector{first, settingsOf(user.scene().panels[0])}));
        user.state().live.disconnect(&slider);
    }

    void typingSetsAnyValueAndRefusesBadOnes() {
        WindowDriver user;
        const QString automatic = user.find<QLineEdit>("epsilon").text();
        user.type("epsilon", "1e12");
        VERIFY_SAYS(user.notes(), "collapsed");
        const Scene before = user.scene();
        user.type("epsilon", "-3");
        VERIFY_SAYS(user.banner(), "epsilon must be a number above 0");
        QVERIFY(user.scene() == before);
        QCOMPARE(user.find<QLineEdit>("epsilon").text(), "1e12");
        user.click("epsilon");
        QCOMPARE(user.find<QLineEdit>("epsilon").text(), automatic);
    }

    void keysWorkTheSliders() {
        WindowDriver user;
        user.chooseMethod("smote");
        user.find<QSlider>("k").setFocus();
        user.press(Qt::Key_Right);
        QVERIFY((settingsOf(user.scene().panels[0]) == Settings{{"k", 6.0}}));
        QVERIFY(user.mark("Parents") && !user.mark("Transport"));
        user.click("k");
        QVERIFY(settingsOf(user.scene().panels[0]).empty());
    }

    void everyLayerSwitchChangesThePixels() {
        WindowDriver user;
        user.showTab("Distance");
        user.choose("distance", "IML");
        for (const Named<Layer>& layer : layerChoices) {
            if (layer.value == Layer::Disagreement || layer.value == Layer::Loadings) {
                continue; // these need more than two features; see tables_test
            }
            user.chooseMethod(layer.value == Layer::ParentSegments ? "smote" : "otos-beta");
            if (layer.value == Layer::Reasons) {
                user.chooseMethod("Gaussian SMOTE");
            } else if (layer.value == Layer::Missed) {
                user.chooseMethod("otos");
            }
            if (layer.value == Layer::Scores) {
                // One panel has its scores in the headline.
                user.click("layer-scores");
                QVERIFY(!user.has("found"));
                user.click("layer-scores");
                QVERIFY(user.has("found"));
                continue;
            }
            const QImage onScreen = user.plot().grab().toImage();
            const QImage before = user.picture();
            user.click("layer-" + qt(layer.id));
            QVERIFY2(user.plot().grab().toImage() != onScreen && user.picture() != before,
                     layer.id.data());
            user.click("layer-" + qt(layer.id));
            QVERIFY2(user.picture() == before, layer.id.data());
        }
    }

    void zoomsPansAndFits() {
        WindowDriver user;
        const auto frame = [&] { return user.plot().figureLayout().panels[0].frame; };
        const Frame fitted = frame();
        const QPointF cursor(300, 200);
        QWheelEvent wheel(cursor, cursor, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.plot(), &wheel);
        user.settle();
        VERIFY_NEAR(frame().scale() / fitted.scale(), 1.44, 1e-9);
        VERIFY_NEAR(QLineF(frame().toPlane(cursor), fitted.toPlane(cursor)).length(), 0, 1e-9);
        const double left = frame().visible().left;
        user.stroke({{0, 1}, {0.5, 1}});
        VERIFY_NEAR(frame().visible().left, left - 0.5, 0.01);
        user.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(frame().visible() == fitted.visible());
        QVERIFY(!user.state().document.isModified());
    }

    void projectedDataOffersBothSpacesAndItsColumns() {
        WindowDriver user;
        QVERIFY(!user.has("Work in"));
        user.click("toy-wine");
        QCOMPARE(user.plot().figure().xLabel, "PC 1 (36% of variance)");
        QCOMPARE(user.mark("SVM")->legend, "SVM boundary");
        user.choose("Work in", "The full space");
        QCOMPARE(user.mark("SVM")->legend, "SVM boundary (slice)");
        user.choose("Plane", "Two columns");
        user.choose("Across", "malic acid");
        QVERIFY(user.plot().figure().xLabel.startsWith("malic acid"));

        // The line drawn is where the full model scores 0.
        const SharedResult result = user.state().live.result(0);
        const Plane& plane = result->workspace->plane;
        const Matrix point = plane.origin + RowVector{{0.3, -2.0}} * plane.axes.transpose();
        VERIFY_NEAR(std::get<Line>(user.mark("SVM")->geometry).at({0.3, -2}),
                    result->model->scores(point)(0), 1e-12);
    }

    void staleWorkNeverLands() {
        WindowDriver user;
        AppState& state = user.state();
        const SharedWorkspace stale =
            prepare(toyData({"clouds", {{"majority", 3000.0}, {"minority", 300.0}}}), 0);
        // With its workspace on offer, the panel's work starts before the event loop turns.
        const auto startStaleWork = [&] {
            state.live.offer(stale);
            state.document.replaceData(stale->spec);
            return state.live.workspace() == stale && !state.live.isSettled();
        };
        bool landed = false;
        connect(&state.live, &LiveResults::updated, &user.window(), [&] {
            landed = landed || (state.live.result(0) && state.live.result(0)->workspace == stale);
        });
        // The work is replaced while it runs, and then while its result waits to be delivered.
        for (const bool finished : {false, true}) {
            QVERIFY(startStaleWork());
            QVERIFY(!finished || Job::awaitAll(std::chrono::minutes(4)));
            state.document.replaceData(toyData({"xor"}));
            QVERIFY(Job::awaitAll(std::chrono::minutes(4)));
            user.settle();
            QVERIFY(!landed);
            QCOMPARE(user.points("Synthetic"), freshPoints(user.scene()));
        }
        QVERIFY(startStaleWork());
        user.restart();
        QCOMPARE(user.points("Synthetic").size(), 159U);
    }

    void theStateOutlivesItsWindow() {
        WindowDriver user;
        user.chooseMethod("smote");
        const SharedResult result = user.state().live.result(0);
        QTest::mouseClick(&user.find<QAbstractButton>("Play k neighbours"), Qt::LeftButton);
        user.reopen();
        QVERIFY(user.has("k") && !user.state().document.inGesture());
        QVERIFY(user.state().live.result(0)->resampling.points == result->resampling.points);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.plot().figure().panels[0].title, "OTOS");
    }

    void paintsFromABlankCanvas() {
        WindowDriver user;
        user.press(Qt::Key_N, Qt::ControlModifier);
        VERIFY_SAYS(user.notes(), "paint some minority and majority points");
        user.stroke({{1, 2}});
        QCOMPARE(user.points("Minority").size(), 1U);
        VERIFY_NEAR(QLineF(user.points("Minority")[0], {1, 2}).length(), 0, 0.01);
        VERIFY_SAYS(user.notes(), "paint some majority points");
        user.press(Qt::Key_3);
        user.stroke({{-2, 0}, {-2, 1}, {-1, 2}});
        const std::size_t sprayed = user.points("Majority").size();
        QVERIFY(sprayed > 15);
        QCOMPARE(user.points("Synthetic").size(), sprayed - 1);
        user.press(Qt::Key_4);
        user.stroke({{-2, -0.5}, {-2, 1}});
        QVERIFY(user.points("Majority").size() < sprayed - 5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.points("Majority").size(), sprayed);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.points("Majority").empty() && user.points("Minority").size() == 1);
    }

    void draggingTheOutlierIsFollowedLive() {
        WindowDriver user;
        user.choose("Scaling", "Standard");
        user.press(Qt::Key_5);
        const Points before = user.points("Synthetic");
        const Points majority = user.points("Majority");
        const Frame frame = user.plot().figureLayout().panels[0].frame;
        const QPoint outlier = frame.toDevice(user.points("Minority").back()).toPoint();
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, outlier);
        WindowDriver::dragTo(user.plot(), outlier + QPoint(-60, 90));
        user.settle();
        VERIFY_NEAR(
            QLineF(frame.toDevice(user.points("Minority").back()), outlier + QPoint(-60, 90))
                .length(),
            0, 1);
        QVERIFY(user.points("Synthetic") != before && user.points("Majority") == majority);
        QTest::mouseRelease(&user.plot(), Qt::LeftButton);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.points("Synthetic") == before && user.has("noise"));
    }

    void aProjectionCannotBePainted() {
        WindowDriver user;
        user.press(Qt::Key_2);
        user.click("toy-wine");
        user.stroke({{0, 0}, {1, 1}});
        QVERIFY(user.scene().data.edits.empty() && user.scene().view);
    }
};

const Suite<WindowTest> suite("window");

} // namespace ballast::test::window_test

#include "window_test.moc"
