// k-NN, and the baselines that weigh or remove points.
#include "core/classify/liblinear.h"
#include "core/classify/model_cache.h"
#include "core/classify/neighbour_vote.h"
#include "core/numeric/neighbours.h"
#include "core/pipeline/catalogue.h"
#include "core/report/resampled_csv.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

namespace ballast::test::classify_test {

namespace {

Indices nearestByHand(const Matrix& points, Index query, Indices rows, Index k) {
    std::erase(rows, query);
    std::ranges::stable_sort(
        rows, {}, [&](Index row) { return (points.row(row) - points.row(query)).squaredNorm(); });
    rows.resize(k);
    return rows;
}

} // namespace

class ClassifyTest : public QObject {
    Q_OBJECT

private slots:
    void everySearchFindsTheSameNeighbours() {
        struct Shape {
            Index features;
            Index k;
            Index rows = 300;
        };
        // A tree, a screen of few and of many features, and a sort, on whole numbers far from the
        // origin, which tie often.
        for (const Shape& shape : {Shape{2, 5}, {3, 5, 6000}, {20, 5}, {2, 70}}) {
            const Matrix points =
                (2 * randomPoints(shape.rows, shape.features, 1)).array().round() + 1e7;
            const Indices rows = Dataset{{}, Indices(shape.rows)}.allRows();
            const Indices queries(rows.end() - 300, rows.end());
            const std::vector<Indices> found = nearestNeighbours(points, queries, rows, shape.k);
            for (Index i = 0; i < 300; i += 13) {
                QCOMPARE(found[i], nearestByHand(points, queries[i], rows, shape.k));
            }
        }
    }

    void singlePrecisionLosesNoNeighbour() {
        const Matrix usual = randomPoints(700, 9, 2);
        Matrix outlying = usual;
        outlying.row(0) *= 1e40;
        outlying.row(699) *= 1e20;
        Matrix lopsided = usual;
        lopsided.col(0) = 1e9 * Vector::LinSpaced(700, 0, 7).array().round();
        // No float tells these rows apart from the one that they surround.
        Matrix crowded = 1e-9 * usual;
        crowded.bottomRows(690).array() += 1;
        const Indices rows = indexRange(0, 700);
        for (const Matrix& points :
             {usual, outlying, lopsided, crowded, Matrix(1e99 * usual), Matrix(1e-150 * usual)}) {
            for (const Index k : {1, 15, 16, 40}) {
                const std::vector<Indices> found = nearestNeighbours(points, rows, rows, k);
                for (Index row = 0; row < 700; row += 3) {
                    QCOMPARE(found[row], nearestByHand(points, row, rows, k));
                }
            }
        }
    }

    void theNearestVote() {
        const Dataset line{Vector::LinSpaced(6, 0, 5), {1, 1, 0, 0, 0, 0}};
        const Matrix queries = Eigen::Vector3d(0, 2.2, 5);
        VERIFY_NEAR(largestDifference(NeighbourVote(line, 3).scores(queries),
                                      Eigen::Vector3d(1.0 / 6, -1.0 / 6, -0.5)),
                    0, 1e-15);
        QCOMPARE(NeighbourVote(line, 4).scores(queries)(0), 0.0);
        QCOMPARE(NeighbourVote(line, 3, {3, 1}).scores(queries)(1), 0.6 - 0.5);
        QCOMPARE(NeighbourVote(line, 3, {3, 1}).quorum(), 1);
        QCOMPARE(NeighbourVote(line, 3, {2, 1}).quorum(), 2);
    }

    void theDrawnVoteIsTheClassifiersOnItsPlane() {
        for (const char* const method :
             {"ros", "smote:metric=lmnn", "class-weight", "undersample:keep=k-means"}) {
            for (const char* const data : {"toy:clouds", "toy:high-dimensional:features=5"}) {
                const PanelResult result = resample(data, method, {{"classifier", "knn:k=4"}});
                const Plane plane = result.workspace->planeInWorking();
                const Matrix places = 2 * randomPoints(200, 2, 3);
                const Vector scores = result.model->scores(
                    (places * plane.axes.transpose()).rowwise() + plane.origin);
                QVERIFY(scores.maxCoeff() > 0 && scores.minCoeff() < 0);
                const PlaneScores& vote = *result.planeAfter;
                for (Index i = 0; i < places.rows(); ++i) {
                    const double here = vote.above(0, places(i, 0), places(i, 1));
                    QCOMPARE(here > 0, scores(i) > 0);
                    for (const double level : {-0.6, -0.25, 0.3, 0.5}) {
                        QCOMPARE(vote.above(level, places(i, 0), places(i, 1)) > 0,
                                 scores(i) > level);
                    }
                    QVERIFY(std::abs(vote.above(0, places(i, 0) + 0.06, places(i, 1) - 0.08) -
                                     here) <= 0.1 * vote.steepest());
                }
            }
        }
    }

    void aWeightIsWorthThatManyCopies() {
        const PanelResult result =
            resample("toy:clouds", "class-weight", {{"set", "classifier.loss=squared-hinge"}});
        const ClassWeights weights = result.resampling.weights;
        QCOMPARE(40 * weights.minority, 140.0);
        QCOMPARE(240 * weights.majority, 140.0);
        // With the same centre, the bias is penalised alike.
        Dataset data = result.workspace->working;
        for (const Indices& rows : {data.minorityRows(), data.majorityRows()}) {
            data.points(rows, Eigen::indexing::all) = centred(selectRows(data.points, rows));
        }
        data.points.col(0).head(20).array() += 1;
        data.points.col(0).segment(20, 20).array() -= 1;
        const Matrix minority = selectRows(data.points, data.minorityRows());
        const LinearModel weighed = trainSvm(data, result.recipe.classifier.settings, {3, 1});
        const LinearModel copied = trainSvm(data.withMinority(minority).withMinority(minority),
                                            result.recipe.classifier.settings);
        VERIFY_NEAR(weighed.b, copied.b, 1e-3);
        QVERIFY(weighed.b > trainSvm(data, result.recipe.classifier.settings).b + 0.2);
    }

    void undersamplingKeepsAsManyAsTheRatioAsks() {
        const PanelResult result = resample("toy:paper", "undersample:ratio=0.5");
        QCOMPARE(result.summary(), "42 vs 201 → 84");
        QCOMPARE(std::ranges::count(csvOf(result), '\n'), 1 + 42 + 84);
        QVERIFY(std::ranges::includes(resample("toy:paper", "undersample").resampling.removed,
                                      result.resampling.removed));
        VERIFY_SAYS(flat(resample("toy:paper", "undersample:ratio=0.1").allNotes()),
                    "nothing to remove");
    }

    void eachCentreIsNearestToItsMembers() {
        const PanelResult result = resample("toy:paper", "undersample:keep=k-means");
        const Matrix& centres = result.resampling.points;
        QCOMPARE(centres.rows(), 42);
        Index members = 0;
        for (Index i = 0; i < centres.rows(); ++i) {
            for (const Parent& parent : firstStep(result).lineage.parentsOf(i)) {
                Index nearest = -1;
                (centres.rowwise() - result.workspace->working.points.row(parent.row))
                    .rowwise()
                    .norm()
                    .minCoeff(&nearest);
                QCOMPARE(nearest, i);
                ++members;
            }
        }
        QCOMPARE(members, 201);
        QCOMPARE(QString::fromStdString(csvOf(result)).count(",0,1\n"), 42);
    }

    void aStoppedTrainingTakesNoStepAndThrows() {
        const std::stop_source stop;
        stop.request_stop();
        const Dataset data = prepare(toyData({"clouds"}), 0)->working;
        for (const LinearLoss loss :
             {LinearLoss::Hinge, LinearLoss::SquaredHinge, LinearLoss::Logistic}) {
            // Each solver starts from w = 0.
            QCOMPARE(trainLinear(data, {loss}, stop.get_token()).w.norm(), 0.0);
            QVERIFY(trainLinear(data, {loss}).w.norm() > 0.5);
        }
        for (const std::string& id : idsOf(classifiers())) {
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     trainClassifier({id}, data, {}, {stop.get_token()}));
        }
    }

    void aFitAnnouncesItsSteps() {
        const Dataset data = prepare(toyData({"clouds"}), 0)->working;
        std::vector<std::string> steps;
        fit(data, recipeOf("otos:metric=mls"), 0,
            {.onActivity = [&](const char* step) { steps.emplace_back(step); }});
        steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
        QCOMPARE(joined(steps), "resampling, training on the real points, resampling, "
                                "learning the metric, training on the outcome");
    }

    void aPreviewResemblesTheExactResult() {
        const SharedWorkspace large =
            prepare(toyData({"clouds", {{"minority", 60.0}, {"majority", 4000.0}}}), 0);
        ModelCache models;
        const PanelResult exact = computePanel(large, panelOf("otos"), 0, {.models = &models});
        const PanelResult rough =
            computePanel(large, panelOf("otos"), 0, {.models = &models, .share = 0.1});
        QCOMPARE(rough.resampling.made(), 394);
        VERIFY_NEAR(spread(rough.resampling.points) / spread(exact.resampling.points), 1, 0.05);
        QVERIFY(rough.model->hyperplane()->w.normalized().dot(
                    exact.model->hyperplane()->w.normalized()) > 0.98);
    }
};

const Suite<ClassifyTest> suite("classify");

} // namespace ballast::test::classify_test

#include "classify_test.moc"
