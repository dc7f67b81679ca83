// The SVM that guides OTOS, and what is said when it fails.
#include "core/evaluate/grid.h"
#include "core/options/command_text.h"
#include "core/report/remarks.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::guide_test {

namespace {

/// The classes overlap so far that the hinge calls every point majority.
const std::string overlapping = gaussianTable(300, 0.5, 0);

Matrix pointsIn(const std::string& typed) {
    return resultIn(overlapping, typed).resampling.points;
}

/// The same panel after the first of its remedies.
PanelResult remedied(const PanelResult& result) {
    Panel panel{result.recipe};
    const Remedy first = remediesOf(result).at(0);
    for (const auto& [key, value] : first.changes) {
        assign(panel.recipe.steps[0].settings,
               *findParameter(panel.recipe.typeAt({}).parameters, key), value);
    }
    return computePanel(result.workspace, panel, 0);
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void theGuideIsThatSvmWhateverTheClassifier() {
        const PanelResult named =
            resultIn(overlapping, "method=otos:guide.c=0.01 classifier=svm:c=50");
        QVERIFY(firstStep(named).guide->hyperplane()->w ==
                trainSvm(named.workspace->working, {{"c", 0.01}, {"loss", "squared-hinge"}}).w);
        QVERIFY(pointsIn("method=otos:guide.c=0.01 classifier=tree") == named.resampling.points);
        QVERIFY(pointsIn("method=otos classifier=svm:loss=hinge,c=3") == pointsIn("method=otos"));
        QVERIFY(largestDifference(named.resampling.points, pointsIn("method=otos:guide=hinge")) >
                0.1);
    }

    void theKernelGuideGivesTheMassesAndTheScores() {
        const PanelResult result = resample("toy:moons", "otos:guide=rbf,lambda=1");
        const StepResult& step = firstStep(result);
        const Vector scores = trainClassifier({"rbf-svm"}, result.workspace->working, {}, {})
                                  ->scores(minorityOf(result));
        const Vector weights = (1 - scores.array()).max(0).exp();
        QVERIFY(step.transport->mass.isApprox(weights / weights.sum(), 1e-9));
        VERIFY_NEAR(step.figures.at("effective_share"),
                    std::pow(weights.sum(), 2) / weights.squaredNorm() /
                        static_cast<double>(weights.size()),
                    1e-9);
        // At a low λ, Ω evens out the mean score of each point's parents.
        const Vector ofParents = step.lineage.plan().dense() * scores;
        QVERIFY(ofParents.maxCoeff() - ofParents.minCoeff() <
                0.05 * (scores.maxCoeff() - scores.minCoeff()));
        QVERIFY(!firstSvm(result));
        QCOMPARE(quantity(result, "loss").values.size(), result.workspace->working.labels.size());
    }

    void onRingsOnlyTheKernelGuides() {
        QVERIFY(resample("toy:rings", "otos:guide=hinge").resampling.hadFlatGuide());
        const PanelResult guided = resample("toy:rings", "otos:guide=rbf");
        QVERIFY(!guided.resampling.hadFlatGuide());
        QVERIFY(firstStep(guided).figures.at("effective_share") < 0.95);
    }

    void aFlatGuideIsToldOfAndMended() {
        const PanelResult flatOne = resultIn(overlapping, "method=otos:guide=hinge");
        VERIFY_SAYS(flat(flatOne.notes), "no different from OTOS-α: use the squared hinge");
        QVERIFY(largestDifference(flatOne.resampling.points, pointsIn("method=otos-alpha")) < 0.02);
        QVERIFY(remedied(flatOne).notes.empty());
        VERIFY_SAYS(
            basisOf(resultsOf(sceneIn(overlapping, "method=otos:guide=hinge folds=3 repeats=1"))),
            "“OTOS (guide = hinge)” was in fact OTOS-α in 3 of 3 training parts");
    }

    void aHeapIsToldOfAndMended() {
        const PanelResult heaped = resample("toy:clouds", "otos-beta:shift=1.6,guide=hinge");
        VERIFY_SAYS(flat(heaped.notes), "of the mass is concentrated on 4 of 40");
        QVERIFY(firstStep(heaped).figures.at("effective_share") < 0.5);
        QVERIFY(firstStep(remedied(heaped)).figures.at("effective_share") > 0.5);
        QVERIFY(resample("toy:paper", "otos").notes.empty());
    }

    void pointsThatHaveLeftTheMinorityAreToldOfAndMended() {
        const PanelResult between = resample("toy:islands", "otos:lambda=1x");
        VERIFY_SAYS(flat(between.notes), "have left much of the minority");
        // Here they are as spread out as the minority, but lie between its islands.
        VERIFY_SAYS(flat(resample("toy:islands", "otos:lambda=1000").notes), "have left");
        const PanelResult flattened = resample("toy:islands", "otos:prior-flatten=20");
        VERIFY_SAYS(flat(flattened.notes), "flatten the prior less");
        QVERIFY(remedied(flattened).resampling.notes.empty());
        const PanelResult collapsed = resample("toy:clouds", "otos-alpha:epsilon=100");
        VERIFY_SAYS(flat(collapsed.notes), "collapsed");
        QVERIFY(remedied(collapsed).notes.empty());
    }

    void theAutomaticLambdaIsTheLowestThatStays() {
        const auto chosenIn = [](const PanelResult& result) {
            return factorOf(firstStep(result).adjusted.at("lambda")).value();
        };
        const auto amongMajority = [](const PanelResult& result) {
            const Dataset& data = result.workspace->working;
            double count = 0;
            for (const auto& point : result.resampling.points.rowwise()) {
                Index nearest = 0;
                (data.points.rowwise() - point).rowwise().squaredNorm().minCoeff(&nearest);
                count += data.isMinority(nearest) ? 0 : 1;
            }
            return count / static_cast<double>(result.resampling.made());
        };
        using Run = std::function<PanelResult(const std::string&)>;
        for (const Run& run :
             {Run([](const std::string& method) { return resample("toy:islands", method); }),
              Run([](const std::string& method) {
                  return resultIn(table("both-ends"), "method=" + method);
              })}) {
            const PanelResult automatic = run("otos");
            const double chosen = chosenIn(automatic);
            QVERIFY(amongMajority(run("otos:lambda=1x")) > 0.9);
            QVERIFY(amongMajority(automatic) < 0.16);
            QVERIFY(amongMajority(run(fmt::format("otos:lambda={}x", chosen / 4))) > 0.1);
            QVERIFY(run(fmt::format("otos:lambda={}x", chosen)).resampling.points ==
                    automatic.resampling.points);
            QCOMPARE(chosenIn(run("otos:epsilon=30x,ratio=0.5")), chosen);
        }
        QCOMPARE(chosenIn(resample("toy:paper", "otos")), 1);
    }

    void aRangeMayBeOfMultiples() {
        const auto valuesIn = [&](const std::string& text) {
            return joined(transformed(
                parseAxis(sceneIn(overlapping, "method=otos").panels[0].recipe, text, 3).values,
                formatValue));
        };
        QCOMPARE(valuesIn("lambda=1x:16x"), "1x, 4x, 16x");
        VERIFY_SAYS(refusal([&] { valuesIn("lambda=1:16x"); }), "two numbers or two multiples");
    }

    void aFlattenedPriorIsNarrowAcrossItsDirection() {
        for (const std::string shape :
             {"uniform", "gaussian", "low-discrepancy", "ring", "fitted"}) {
            const auto priorOf = [&](const std::string& more) {
                return firstStep(resultIn(gaussianTable(200, 1, 0),
                                          fmt::format("space=full method=otos-alpha:prior={}{}",
                                                      shape, more)))
                    .transport->prior;
            };
            const Matrix round = centred(priorOf(""));
            const Matrix flat = centred(priorOf(",prior-flatten=20,prior-turn=45"));
            VERIFY_NEAR((flat.col(0) + flat.col(1) - round.col(0) - round.col(1)).norm(), 0, 1e-10);
            VERIFY_NEAR((20 * (flat.col(0) - flat.col(1)) - round.col(0) + round.col(1)).norm(), 0,
                        1e-10);
            VERIFY_NEAR((20 * flat.col(2) - round.col(2)).norm(), 0, 1e-10);
        }
    }

    void aMultipleIsOfTheDatasOwnScale() {
        const PanelResult plain = resultIn(overlapping, "method=otos:lambda=1x");
        const double scale = std::get<double>(firstStep(plain).automatic.at("lambda"));
        QVERIFY(pointsIn("method=otos:epsilon=1x,lambda=" + formatExact(scale)) ==
                plain.resampling.points);
        const PanelResult four = resultIn(overlapping, "method=otos:lambda=4.0X");
        QCOMPARE(formatComponent(four.recipe.steps[0]), "otos:lambda=4x");
        QCOMPARE(std::get<double>(firstStep(four).parameters.at("lambda")), 4 * scale);
        QVERIFY(four.resampling.points == pointsIn("method=otos:lambda=" + formatExact(4 * scale)));
        for (const std::string wrong : {"lambda=0x", "lambda=-2x", "lambda=x", "shift=2x"}) {
            VERIFY_SAYS(refusal([&] { pointsIn("method=otos:" + wrong); }), "must be a number");
        }
    }
};

const Suite<GuideTest> suite("guide");

} // namespace ballast::test::guide_test

#include "guide_test.moc"
