#include "core/io/files.h"
#include "core/pipeline/catalogue.h"
#include "core/transport/kernels.h"
#include "core/transport/newton_solver.h"
#include "core/transport/padded_rows.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ballast::test::transport_test {

namespace {

Vector toVector(const QJsonValue& json) {
    Vector values(json.toArray().size());
    for (Index i = 0; i < values.size(); ++i) {
        values(i) = json[i].toDouble();
    }
    return values;
}

Matrix toMatrix(const QJsonValue& json) {
    Matrix points(json.toArray().size(), 2);
    for (Index i = 0; i < points.rows(); ++i) {
        points.row(i) = toVector(json[i]).transpose();
    }
    return points;
}

const QJsonObject& reference() {
    static const QJsonObject json =
        QJsonDocument::fromJson(
            QByteArray::fromStdString(readFile(fixture("reference/otos-solutions.json"))))
            .object();
    return json;
}

Matrix pointsOf(const std::string& method) {
    return resample("toy:paper", method).resampling.points;
}

Index nearTheOutlier(const std::string& method, const std::string& seed) {
    const PanelResult result = resample("toy:paper", method, {{"seed", seed}});
    const RowVector outlier = minorityOf(result).bottomRows(1);
    return ((result.resampling.points.rowwise() - outlier).rowwise().norm().array() < 0.3).count();
}

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void theSoftmaxKernelIsAsExactAsTheLibrary() {
        const Vector exponents = Vector::LinSpaced(4000, -79, 0);
        const PaddedRows logits(exponents);
        const PaddedRows still(Vector::Zero(4000));
        PaddedRows weights(1, 4000);
        kernels::loops().softmax(logits[0], still[0], nullptr, 0, weights[0], 4000);
        for (Index j = 0; j < 4000; ++j) {
            VERIFY_NEAR(weights[0][j] / weights[0][3999] / std::exp(exponents(j)), 1, 1.2e-15);
        }
    }
    void matchesTheReference_data() {
        QTest::addColumn<QJsonObject>("solved");
        for (const auto& entry : reference()["cases"].toArray()) {
            const QJsonObject solved = entry.toObject();
            QTest::addRow("%s %g %g", qPrintable(solved["method"].toString()),
                          solved["lambda"].toDouble(), solved["epsilon"].toDouble())
                << solved;
        }
    }

    void matchesTheReference() {
        QFETCH(const QJsonObject, solved);
        const Matrix minority = toMatrix(reference()["minority"]);
        const Matrix majority = toMatrix(reference()["majority"]);
        const Matrix prior = toMatrix(reference()["prior"]);
        const LinearModel svm{toVector(reference()["w"]), reference()["b"].toDouble()};
        const bool full = solved["method"] == "otos";
        const double lambda = solved["lambda"].toDouble(1);
        const double epsilon = solved["epsilon"].toDouble();

        const TransportSolution solution = solveTransport(
            {CostFactors(prior, minority).whole(),
             shiftedMass(svm.scores(minority), solved["method"] == "otos-alpha" ? 0 : 1),
             svm.scores(minority), full ? 201.0 * 159 : 0, lambda, epsilon});
        const Matrix points = solution.weights * minority;
        QVERIFY(solution.report.converged);
        QVERIFY(solved.contains("synthetic") || solved.contains("objective"));
        if (solved.contains("synthetic")) {
            VERIFY_NEAR(largestDifference(points, toMatrix(solved["synthetic"])), 0, 1e-4);
        }
        if (solved.contains("objective")) {
            const Transported outcome =
                transported(Plan(solution.weights), prior, minority, svm.scores(minority));
            const double objective = lambda * outcome.cost - epsilon * outcome.entropy +
                                     marginPenalty(outcome.scores, svm.scores(majority));
            VERIFY_NEAR(objective / solved["objective"].toDouble(), 1, 1e-6);
        }
    }

    void massIsEquation11() {
        const LinearModel svm{toVector(reference()["w"]), reference()["b"].toDouble()};
        const Vector mass = shiftedMass(svm.scores(toMatrix(reference()["minority"])), 1);
        VERIFY_NEAR(largestDifference(mass, toVector(reference()["mass"])), 0, 1e-12);
    }

    // At the minimiser ∇f + ε·log T is a row constant plus a column constant.
    void satisfiesTheOptimalityConditions() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Matrix minority = randomPoints(5 + 4 * Index{seed}, 3, seed);
            const TransportProblem problem{
                CostFactors(randomPoints(30, 3, seed + 100), minority).whole(),
                shiftedMass(minority.col(0), 1),
                minority.col(0),
                3.0 * seed,
                2,
                5};
            const Matrix weights = solveTransport(problem).weights;
            const Matrix gradient =
                problem.lambda * problem.cost +
                problem.kappa * (weights * problem.scores) * problem.scores.transpose() +
                problem.epsilon * weights.array().log().matrix();
            VERIFY_NEAR(centred(centred(gradient).transpose()).cwiseAbs().maxCoeff(), 0, 1e-6);
            VERIFY_NEAR((meanRow(weights).transpose() - problem.mass).lpNorm<1>(), 0, 1e-9);
        }
    }

    void convergesAcrossAndBeyondTheSliders() {
        for (const std::string shift : {"0", "1", "3", "10"}) {
            for (const std::string lambda : {"1e-300", "0.1", "auto", "1e9", "1e300"}) {
                for (const std::string epsilon : {"1e-300", "1e-5", "0.1", "auto", "1e9"}) {
                    const std::string method =
                        fmt::format("otos:shift={},lambda={},epsilon={}", shift, lambda, epsilon);
                    const PanelResult result = resample("toy:paper", method);
                    QVERIFY2(result.resampling.isComplete(), method.c_str());
                    const Matrix mean =
                        firstStep(result).transport->mass.transpose() * minorityOf(result);
                    VERIFY_NEAR(largestDifference(meanRow(result.resampling.points), mean), 0,
                                1e-8);
                }
            }
        }
    }

    void automaticValuesFollowTheirFormula() {
        const PanelResult result = resample("toy:paper", "otos");
        const TransportDetails& transport = *firstStep(result).transport;
        const Matrix minority = minorityOf(result);
        Matrix cost(159, 42);
        for (Index i = 0; i < 159; ++i) {
            cost.row(i) =
                (minority.rowwise() - transport.prior.row(i)).rowwise().squaredNorm().transpose();
        }
        const double sigma = centred(centred(cost).transpose()).norm() / std::sqrt(159 * 42);
        const Vector s = firstSvm(result)->scores(minority);
        const double variance =
            s.cwiseAbs2().dot(transport.mass) - std::pow(s.dot(transport.mass), 2);
        const double lambda = 0.25 * 201 * 159 * variance / sigma;
        VERIFY_NEAR(std::get<double>(firstStep(result).parameters.at("lambda")) / lambda, 1, 1e-9);
        VERIFY_NEAR(std::get<double>(firstStep(result).parameters.at("epsilon")) /
                        (0.06 * lambda * sigma),
                    1, 1e-9);
        VERIFY_NEAR(std::get<double>(
                        firstStep(resample("toy:paper", "otos:lambda=7")).parameters.at("epsilon")),
                    0.06 * 7 * sigma, 1e-9);
    }

    void movingThePriorMovesNoPoint() {
        VERIFY_NEAR(largestDifference(pointsOf("otos"), pointsOf("otos:prior-center=1000")), 0,
                    1e-7);
    }

    void wideningThePriorMultipliesLambda() {
        const Matrix wide = pointsOf("otos:lambda=1e4,epsilon=500,prior-width=3");
        VERIFY_NEAR(largestDifference(wide, pointsOf("otos:lambda=3e4,epsilon=500")), 0, 1e-7);
        QVERIFY(largestDifference(pointsOf("otos"), pointsOf("otos:prior-width=3")) > 0.1);
    }

    void largeLambdaGivesBeta() {
        VERIFY_NEAR(largestDifference(pointsOf("otos:lambda=1e12"), pointsOf("otos-beta")), 0,
                    1e-4);
    }

    void smallLambdaSqueezesPointsOntoALine() {
        const PanelResult result = resample("toy:paper", "otos:lambda=1");
        const Vector scores = firstSvm(result)->scores(result.resampling.points);
        VERIFY_NEAR(scores.maxCoeff() - scores.minCoeff(), 0, 1e-3);
        QVERIFY(spread(result.resampling.points) > 0.1);
    }

    void figure2() {
        for (const std::string seed : {"0", "1", "2", "3"}) {
            QVERIFY(nearTheOutlier("otos-alpha", seed) <= 5);
            QVERIFY(nearTheOutlier("otos-beta", seed) >= 12);
            QCOMPARE(nearTheOutlier("otos", seed), 0);
        }
    }

    void algorithm1FlipsBetweenTwoPlans() {
        const std::string method = "otos:solver=paper,lambda=1,epsilon=1e4";
        const PanelResult even = resample("toy:paper", method);
        QVERIFY(!even.resampling.isComplete());
        VERIFY_SAYS(flat(even.allNotes()), "has not converged");
        // The two plans drift a little, but each is far nearer its own return than the other.
        const auto meanGap = [&](const char* iterations) {
            return (even.resampling.points - pointsOf(method + iterations)).cwiseAbs().mean();
        };
        QVERIFY(meanGap(",iterations=51") > 0.3);
        VERIFY_NEAR(meanGap(",iterations=52"), 0, 2e-3);
    }

    void algorithm1FindsTheMinimiserWhereItSettles() {
        const PanelResult printed =
            resample("toy:paper", "otos:solver=paper,lambda=1e6,epsilon=2e5");
        QVERIFY(printed.resampling.isComplete());
        VERIFY_NEAR(
            largestDifference(printed.resampling.points, pointsOf("otos:lambda=1e6,epsilon=2e5")),
            0, 1e-6);
    }

    void priorsHaveTheirShapes() {
        const auto prior = [](const std::string& kind) {
            return firstStep(
                       resample("toy:paper:majority=4042", "otos-alpha:epsilon=1e3,prior=" + kind))
                .transport->prior;
        };
        for (const std::string kind : {"uniform", "low-discrepancy"}) {
            QVERIFY(prior(kind).cwiseAbs().maxCoeff() <= 0.5);
            VERIFY_NEAR(spread(prior(kind)), std::sqrt(2.0 / 12), 0.01);
        }
        VERIFY_NEAR(meanRow(prior("low-discrepancy")).norm(), 0, 1e-3);
        VERIFY_NEAR(spread(prior("gaussian")), std::sqrt(2.0) / 4, 0.01);
        VERIFY_NEAR((prior("ring").rowwise().norm().array() - 0.5).abs().maxCoeff(), 0, 1e-12);
        const auto covariance = [](const Matrix& x) {
            return Matrix(centred(x).transpose() * centred(x) / x.rows());
        };
        const Matrix minority = minorityOf(resample("toy:paper", "none"));
        VERIFY_NEAR(largestDifference(covariance(prior("fitted")), covariance(minority)), 0, 0.015);
        VERIFY_NEAR(largestDifference(meanRow(prior("fitted")), meanRow(minority)), 0, 0.03);
    }

    void stopsWhenCancelled() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            solveTransport({randomPoints(4, 4, 0), Vector::Constant(4, 0.25)}, source.get_token()));
    }
};

const Suite<TransportTest> suite("transport");

} // namespace ballast::test::transport_test

#include "transport_test.moc"
