// The SVM that guides OTOS, and what is said when it fails.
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
    for (const auto& [key, value] : remediesOf(result).at(0).changes) {
        assign(panel.recipe.steps[0].settings,
               *findParameter(panel.recipe.typeAt({}).parameters, key), value);
    }
    return computePanel(result.workspace, panel, 0);
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void aNamedGuideIsThatSvmWhateverTheClassifier() {
        const Matrix followed = pointsIn("method=otos classifier=svm:loss=squared-hinge,c=0.01");
        QVERIFY(pointsIn("method=otos:guide=squared-hinge,guide.c=0.01 classifier=svm:c=50") ==
                followed);
        QVERIFY(pointsIn("method=otos:guide=squared-hinge,guide.c=0.01 classifier=tree") ==
                followed);
        QVERIFY(pointsIn("method=otos:guide=hinge classifier=svm:loss=squared-hinge") ==
                pointsIn("method=otos"));
        QVERIFY(largestDifference(followed, pointsIn("method=otos")) > 0.1);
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
        QVERIFY(!result.firstSvm());
        QCOMPARE(quantity(result, "loss").values.size(), result.workspace->working.labels.size());
    }

    void onRingsOnlyTheKernelGuides() {
        QVERIFY(resample("toy:rings", "otos").resampling.hadFlatGuide());
        const PanelResult guided = resample("toy:rings", "otos:guide=rbf");
        QVERIFY(!guided.resampling.hadFlatGuide());
        QVERIFY(firstStep(guided).figures.at("effective_share") < 0.95);
    }

    void aFlatGuideIsToldOfAndMended() {
        const PanelResult flatOne = resultIn(overlapping, "method=otos");
        VERIFY_SAYS(flat(flatOne.notes), "no different from OTOS-α: use the squared hinge");
        QVERIFY(largestDifference(flatOne.resampling.points, pointsIn("method=otos-alpha")) < 0.02);
        QVERIFY(remedied(flatOne).notes.empty());
        VERIFY_SAYS(basisOf(resultsOf(sceneIn(overlapping, "method=otos folds=3 repeats=1"))),
                    "“OTOS” was in fact OTOS-α in 3 of 3 training parts");
    }

    void aHeapIsToldOfAndMended() {
        const PanelResult heaped = resample("toy:clouds", "otos-beta:shift=1.6");
        VERIFY_SAYS(flat(heaped.notes), "of the mass is concentrated on 4 of 40");
        QVERIFY(firstStep(heaped).figures.at("effective_share") < 0.5);
        QVERIFY(firstStep(remedied(heaped)).figures.at("effective_share") > 0.5);
        QVERIFY(resample("toy:paper", "otos").notes.empty());
    }

    void pointsThatHaveLeftTheMinorityAreToldOfAndMended() {
        const PanelResult between = resample("toy:islands", "otos:guide=squared-hinge");
        VERIFY_SAYS(flat(between.notes), "have left much of the minority");
        // Here they are as spread out as the minority, but lie between its islands.
        VERIFY_SAYS(flat(resample("toy:islands", "otos:guide=squared-hinge,lambda=1000").notes),
                    "have left");
        const PanelResult collapsed = resample("toy:clouds", "otos-alpha:epsilon=100");
        VERIFY_SAYS(flat(collapsed.notes), "collapsed");
        QVERIFY(remedied(collapsed).notes.empty());
    }

    void recommendedReachesEveryStepThatHasAGuide() {
        const Scene scene = sceneIn(
            overlapping, "recommended method=otos-beta method=tomek+otos method=otos:guide=same");
        QCOMPARE(formatComponent(scene.panels[0].recipe.steps[0]), "otos-beta:guide=squared-hinge");
        QCOMPARE(formatComponent(scene.panels[1].recipe.steps[1]), "otos:guide=squared-hinge");
        QCOMPARE(formatComponent(scene.panels[2].recipe.steps[0]), "otos");
        const TableSource source{"t.csv", {}, std::get<SharedTable>(scene.data.source)};
        VERIFY_SAYS(renderCommand(scene, {source}, "a.pdf").value(),
                    "--method otos-beta --method tomek+otos --method otos:guide=same");
    }
};

const Suite<GuideTest> suite("guide");

} // namespace ballast::test::guide_test

#include "guide_test.moc"
