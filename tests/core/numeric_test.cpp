#include "core/numeric/clustering.h"
#include "core/numeric/neighbours.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <numeric>

namespace ballast::test::numeric_test {

namespace {

/// Average linkage straight from its definition.
Indices clusterSlowly(const Matrix& points, double threshold) {
    std::vector<Indices> clusters;
    for (Index i = 0; i < points.rows(); ++i) {
        clusters.push_back({i});
    }
    for (;;) {
        std::tuple<double, Index, Index> best{threshold, -1, -1};
        for (Index a = 0; a < std::ssize(clusters); ++a) {
            for (Index b = 0; b < a; ++b) {
                double sum = 0;
                for (const Index i : clusters[a]) {
                    sum += (selectRows(points, clusters[b]).rowwise() - points.row(i))
                               .rowwise()
                               .norm()
                               .mean();
                }
                best = std::min(best, {sum / static_cast<double>(clusters[a].size()), a, b});
            }
        }
        if (std::get<1>(best) < 0) {
            break;
        }
        std::ranges::copy(clusters[std::get<1>(best)],
                          std::back_inserter(clusters[std::get<2>(best)]));
        clusters.erase(clusters.begin() + std::get<1>(best));
    }
    Indices labels(points.rows());
    for (Index c = 0; c < std::ssize(clusters); ++c) {
        std::ranges::for_each(clusters[c], [&](Index i) { labels[i] = c; });
    }
    return labels;
}

} // namespace

class NumericTest : public QObject {
    Q_OBJECT

private slots:
    void randomNumbersHaveTheirMoments() {
        Eigen::ArrayXd normal(40000);
        for (Index i = 0; i < normal.size(); ++i) {
            normal(i) = Random(3, "moments", i).normal();
        }
        VERIFY_NEAR(normal.mean(), 0, 0.02);
        VERIFY_NEAR(normal.square().mean(), 1, 0.03);
        VERIFY_NEAR(normal.pow(4).mean(), 3, 0.15);
        VERIFY_NEAR((normal.head(39999) * normal.tail(39999)).mean(), 0, 0.02);
        QVERIFY(Random(3, "a").bits() != Random(3, "b").bits());
    }

    void neighboursSkipSelfAndBreakTiesLow() {
        const Matrix points{{0.0}, {1.0}, {0.0}, {-1.0}, {5.0}};
        QCOMPARE(nearestNeighbours(points, {2}, {4, 3, 2, 1, 0}, 3)[0], Indices({0, 1, 3}));
        QCOMPARE(nearestNeighbours(points, {4}, {0, 4}, 3)[0], Indices({0}));
    }

    void linkageMatchesItsDefinition() {
        for (Seed seed = 0; seed < 12; ++seed) {
            const Matrix points = randomPoints(18, 2, seed);
            QCOMPARE(clusterByAverageLinkage(points, 0.3 * seed),
                     clusterSlowly(points, 0.3 * seed));
        }
    }

    void scalingsHitTheirTargetsAndUndo() {
        Matrix points = 1e-8 * randomPoints(50, 3, 1);
        points.col(1).setConstant(0.1);
        points.col(2) = 1e16 * points.col(2).array() + 5e8;
        const auto scaled = [&](ScaleKind kind) { return fitScaling(points, kind).apply(points); };
        VERIFY_NEAR(
            largestDifference(scaled(ScaleKind::MinMax).colwise().maxCoeff(), RowVector{{1, 0, 1}}),
            0, 1e-12);
        VERIFY_NEAR(largestDifference(scaled(ScaleKind::Symmetric).colwise().minCoeff(),
                                      RowVector{{-1, 0, -1}}),
                    0, 1e-12);
        VERIFY_NEAR(largestDifference(scaled(ScaleKind::Standard).colwise().squaredNorm(),
                                      RowVector{{50, 0, 50}}),
                    0, 1e-9);
        const Matrix back =
            fitScaling(points, ScaleKind::Standard).undo(scaled(ScaleKind::Standard));
        VERIFY_NEAR(largestDifference(back.cwiseQuotient(points), Matrix::Ones(50, 3)), 0, 1e-12);
    }

    // The shares are scikit-learn's explained_variance_ratio_ on the standardised sets.
    void pcaMatchesScikitLearn() {
        const Plane wine = prepare(toyData({"wine"}), 0)->plane;
        VERIFY_NEAR(wine.varianceKept[0], 0.36198848, 1e-7);
        VERIFY_NEAR(wine.varianceKept[1], 0.19207490, 1e-7);
        const Plane cancer = prepare(toyData({"breast-cancer"}), 0)->plane;
        VERIFY_NEAR(cancer.varianceKept[0], 0.44272026, 1e-7);
        VERIFY_NEAR(cancer.varianceKept[1], 0.18971182, 1e-7);
    }

    void widePcaAgreesWithNarrow() {
        for (const Index rows : {2, 3, 40}) {
            const Matrix narrow = randomPoints(rows, 100, 2);
            Matrix wide = Matrix::Zero(rows, 300);
            wide.leftCols(100) = narrow;
            VERIFY_NEAR(largestDifference(principalPlane(wide).project(wide),
                                          principalPlane(narrow).project(narrow)),
                        0, 1e-6);
        }
    }

    void svmFindsTheWidestMargin() {
        for (const double offset : {0.0, 1000.0}) {
            const Dataset data{Matrix{{3, 0}, {4, 1}, {-1, 0}, {-2, -1}}.array() + offset,
                               {1, 1, 0, 0}};
            const LinearModel model = trainSvm(data, {{"loss", "hinge"}});
            VERIFY_NEAR(largestDifference(model.w, Vector{{0.5, 0}}), 0, 2e-3);
            VERIFY_NEAR(model.scores(data.points)(0), 1, 2e-3);
        }
    }

    // ½w² + 2C(1 − w)² is least at w = 4C/(1 + 4C).
    void squaredHingeHasItsClosedForm() {
        const Dataset data{Matrix{{-1.0}, {1.0}}, {0, 1}};
        VERIFY_NEAR(trainSvm(data, {{"loss", "squared-hinge"}, {"c", 0.5}}).w(0), 2.0 / 3, 1e-4);
    }

    void svmSaysWhenItStopsShort() {
        VERIFY_SAYS(flat(resample("toy:breast-cancer", "none:classifier.loss=hinge").allNotes()),
                    "stopped short");
        QCOMPARE(flat(resample("toy:breast-cancer", "none:classifier.loss=hinge",
                               {{"scale", "standard"}})
                          .allNotes()),
                 "");
        VERIFY_SAYS(flat(resample("no-signal", "none").allNotes()), "calls every point majority");
    }

    void numbersReadAndWrite() {
        QCOMPARE(parseNumber("+1.5e3"), 1500);
        for (const char* const bad : {"", "1,5", "nan", "inf", "1e999", "1 ", "0x10", "+-1"}) {
            QVERIFY2(!parseNumber(bad), bad);
        }
        QCOMPARE(formatExact(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(formatBrief(31234), "31200");
        QCOMPARE(formatBrief(3.104e7), "3.1e7");
    }
};

const Suite<NumericTest> suite("numeric");

} // namespace ballast::test::numeric_test

#include "numeric_test.moc"
