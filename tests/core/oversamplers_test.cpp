// The later SMOTE variants and the generative methods: imbalanced-learn's intermediate results, and
// invariants.
#include "core/numeric/neighbours.h"
#include "core/results/solver_trace.h"
#include "core/samplers/generative/adversaries.h"
#include "core/samplers/generative/dependence_tree.h"
#include "tests/core/reference.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::oversamplers_test {

namespace {

Dataset overlapping() {
    return datasetIn(reference("samplers")["sets"]["two"]);
}

/// By row.
std::map<Index, double> valuesOf(const Resampling& result, const std::string& name) {
    const Quantity& found = *std::ranges::find(result.steps[0].quantities, name, &Quantity::name);
    std::map<Index, double> values;
    for (std::size_t i = 0; i < found.rows.size(); ++i) {
        values[found.rows[i]] = found.values[i];
    }
    return values;
}

Matrix covarianceOf(const Matrix& points) {
    return centred(points).transpose() * centred(points) / static_cast<double>(points.rows());
}

/// Each new point less its parent.
Matrix movesOf(const Resampling& result, const Dataset& data) {
    Matrix moves = result.points;
    for (Index i = 0; i < moves.rows(); ++i) {
        moves.row(i) -= data.points.row(result.parentsOf(i)[0].row);
    }
    return moves;
}

} // namespace

class OversamplersTest : public QObject {
    Q_OBJECT

private slots:
    void svmSmoteHasImbalancedLearnsSeeds() {
        const QJsonValue peer = reference("samplers")["svm-smote"];
        const Resampling result = resample(overlapping(), recipeOf("svm-smote"), 0);
        const Quantity& seeds = result.steps[0].quantities[0];
        QCOMPARE(seeds.rows, indicesIn(peer["support"]));
        QCOMPARE(Indices(seeds.values.begin(), seeds.values.end()), indicesIn(peer["exposure"]));
        const std::map<Index, double> exposure = valuesOf(result, seeds.name);
        for (const auto& pair : result.steps[0].lineage.pairs()) {
            const double gap = pair[1].weight;
            QVERIFY(exposure.at(pair[0].row) == (gap > 0 ? 1 : 0) && gap > -0.5 && gap < 1);
        }
    }

    void svmSmoteMakesItsCountWithNoPointInDanger() {
        const PanelResult result = resample("toy:clouds:noise=0.05", "svm-smote");
        QCOMPARE(std::ranges::max(firstStep(result).quantities[0].values), 0);
        QCOMPARE(result.resampling.made(), 200);
    }

    void kMeansSmoteWeighsClustersAsImbalancedLearnDoes() {
        const QJsonValue peer = reference("samplers")["islands"];
        const Dataset data = datasetIn(peer);
        const Resampling result = resample(data, recipeOf("kmeans-smote:clusters=4,ratio=20"), 0);
        QCOMPARE(result.made(), 1600 - 38);
        const Indices starts{80, 100, 112, 118};
        for (Index island = 0; island < 3; ++island) {
            const double weight = peer["weights"][island].toDouble();
            VERIFY_NEAR(valuesOf(result, "cluster's weight").at(starts[island]), weight, 1e-9);
            const auto isOn = [&](const Parent& parent) {
                return parent.row >= starts[island] && parent.row < starts[island + 1];
            };
            const Index made =
                std::ranges::count_if(result.steps[0].lineage.pairs(), [&](const auto& pair) {
                    return std::ranges::all_of(pair, isOn);
                });
            VERIFY_NEAR(made, weight * result.made(), 1);
        }
    }

    void kMeansSmoteSaysWhatItDoesWithoutAPureCluster() {
        const Resampling lowered = resample(overlapping(), recipeOf("kmeans-smote:clusters=2"), 0);
        QVERIFY(lowered.isComplete());
        VERIFY_SAYS(flat(lowered.notes), "no cluster is half minority");
        const Resampling strict =
            resample(overlapping(), recipeOf("kmeans-smote:clusters=2,share=0.5"), 0);
        QCOMPARE(strict.made(), 0);
        VERIFY_SAYS(flat(strict.notes), "no points made");
        QVERIFY(resample(overlapping(), recipeOf("kmeans-smote:exponent=5000"), 0).isComplete());
    }

    void safeLevelKeepsToTheSaferEnd() {
        const Dataset data = overlapping();
        const Resampling result = resample(data, recipeOf("safe-level-smote:ratio=10"), 0);
        const std::map<Index, double> levels = valuesOf(result, "safe level");
        for (const Index row : data.minorityRows()) {
            QCOMPARE(
                levels.at(row),
                std::ranges::count_if(nearestNeighbours(data.points, {row}, data.allRows(), 5)[0],
                                      [&](Index other) { return data.isMinority(other); }));
        }
        for (const auto& pair : result.steps[0].lineage.pairs()) {
            const double a = levels.at(pair[0].row);
            const double b = levels.at(pair[1].row);
            QVERIFY(a > 0 && b > 0 && pair[1].weight <= b / a && pair[1].weight >= 1 - a / b);
        }
    }

    void prowsynPeelsFromTheBorder() {
        const Dataset line{Vector::LinSpaced(9, 0, 8), {0, 0, 1, 1, 1, 1, 1, 1, 1}};
        const Resampling result = resample(line, recipeOf("prowsyn:k=2,levels=3,ratio=100"), 0);
        const std::map<Index, double> levels = valuesOf(result, "proximity level");
        QVERIFY((levels ==
                 std::map<Index, double>{{2, 0}, {3, 0}, {4, 1}, {5, 1}, {6, 2}, {7, 2}, {8, 2}}));
        std::map<double, double> made;
        for (const auto& pair : result.steps[0].lineage.pairs()) {
            QVERIFY(levels.at(pair[0].row) == levels.at(pair[1].row) && pair[0].row != pair[1].row);
            ++made[levels.at(pair[0].row)];
        }
        VERIFY_NEAR(made[1] / made[0], std::exp(-1), 0.02);
        VERIFY_NEAR(made[2] / made[0], 1.5 * std::exp(-2), 0.02);
    }

    void theSmoothedBootstrapHasImbalancedLearnsNoise() {
        // imbalanced-learn counts all the rows in its bandwidth, and not the minority.
        const Dataset data = overlapping();
        const Resampling result = resample(data,
                                           recipeOf("smoothed-bootstrap:ratio=100,shrinkage=" +
                                                    formatExact(std::pow(30.0 / 180, 1.0 / 7))),
                                           0);
        const Vector widths = covarianceOf(movesOf(result, data)).diagonal().cwiseSqrt();
        VERIFY_NEAR(largestDifference(
                        widths.cwiseQuotient(numbersIn(reference("samplers")["smoothed_noise"])),
                        Vector::Ones(3)),
                    0, 0.02);
    }

    void geometricSmoteStopsShortOfTheMajority() {
        const Dataset data = overlapping();
        const Resampling result = resample(data, recipeOf("geometric-smote:ratio=5"), 0);
        const Resampling ball =
            resample(data, recipeOf("geometric-smote:ratio=20,selection=majority,truncation=0"), 0);
        const Resampling flat =
            resample(data, recipeOf("geometric-smote:selection=majority,deformation=1"), 0);
        const auto wayOf = [&](Index point) -> RowVector {
            const Index row = ball.parentsOf(point)[0].row;
            return data.points.row(
                       nearestNeighbours(data.points, {row}, data.majorityRows(), 1)[0][0]) -
                   data.points.row(row);
        };
        const Matrix moves = movesOf(result, data);
        for (Index i = 0; i < moves.rows(); ++i) {
            QVERIFY(moves.row(i).norm() <= wayOf(i).norm());
        }
        const Matrix onLine = movesOf(flat, data);
        for (Index i = 0; i < onLine.rows(); ++i) {
            VERIFY_NEAR(onLine.row(i).normalized().dot(wayOf(i).normalized()), 1, 1e-6);
        }
        // Uniform in a ball, the share of its volume within a point is uniform.
        const Matrix inBall = movesOf(ball, data);
        double volume = 0;
        for (Index i = 0; i < inBall.rows(); ++i) {
            volume += std::pow(inBall.row(i).norm() / wayOf(i).norm(), 3) /
                      static_cast<double>(inBall.rows());
        }
        VERIFY_NEAR(volume, 0.5, 0.02);
    }

    void aSpheroidsOutlineHoldsItsPoint() {
        for (const char* const shape :
             {"truncation=1", "truncation=-0.6,deformation=0.5", "truncation=0.3,deformation=1"}) {
            const Resampling result =
                resample(overlapping(), recipeOf(std::string("geometric-smote:") + shape), 0);
            const Matrix directions = randomPoints(100, 3, 1);
            for (Index i = 0; i < 30; ++i) {
                for (const auto& direction : directions.rowwise()) {
                    QVERIFY(direction.dot(result.steps[0].shapes.at(i).furthest(direction) -
                                          result.points.row(i)) >= -1e-12);
                }
            }
        }
    }

    void gaussianSmoteHasItsNeighbourhoodsMoments() {
        const Dataset data = overlapping();
        const Matrix minority = selectRows(data.points, data.minorityRows());
        const Matrix made =
            resample(data, recipeOf("gaussian-smote:k=29,covariance=2,ratio=100"), 0).points;
        VERIFY_NEAR(largestDifference(meanRow(made), meanRow(minority)), 0, 0.05);
        VERIFY_NEAR(largestDifference(covarianceOf(made), 2 * covarianceOf(minority)), 0, 0.1);
    }

    void polynomFitSpacesItsPointsEvenly() {
        const Dataset data{Matrix{{0.0, 0.0}, {4.0, 16.0}, {2.0, 4.0}, {9.0, 9.0}}, {1, 1, 1, 0}};
        const auto sortedX = [&](const std::string& settings) {
            Vector x = resample(data, recipeOf("polynom-fit:" + settings), 0).points.col(0);
            std::ranges::sort(x);
            return x;
        };
        VERIFY_NEAR(
            largestDifference(sortedX("ratio=12"), Vector{{0.5, 1, 1.5, 2, 2, 2, 2.5, 3, 3.5}}), 0,
            1e-12);
        VERIFY_NEAR(
            largestDifference(sortedX("ratio=9,topology=bus"), Vector{{1, 2, 2.5, 3, 3, 3.5}}), 0,
            1e-12);
        const Matrix curve =
            resample(data, recipeOf("polynom-fit:topology=poly,ratio=20"), 0).points;
        VERIFY_NEAR(largestDifference(curve.col(1), curve.col(0).cwiseAbs2()), 0, 1e-10);
    }

    void gibbsChainsSampleTheChowLiuTree() {
        // The third column follows the first, and the second follows the third.
        const std::vector<Indices> columns{{0, 0, 0, 0, 0, 1, 1, 1, 1, 1},
                                           {0, 0, 0, 1, 1, 1, 1, 1, 0, 0},
                                           {0, 0, 0, 0, 1, 1, 1, 1, 1, 0}};
        const DependenceTree tree(columns);
        QCOMPARE(Indices({tree.parentOf(0), tree.parentOf(1), tree.parentOf(2)}),
                 Indices({-1, 2, 0}));
        std::map<Indices, double> shares;
        Random random(0, "test");
        Indices state{0, 0, 0};
        for (int sweep = 0; sweep < 40'000; ++sweep) {
            tree.sweep(state, random);
            shares[state] += 1 / 40'000.0;
        }
        QCOMPARE(shares.size(), 8U);
        for (const auto& [row, share] : shares) {
            VERIFY_NEAR(share,
                        0.5 * (row[2] == row[0] ? 0.8 : 0.2) * (row[1] == row[2] ? 0.8 : 0.2),
                        0.015);
        }
    }

    void racogMakesNewRowsOfOldValues() {
        const Dataset data = overlapping();
        const Resampling result = resample(data, recipeOf("racog"), 0);
        const Matrix minority = selectRows(data.points, data.minorityRows());
        for (const auto& point : result.points.rowwise()) {
            QVERIFY(((minority.rowwise() - point).array() == 0).colwise().any().all());
        }
        QVERIFY((movesOf(result, data).rowwise().norm().array() > 0).count() > 100);
    }

    void whatSpoilsTheRowsIsNoted() {
        VERIFY_SAYS(
            flat(resultIn(gaussianTable(200, 1, 0), "method=smoothed-bootstrap:shrinkage=4").notes),
            "so values pile up there");
        QCOMPARE(flat(resultIn(gaussianTable(200, 1, 0), "method=smote").notes), "");
        const Dataset corners{Matrix{{0.0, 0.0}, {0.0, 1.0}, {1.0, 0.0}, {1.0, 1.0}, {1.0, 1.0}},
                              {1, 1, 1, 0, 0}};
        VERIFY_SAYS(flat(resample(corners, recipeOf("racog:bins=1,ratio=50"), 0).notes),
                    "a row that only the majority has");
    }

    void theGansGradientsMatchFiniteDifferences() {
        Random random(1, "test");
        Adversaries networks(3, 2, 5, random);
        const Matrix real = randomPoints(7, 3, 2);
        const Matrix noise = randomPoints(7, 4, 3);
        const Matrix blur = randomPoints(7, 2, 4);
        for (const bool ofGenerator : {false, true}) {
            const auto loss = [&](Vector& gradient) {
                return ofGenerator ? networks.generatorLoss(noise, blur, gradient)
                                   : networks.discriminatorLoss(real, noise, blur, gradient);
            };
            Vector& parameters =
                (ofGenerator ? networks.generator : networks.discriminator).parameters;
            Vector gradient;
            Vector unused;
            loss(gradient);
            QVERIFY(gradient.size() == parameters.size() && gradient.norm() > 0.01);
            for (Index i = 0; i < parameters.size(); ++i) {
                const double own = std::exchange(parameters(i), parameters(i) + 1e-6);
                const double above = loss(unused);
                parameters(i) = own - 1e-6;
                VERIFY_NEAR(gradient(i), (above - loss(unused)) / 2e-6, 1e-7);
                parameters(i) = own;
            }
        }
    }

    void theGanLearnsAGaussian() {
        const PanelResult result = resample("toy:clouds:minority=400,majority=2000", "cgan");
        const Matrix minority = minorityOf(result);
        const Matrix& made = result.resampling.points;
        QVERIFY((meanRow(made) - meanRow(minority)).norm() < 0.15 * spread(minority));
        VERIFY_NEAR(spread(made) / spread(minority), 1, 0.15);
    }

    void theGansReplayEndsAtItsResult() {
        const PanelResult result = resample("toy:moons", "cgan:steps=333");
        const SolverTrace trace = traceSolver(result, 0);
        QVERIFY(trace.size() > 50 && trace.back().iteration == 333 && trace.back().run == 0);
        QCOMPARE(trace.back().points[5][1], result.resampling.points(5, 1));
        QVERIFY(trace.front().points != trace.back().points);
    }

    void aGeneratedRowNamesNoParents() {
        VERIFY_SAYS(csvOf(resample("toy:moons", "racog"), {.provenance = true}), ",1,,\n");
    }
};

const Suite<OversamplersTest> suite("oversamplers");

} // namespace ballast::test::oversamplers_test

#include "oversamplers_test.moc"
