#include "core/metric/pair_loss.h"
#include "core/numeric/neighbours.h"
#include "core/pipeline/catalogue.h"
#include "core/results/solver_trace.h"
#include "core/samplers/smote/position_loss.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <QDir>

namespace ballast::test::metric_test {

namespace {

const std::vector<std::string> learners{"iml", "lmnn", "itml", "mls"};

/// The first feature separates the classes, and the rest are noise. The last ten rows are minority
/// too.
Dataset planted(Index rows, Index features) {
    Dataset data{randomPoints(rows, features, 2), Indices(rows)};
    for (Index row = 0; row < rows; ++row) {
        data.labels[row] = row < rows / 5 || row >= rows - 10 ? 1 : 0;
        data.points(row, 0) += data.isMinority(row) ? 3.5 : 0;
    }
    return data;
}

LearnedMetric learn(const std::string& id, const Dataset& data, const Settings& settings = {},
                    const std::function<void(const MetricStep&)>& observer = {}) {
    const MetricLearner& learner = findMetric(id);
    const Arguments arguments(learner.parameters, settings);
    return learnMetric(learner, {data, data.points.rows(), arguments, 0, {}, observer});
}

/// The largest error of the gradient, against central differences, as a share of its largest entry.
template <typename Point, typename Loss>
double gradientError(const Loss& loss, const Point& at) {
    constexpr double step = 1e-6;
    Point gradient;
    Point ignored;
    loss(at, gradient);
    double worst = 0;
    for (Index i = 0; i < at.size(); ++i) {
        Point up = at;
        Point down = at;
        up(i) += step;
        down(i) -= step;
        worst = std::max(
            worst, std::abs((loss(up, ignored) - loss(down, ignored)) / (2 * step) - gradient(i)));
    }
    return worst / gradient.cwiseAbs().maxCoeff();
}

} // namespace

class MetricTest : public QObject {
    Q_OBJECT

private slots:
    void everyGradientMatchesFiniteDifferences() {
        const Dataset data = planted(50, 3);
        const Matrix map = Matrix::Identity(3, 3) + 0.4 * randomPoints(3, 3, 7);
        const std::map<std::string, PairLoss (*)(const MetricInput&)> losses{
            {"iml", imlLoss}, {"lmnn", lmnnLoss}, {"mls", mlsLoss}};
        for (const auto& entry : losses) {
            // Unequal weights, so that no two terms can be confused.
            const Arguments arguments(findMetric(entry.first).parameters, {{"pull-minority", 2.0},
                                                                           {"push-majority", 3.0},
                                                                           {"pull-synthetic", 0.5},
                                                                           {"push-synthetic", 1.7},
                                                                           {"push", 0.3},
                                                                           {"margin", 4.0}});
            const PairLoss pairs = entry.second({data, 40, arguments, 0, {}});
            for (const double regulariser : {0.0, 0.3}) {
                const auto loss = [&](const Matrix& at, Matrix& gradient) {
                    return lossAt(data.points, pairs, regulariser, at, gradient);
                };
                VERIFY_NEAR(gradientError(loss, map), 0, 1e-6);
            }
        }
        const Vector positions = 0.5 + 0.6 * randomPoints(5, 1, 4).array();
        const PositionLoss loss(data, {0, 1, 2, 3, 4}, {5, 6, 7, 8, 9}, positions,
                                {0.7, 1.3, 2, 9});
        VERIFY_NEAR(gradientError(loss, positions), 0, 1e-6);
    }

    void lossesMatchAHandCount() {
        // The minority at 0 and 2, and the majority at 3, 4 and 8.
        const Dataset line{(Vector(5) << 0, 2, 3, 4, 8).finished(), {1, 1, 0, 0, 0}};
        Matrix gradient;
        const auto lossOf = [&](const std::string& id, PairLoss (*make)(const MetricInput&),
                                Index realRows) {
            const Arguments arguments(findMetric(id).parameters, {{"k", 1.0}, {"margin", 4.0}});
            return lossAt(line.points, make({line, realRows, arguments, 0, {}}), 0,
                          Matrix::Ones(1, 1), gradient);
        };
        // From the minority: pulls of 3 and 3, and a push of 4. From the majority: 15, and 4 and 1.
        QCOMPARE(lossOf("iml", imlLoss, 5), (0.6 * (6 + 4) + 0.4 * (15 + 5)) / 5);
        QCOMPARE(lossOf("mls", mlsLoss, 5), 6.0 / 2 + 15.0 / 3 + (4.0 / 2 + 5.0 / 3) / 2);
        // Targets at 4, 4, 1, 1 and 16. Point 2 has impostors by 4 and 1, and point 3 by 1.
        QCOMPARE(lossOf("lmnn", lmnnLoss, 5), (0.5 * 26 + 0.5 * 6) / 5);
    }

    void theLossFallsAndTheMetricStaysSemidefinite() {
        for (const std::string& id : learners) {
            std::vector<double> losses;
            double lowest = 0;
            const Matrix directions = randomPoints(100, 10, 1);
            const LearnedMetric metric =
                learn(id, planted(120, 10), {}, [&](const MetricStep& step) {
                    losses.push_back(step.loss);
                    const Matrix matrix = step.map.transpose() * step.map;
                    lowest = std::min(
                        lowest,
                        (directions * matrix).cwiseProduct(directions).rowwise().sum().minCoeff());
                });
            QVERIFY(lowest >= -1e-12 && metric.map.allFinite());
            QCOMPARE(losses.back(), metric.loss);
            QVERIFY2(metric.loss < 0.8 * losses.front(), id.c_str());
            // Bregman projections climb the dual, so ITML's loss need not fall at every pass.
            QVERIFY(id == "itml" || std::ranges::is_sorted(losses, std::greater()));
        }
    }

    void itmlEndsAtTheMinimumOfItsLoss() {
        std::vector<double> losses;
        learn("itml", planted(120, 4), {{"iterations", 2000.0}},
              [&](const MetricStep& step) { losses.push_back(step.loss); });
        VERIFY_NEAR(losses.back() / std::ranges::min(losses), 1, 1e-3);
    }

    void aUselessFeatureIsShrunkInAnyUnits() {
        for (const std::string& id : learners) {
            // With fewer features, neighbours lie within 1 already, and nothing needs shrinking.
            Dataset data = planted(200, 10);
            const Matrix map = learn(id, data).map;
            const RowVector deviations = centred(data.points).colwise().norm() / std::sqrt(200);
            const RowVector weights = map.colwise().norm().cwiseProduct(deviations);
            QVERIFY2(weights.tail(9).maxCoeff() < std::min(1.0, 0.7 * weights(0)), id.c_str());
            data.points.col(1) *= 0x1p30;
            QVERIFY(learn(id, data).map.col(1) * 0x1p30 == map.col(1));
        }
    }

    void awkwardDataGivesASoundResult() {
        QStringList inputs{"toy:paper:noise=0", "toy:paper:minority=1,majority=1",
                           "toy:high-dimensional:features=60,minority=6,majority=14"};
        for (const QFileInfo& file : QDir(fixture("cases").c_str()).entryInfoList({"*.csv"})) {
            inputs << file.baseName();
        }
        for (const QString& data : inputs) {
            for (const std::string& id : learners) {
                const PanelResult result =
                    resample(data.toStdString(), "learned-smote:rounds=2,distance=learned",
                             {{"metric", id}, {"classifier", "knn"}});
                QVERIFY2(result.metric->map.allFinite() && std::isfinite(result.metric->loss) &&
                             result.model->scores(result.workspace->working.points).allFinite(),
                         qPrintable(data));
            }
        }
    }

    void aConstantFeatureIsLeftAlone() {
        Dataset data = planted(60, 3);
        data.points.col(2).setConstant(7);
        for (const std::string& id : learners) {
            const Matrix map = learn(id, data).map;
            VERIFY_NEAR(largestDifference(map.transpose() * map.col(2), Eigen::Vector3d(0, 0, 1)),
                        0, 1e-12);
        }
    }

    void withNoActiveConstraintItSaysSo() {
        Dataset apart = planted(60, 1);
        for (Index row = 0; row < 60; ++row) {
            apart.points(row, 0) += apart.isMinority(row) ? 1000 : 0;
        }
        for (const std::string id : {"iml", "mls"}) {
            const LearnedMetric metric = learn(id, apart, {{"margin", 1.0}});
            QVERIFY(metric.loss == 0 && metric.pairs.empty());
            VERIFY_SAYS(flat(metric.notes), "finds every pair in place already");
        }
    }

    void everySamplerCombinesWithEveryMetricAndClassifier() {
        for (const Sampler& sampler : samplers()) {
            for (const std::string& id : learners) {
                for (const char* const classifier : {"svm", "knn"}) {
                    const PanelResult result =
                        resample("toy:clouds:minority=20,majority=60,noise=0.8", sampler.id,
                                 {{"metric", id}, {"classifier", classifier}});
                    const Vector scores = result.model->scores(result.workspace->working.points);
                    QVERIFY((scores.head(20).array() > 0).count() >= 15 &&
                            (scores.tail(60).array() > 0).count() <= 15);
                    for (const ActivePair& pair : result.metric->pairs) {
                        const auto isMinority = [](Index row) { return row < 20 || row >= 80; };
                        QCOMPARE(isMinority(pair.from) == isMinority(pair.to), pair.pulled);
                    }
                }
            }
        }
    }

    void everyParameterChangesTheMetric() {
        for (const std::string& id : learners) {
            const Matrix usual =
                resample("toy:clouds:minority=15,majority=60", "smote:ratio=0.6,metric=" + id)
                    .metric->map;
            for (const Parameter& parameter : findMetric(id).parameters) {
                const std::string value =
                    parameter.choices.empty()
                        ? formatExact(parameter.key == "regulariser" ? 10 : parameter.slider.low)
                        : parameter.choices[1].id;
                const std::string method =
                    fmt::format("smote:ratio=0.6,metric={},metric.{}={}", id, parameter.key, value);
                QVERIFY2(largestDifference(
                             resample("toy:clouds:minority=15,majority=60", method).metric->map,
                             usual) > 1e-4,
                         method.c_str());
            }
        }
    }

    void learnedPositionsKeepSmotesParents() {
        const PanelResult plain = resample("toy:moons", "smote:metric=mls");
        const PanelResult held = resample("toy:moons", "learned-smote:metric=mls,centre=1e6");
        for (Index i = 0; i < plain.resampling.made(); ++i) {
            const auto& pair = firstStep(held).lineage.pairs()[i];
            QCOMPARE(pair[1].row, firstStep(plain).lineage.pairs()[i][1].row);
            VERIFY_NEAR(pair[1].weight, 0.5, 1e-3);
        }
        const PanelResult loose =
            resample("toy:moons", "learned-smote:metric=mls,centre=0.01,rounds=2");
        QVERIFY(firstStep(loose).figures.at("beyond parents") > 0);
        const SolverTrace trace = traceSolver(loose, 0);
        std::vector<Stage> stages(trace.back().run + 1);
        std::ranges::for_each(trace,
                              [&](const SolverFrame& frame) { stages[frame.run] = frame.stage; });
        QVERIFY((stages == std::vector{Stage::Metric, Stage::Positions, Stage::Metric,
                                       Stage::Positions, Stage::Metric}));
        QCOMPARE(trace.back().points[7][0], loose.resampling.points(7, 0));
    }

    void theLearnedDistanceChoosesTheParents() {
        const Dataset data = planted(100, 6);
        const Matrix mapped = data.points * learn("itml", data).map.transpose();
        const auto strangers = [&](const char* distance) {
            const Recipe recipe = recipeOf(std::string("smote:metric=itml,distance=") + distance);
            return std::ranges::count_if(
                resample(data, recipe, 0).steps[0].lineage.pairs(), [&](const auto& pair) {
                    const Indices near =
                        nearestNeighbours(mapped, {pair[0].row}, data.minorityRows(), 5)[0];
                    return std::ranges::count(near, pair[1].row) == 0;
                });
        };
        QCOMPARE(strangers("learned"), 0);
        QVERIFY(strangers("euclidean") > 0);
    }
};

const Suite<MetricTest> suite("metric");

} // namespace ballast::test::metric_test

#include "metric_test.moc"
