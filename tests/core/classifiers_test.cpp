// The curved classifiers, against scikit-learn and against their own pictures.

#include "core/pipeline/catalogue.h"
#include "core/results/assessment.h"
#include "core/tables/toys/toys.h"
#include "tests/core/panels.h"
#include "tests/core/reference.h"
#include "tests/suite.h"

#include <thread>

namespace ballast::test::classifiers_test {

namespace {

QJsonValue theirs(const char* field) {
    return reference("classifiers")[field];
}

/// With the settings and the class weights of one of scikit-learn's fits.
SharedModel trainedLike(const std::string& id, const QJsonValue& other) {
    const Recipe recipe =
        recipeOf(other["balanced"].toBool() ? "class-weight" : "none",
                 {{"classifier", id + ':' + other["settings"].toString().toStdString()}});
    return fit(datasetIn(theirs("training")), recipe, 0).model;
}

Dataset cloudsOf(double minority, double majority) {
    return prepare(toyData({"clouds", {{"minority", minority}, {"majority", majority}}}), 0)
        ->working;
}

} // namespace

class ClassifiersTest : public QObject {
    Q_OBJECT

private slots:
    void theRbfSvmAndTheTreeAreScikitLearns() {
        const Matrix queries = datasetIn(theirs("test")).points.topRows(60);
        for (const auto& [id, tolerance] : {std::pair("rbf-svm", 1e-4), std::pair("tree", 1e-12)}) {
            QCOMPARE(theirs(id).toArray().size(), 3);
            for (const QJsonValue other : theirs(id).toArray()) {
                VERIFY_NEAR(largestDifference(trainedLike(id, other)->scores(queries),
                                              numbersIn(other["scores"])),
                            0, tolerance);
            }
        }
    }

    void theEnsemblesAreAsGoodAsScikitLearns() {
        for (const char* const id : {"forest", "boosting"}) {
            const DecidedFit fitted = fitAndDecide(datasetIn(theirs("training")),
                                                   recipeOf("none", {{"classifier", id}}), 0);
            const Scorecard card = fitted.predict(datasetIn(theirs("test")), {})->card();
            qInfo("%s: AUC %.4f against %.4f", id, card.auc, theirs(id)["auc"].toDouble());
            VERIFY_NEAR(card.auc, theirs(id)["auc"].toDouble(), 0.01);
            VERIFY_NEAR(card.brier, theirs(id)["brier"].toDouble(), 0.005);
        }
    }

    void boostingIsXgboosts() {
        const QJsonArray fits = reference("boosting")["fits"].toArray();
        QCOMPARE(fits.size(), 3);
        for (const QJsonValue other : fits) {
            VERIFY_NEAR(
                largestDifference(
                    trainedLike("boosting", other)->scores(datasetIn(theirs("training")).points),
                    numbersIn(other["scores"])),
                0, 1e-4);
        }
    }

    void binsCostBoostingNoAccuracy() {
        // Thrice the rows at a third of the weight are the same problem, but too many for exact
        // splits.
        const Dataset few = datasetIn(theirs("training"));
        const Dataset many =
            few.subset(transformed(indexRange(0, 1500), [](Index row) { return row % 500; }));
        const Dataset test = datasetIn(theirs("test"));
        const Vector scores =
            trainClassifier({"boosting"}, many, {1.0 / 3, 1.0 / 3}, {})->scores(test.points);
        const Predictions predictions({scores.begin(), scores.end()}, test.minorityMask());
        VERIFY_NEAR(predictions.card().auc, theirs("boosting")["auc"].toDouble(), 0.01);
    }

    void linearModelsOfManyFeaturesHaveNoSlopeLeft() {
        // These are enough rows and features to be trained on their principal axes.
        Dataset data =
            prepare(toyData({"high-dimensional",
                             {{"features", 12.0}, {"minority", 150.0}, {"majority", 900.0}}}),
                    0)
                ->selection.data;
        data.points.col(1) += data.points.col(0);
        const LinearModel svm = *trainClassifier({"svm"}, data, {}, {})->hyperplane();
        const Matrix offsets = centred(data.points);
        const Vector scores = svm.scores(data.points);
        RowVector slope = svm.w.transpose();
        RowVector atZero = RowVector::Zero(slope.size());
        for (const Index row : data.allRows()) {
            const double y = data.isMinority(row) ? 1 : -1;
            slope -= 2 * y * std::max(1 - y * scores(row), 0.0) * offsets.row(row);
            atZero -= 2 * y * offsets.row(row);
        }
        VERIFY_NEAR(slope.norm() / atZero.norm(), 0, 1e-4);
    }

    void theSupportVectorsAreLibsvms() {
        const Dataset data = datasetIn(theirs("training"));
        auto workspace = std::make_shared<Workspace>(
            *prepare(toyData({"high-dimensional", {{"features", 4.0}}}), 0));
        workspace->spec.space = Space::Full;
        workspace->working = data;
        const Indices ours =
            quantity(computePanel(workspace, panelOf("none:classifier=rbf-svm"), 0),
                     "support vectors")
                .rows;
        const Indices others = indicesIn(theirs("rbf-svm")[0]["support"]);
        // A point may lie on the margin with no weight.
        QVERIFY(std::ranges::includes(ours, others) && ours.size() <= others.size() + 2);
    }

    void aGridHasTheModelsOwnScores() {
        const PlaneGrid upright{{-2.51, 3.2}, {0.21, 0}, {0, -0.19}, 23, 17};
        const PlaneGrid slanted{{-2.51, 3.2}, {0.21, 0.03}, {0.05, -0.19}, 23, 17};
        for (const char* const classifier :
             {"rbf-svm", "tree", "forest:trees=9", "boosting:rounds=9"}) {
            for (const char* const data :
                 {"toy:moons", "toy:high-dimensional:features=5", "text-column"}) {
                for (const char* const method :
                     {"smote", "smote:metric=lmnn,metric.iterations=3"}) {
                    const PanelResult result = resample(data, method, {{"classifier", classifier}});
                    for (const PlaneGrid& grid : {upright, slanted}) {
                        const Matrix scores = result.planeAfter->onGrid(grid);
                        for (Index node = 0; node < scores.size(); ++node) {
                            const Index row = node / grid.columns;
                            const Eigen::Vector2d place =
                                grid.origin + static_cast<double>(row) * grid.down +
                                static_cast<double>(node % grid.columns) * grid.across;
                            const double score = result.scoreInPlane(place.x(), place.y());
                            VERIFY_NEAR(scores(row, node % grid.columns), score, 1e-8);
                            VERIFY_NEAR(result.planeAfter->above(0.1, place.x(), place.y()),
                                        score - 0.1, 1e-8);
                        }
                    }
                }
            }
        }
    }

    void unitsAndOriginsChangeNoTree() {
        const Dataset data = cloudsOf(40, 240);
        for (const char* const id : {"tree", "forest", "boosting"}) {
            const Vector usual = trainClassifier({id}, data, {}, {})->scores(data.points);
            for (const Matrix& moved :
                 {Matrix(data.points * 0x1p300), Matrix(data.points * 0x1p-300),
                  Matrix(data.points.array() + 1e7)}) {
                VERIFY_NEAR(
                    largestDifference(
                        trainClassifier({id}, data.mapped(moved), {}, {})->scores(moved), usual),
                    0, 1e-6);
            }
        }
    }

    // A split that rounding put on a value would misplace a whole grade.
    void boostingKeepsWholeNumbersOnTheirSide() {
        Dataset data{Matrix(6000, 1)};
        for (Index row = 0; row < data.points.rows(); ++row) {
            data.points(row, 0) = 1e9 + 0.1 * static_cast<double>(row % 7);
            data.labels.push_back(row % 7 % 3 == 1 ? 1 : 0);
        }
        const Vector scores = trainClassifier({"boosting"}, data, {}, {})->scores(data.points);
        for (Index row = 0; row < 7; ++row) {
            QCOMPARE(scores(row) > 0, data.isMinority(row));
        }
    }

    void theRbfSvmCanBeStoppedAndHasALimit() {
        // Left alone, this takes minutes, and ends in a model.
        const Dataset data = cloudsOf(1000, 1000);
        const Classifier& type = findClassifier("rbf-svm");
        const std::stop_source stop;
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            type.train({data, Arguments(type.parameters, {{"c", 1e9}}), {}, stop.get_token()}));
        VERIFY_SAYS(refusal([] { trainClassifier({"rbf-svm"}, cloudsOf(1, 25'000), {}, {}); }),
                    "at most 25000 rows of 2 features, and there are 25001");
    }

    void onMoonsAKernelBoundaryFollowsItsSliders() {
        const auto gMean = [](const std::string& classifier) {
            return assess(resample("toy:moons", "smote", {{"classifier", classifier}}), 0)
                .unseen->overall(Score::GMean);
        };
        QVERIFY(gMean("svm") < 0.9 && gMean("rbf-svm") > 0.98);
        // A wide bump is all but a line, and a narrow one remembers single points.
        VERIFY_NEAR(gMean("rbf-svm:gamma=0.01"), gMean("svm"), 0.05);
        QVERIFY(gMean("rbf-svm:gamma=1000") < 0.7);
        QVERIFY(gMean("rbf-svm:gamma=0.05,c=1000") > gMean("rbf-svm:gamma=0.05,c=1") + 0.05);
    }

    void theToysThatAskForACurveNeedOne() {
        for (const Toy& toy : toys()) {
            if (toy.isGenerated()) {
                const auto accuracy = [&](const std::string& classifier) {
                    return assess(resample("toy:" + toy.id, "class-weight",
                                           {{"classifier", classifier}}),
                                  0)
                        .unseen->overall(Score::BalancedAccuracy);
                };
                QVERIFY2((accuracy(curvedClassifier().id) > accuracy("svm") + 0.05) ==
                             toy.needsCurve,
                         toy.id.c_str());
            }
        }
    }
};

const Suite<ClassifiersTest> suite("classifiers");

} // namespace ballast::test::classifiers_test

#include "classifiers_test.moc"
