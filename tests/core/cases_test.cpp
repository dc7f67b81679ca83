// Small inputs on which other oversampling tools fail. fixtures/README.md lists them.
#include "core/report/resampled_csv.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

#include <numeric>

namespace ballast::test::cases_test {

namespace {
const std::vector<std::string> smoteFamily{"smote", "borderline-smote", "adasyn", "mwmote"};
const std::vector<std::string> transportFamily{"otos-alpha", "otos-beta", "otos"};
} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void fourMinority() {
        for (const std::string method : {"smote", "borderline-smote", "adasyn"}) {
            const PanelResult result = resample("four-minority", method);
            QCOMPARE(result.resampling.made(), 16);
            QCOMPARE(std::get<double>(firstStep(result).parameters.at("k")), 3.0);
            VERIFY_SAYS(flat(result.allNotes()), "k lowered to 3: there are 4 minority points");
        }
    }

    void oneMinority() {
        for (const std::string method : {"ros", "otos-alpha", "otos-beta", "otos"}) {
            QVERIFY(largestDifference(resample("one-minority", method).resampling.points,
                                      Matrix::Ones(11, 2)) == 0);
        }
        for (const std::string& method : smoteFamily) {
            const PanelResult result = resample("one-minority", method);
            QVERIFY(!result.resampling.isComplete());
            VERIFY_SAYS(flat(result.allNotes()), "needs two minority points");
        }
    }

    void separated() {
        const PanelResult adasyn = resample("separated", "adasyn");
        QCOMPARE(adasyn.resampling.made(), 18);
        VERIFY_SAYS(flat(adasyn.allNotes()), "equal weights");
        const PanelResult borderline = resample("separated", "borderline-smote");
        QCOMPARE(borderline.resampling.made(), 0);
        VERIFY_SAYS(flat(borderline.allNotes()), "all minority points are safe");
    }

    void adasynRounding() {
        const PanelResult result = resample("adasyn-rounding", "adasyn");
        QCOMPARE(result.resampling.made(), 28);
        const std::vector<double> weights = quantity(result, "majority neighbours").values;
        const std::vector<double> quotas = quantity(result, "quota").values;
        for (std::size_t i = 0; i < quotas.size(); ++i) {
            VERIFY_NEAR(quotas[i], 28 * weights[i] / std::reduce(weights.begin(), weights.end()),
                        1);
        }
    }

    void allNoise() {
        for (const std::string method : {"borderline-smote", "mwmote"}) {
            const PanelResult result = resample("all-noise", method);
            QCOMPARE(result.resampling.requested(), 111);
            QCOMPARE(result.resampling.made(), 0);
            VERIFY_SAYS(flat(result.allNotes()), "are noise");
            VERIFY_SAYS(flat(result.allNotes()), "raise");
        }
    }

    void duplicates() {
        for (const std::string method :
             {"smote", "borderline-smote:m=14", "adasyn", "mwmote:cp=30"}) {
            const PanelResult result = resample("duplicates", method);
            QCOMPARE(result.resampling.made(), 21);
            for (const auto& pair : firstStep(result).lineage.pairs()) {
                QVERIFY(pair[0].row != pair[1].row);
            }
        }
    }

    void integers() {
        QCOMPARE(csvOf(resultIn(readFile(fixture("cases/integers.csv")), "method=smote")).find('.'),
                 std::string::npos);
        QVERIFY(csvOf(resample("integers", "smote")).find('.') != std::string::npos);
    }

    void textColumn() {
        QCOMPARE(resample("text-column", "otos").resampling.points.cols(), 4);
        const PanelResult result = resample("text-column", "otos", {{"categories", "ignore"}});
        VERIFY_SAYS(flat(result.workspace->selection.notes), "column 'x2' is left out");
        QVERIFY(result.resampling.points.cols() == 1 && result.resampling.made() > 0 &&
                result.resampling.isComplete());
    }

    void missingCell() {
        QCOMPARE(resample("missing-cell", "smote").workspace->working.points.rows(), 28);
        const PanelResult result = resample("missing-cell", "smote", {{"missing", "drop"}});
        QCOMPARE(result.workspace->working.points.rows(), 27);
        VERIFY_SAYS(flat(result.workspace->selection.notes),
                    "dropped 1 row with a missing value in 'x2': line 4");
    }

    void twoParents() {
        const Matrix line = resample("two-parents", "smote").resampling.points;
        VERIFY_NEAR(largestDifference(2 * line.col(0), line.col(1)), 0, 1e-15);
        const Matrix box =
            resample("two-parents", "smote:placement=box,ratio=20").resampling.points;
        QVERIFY(box.minCoeff() >= 0 && box.col(0).maxCoeff() <= 1 && box.col(1).maxCoeff() <= 2);
        const Index upperLeft = (box.col(0).array() < 0.5 && box.col(1).array() > 1).count();
        VERIFY_NEAR(static_cast<double>(upperLeft) / box.rows(), 0.25, 0.06);
    }

    void smallEpsilonAndFarFromOrigin() {
        for (const std::string& method : transportFamily) {
            for (const std::string data : {"small-epsilon", "far-from-origin"}) {
                const PanelResult sharp = resample(data, method + ":epsilon=1e-4");
                QVERIFY(sharp.resampling.isComplete());
                QCOMPARE(flat(firstStep(sharp).notes), "");
                const Matrix mean =
                    firstStep(sharp).transport->mass.transpose() * minorityOf(sharp);
                VERIFY_NEAR(largestDifference(meanRow(sharp.resampling.points), mean), 0, 1e-7);
            }
            VERIFY_SAYS(flat(resample("small-epsilon", method + ":epsilon=10").allNotes()),
                        "collapsed");
            QCOMPARE(flat(resample("small-epsilon", method).allNotes()), "");
        }
    }

    void twoIslands() {
        const PanelResult result = resample("two-islands", "mwmote");
        QCOMPARE(quantity(result, "cluster").values, std::vector<double>({0, 0, 0, 0, 1, 1, 1, 1}));
        VERIFY_NEAR(firstStep(result).figures.at("threshold"), 0.5467, 5e-5);
        QCOMPARE(result.resampling.made(), 52);
        for (const auto& point : result.resampling.points.rowwise()) {
            QVERIFY(std::abs(point(0)) >= 1);
            QVERIFY((minorityOf(result).rowwise() - point).rowwise().norm().minCoeff() > 0);
        }
    }

    void dangerSet() {
        const Quantity category =
            quantity(resample("danger-set", "borderline-smote:m=5"), "standing");
        QCOMPARE(flat(category.categories), "safe\ndanger\nnoise\n");
        QCOMPARE(category.values, std::vector<double>({0, 0, 0, 0, 0, 0, 1, 1, 2}));
    }

    void borderline2Gap() {
        std::vector<double> steps;
        for (int seed = 0; seed < 20; ++seed) {
            const PanelResult result =
                resample("borderline2-gap", "borderline-smote:variant=2,k=2,m=2,ratio=50",
                         {{"seed", std::to_string(seed)}});
            std::ranges::copy_if(result.resampling.points.col(0), std::back_inserter(steps),
                                 [](double x) { return x > 0; });
        }
        VERIFY_NEAR(std::reduce(steps.begin(), steps.end()) / steps.size(), 0.25, 0.01);
        QVERIFY(std::ranges::max(steps) <= 0.5);
    }

    void threeClasses() {
        VERIFY_SAYS(resample("three-classes", "smote").summary(), "8 + 34 = 42 vs 42");
        QCOMPARE(flat(resample("three-classes", "smote").workspace->selection.classNames(true)),
                 "1\n");
        QCOMPARE(flat(resample("three-classes", "smote", {{"minority", "2"}})
                          .workspace->selection.classNames(true)),
                 "2\n");
    }

    void twoClouds() {
        QCOMPARE(resample("two-clouds", "adasyn").resampling.made(), 159);
        const PanelResult borderline = resample("two-clouds", "borderline-smote");
        QCOMPARE(borderline.resampling.made(), 159);
        for (const auto& pair : firstStep(borderline).lineage.pairs()) {
            QCOMPARE(pair[0].row, 37);
        }
        const PanelResult mwmote = resample("two-clouds", "mwmote");
        QCOMPARE(quantity(mwmote, "filtered minority").rows.size(), 41U);
        QCOMPARE(quantity(mwmote, "border majority").rows.size(), 11U);
        VERIFY_NEAR(firstStep(mwmote).figures.at("threshold"), 0.1117, 5e-5);
        QCOMPARE(firstStep(mwmote).figures.at("clusters"), 9.0);
    }
};

const Suite<CasesTest> suite("cases");

} // namespace ballast::test::cases_test

#include "cases_test.moc"
