// Built with its own copy of liblinear.cpp, which cannot redirect the shared library's rand().
#include "core/base/parallel.h"
#include "core/classify/liblinear.h"
#include "core/numeric/random.h"
#include "tests/suite.h"

#include <QTest>

namespace ballast::test::shared_liblinear_test {

class SharedLiblinearTest : public QObject {
    Q_OBJECT

    static Dataset labelled(Matrix points, Index minority) {
        Indices labels(points.rows());
        std::fill_n(labels.begin(), minority, 1);
        return {std::move(points), labels};
    }

private slots:
    void findsTheWidestMargin() {
        Matrix points(4, 2);
        points << 1, 0, 3, 1, -1, 0, -3, -1;
        const LinearModel fit =
            trainLinear(labelled(points, 2), {LinearLoss::Hinge, 100, {}, 1e-8}, {});
        QVERIFY((fit.w - Eigen::Vector2d(1, 0)).norm() < 1e-6 && std::abs(fit.b) < 1e-6);
    }

    void fitsOnSeveralThreadsAreTheSame() {
        Random random(0, "points");
        Matrix points(600, 3);
        std::generate_n(points.data(), points.size(), [&] { return random.normal(); });
        points.topRows(200).array() += 1;
        const Dataset data = labelled(points, 200);
        std::vector<Vector> weights(40);
        inParallel(std::ssize(weights),
                   [&](Index i) {
                       weights[i] = trainLinear(data, {LinearLoss::Hinge, 1, {}, 0.1}, {}).w;
                   },
                   {.threads = 4});
        QVERIFY(weights[0].minCoeff() > 0.2);
        QCOMPARE(std::ranges::count(weights, weights[0]), std::ssize(weights));
    }
};

const Suite<SharedLiblinearTest> suite("shared_liblinear");

} // namespace ballast::test::shared_liblinear_test

#include "shared_liblinear_test.moc"
