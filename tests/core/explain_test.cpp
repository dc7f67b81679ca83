#include "core/results/match.h"
#include "core/results/plan_order.h"
#include "core/results/point_story.h"
#include "core/results/solver_trace.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

namespace ballast::test::explain_test {

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void scoresFollowTheirDefinitions() {
        const Confusion confusion{6, 2, 4, 88};
        QCOMPARE(confusion.sensitivity(), 0.75);
        QCOMPARE(confusion.f1(), 2 * 0.6 * 0.75 / (0.6 + 0.75));
        QCOMPARE(confusion.gMean(), std::sqrt(0.75 * 88 / 92));
        QCOMPARE(confusion.accuracy(), 0.94);
        QCOMPARE(Confusion({0, 0, 0, 5}).f1(), 0.0);
    }

    void eachKindOfDataIsScoredOnUnseenPoints() {
        const Assessment toy = assess(resample("toy:clouds", "smote"), 0);
        QCOMPARE(toy.basis, "a fresh sample of 4200 points");
        QCOMPARE(toy.unseen->confusion().truePositives + toy.unseen->confusion().falseNegatives,
                 600);
        const Assessment noise = assess(resample("no-signal", "ros"), 0);
        QCOMPARE(noise.basis, "5 held-out folds");
        QCOMPARE(noise.unseen->confusion().total(), 200);
        VERIFY_NEAR(noise.unseen->overall(Score::BalancedAccuracy), 0.5, 0.15);
        QCOMPARE(assess(resample("four-minority", "smote"), 0).basis, "4 held-out folds");
        QVERIFY(!assess(resample("one-minority", "ros"), 0).unseen);
    }

    // For x in {0, 2} and y = 4: 2·3 − 1 − 0, over 1.
    void matchFollowsItsDefinition() {
        const Dataset real{Matrix{{0.0}, {2.0}, {5.0}}, {1, 1, 0}};
        const Match far = *measureMatch(real, Matrix{{4.0}});
        QVERIFY(far.energyDistance == 5 && far.spreadRatio == 0 && far.amongMajority == 1);
        const Match same = *measureMatch(real, Matrix{{0.0}, {2.0}});
        QVERIFY(same.energyDistance == 0 && same.spreadRatio == 1 && same.amongMajority == 0);
    }

    // scikit-learn's NearestNeighbors and PCA give the same share.
    void theCancerPlaneKeepsAQuarterOfTheNeighbours() {
        VERIFY_NEAR(neighboursKept(*prepare(toyData({"breast-cancer"}), 0)), 0.24464, 1e-4);
    }

    void parentsAndChildrenAgree() {
        for (const std::string method : {"ros", "smote", "otos"}) {
            const PanelResult result = resample("two-clouds", method);
            const PointStory::Link parent = tellStory(result, {true, 5}).parents[0];
            const PointStory story = tellStory(result, {false, parent.index});
            QCOMPARE(story.title, fmt::format("Line {}, minority", parent.index + 2));
            QCOMPARE(std::ranges::find(story.children, 5, &PointStory::Link::index)->weight,
                     parent.weight);
            QCOMPARE(story.neighbours.size(), 5U);
        }
    }

    void supportVectorsAreTheNearestPair() {
        DataSpec data = openBytes("a,b,y\n3,0,1\n4,1,1\n-1,0,0\n-2,-1,0", "t").scene.data;
        data.scale = ScaleKind::None;
        QCOMPARE(
            quantity(computePanel(prepare(data, 0), panelOf("none"), 0), "support vectors").rows,
            Indices({0, 2}));
    }

    void theOrderedPlanRunsDownTheDiagonal() {
        const PanelResult result = resample("toy:paper", "otos-alpha:epsilon=1e-5");
        const PlanOrder order = orderPlan(result);
        const Matrix ordered = firstStep(result).lineage.plan().dense()(order.rows, order.columns);
        VERIFY_NEAR(ordered.sum(), 159, 1e-9);
        for (Index i = 0; i < 159; ++i) {
            Index heaviest = 0;
            ordered.row(i).maxCoeff(&heaviest);
            VERIFY_NEAR(heaviest, i * 42.0 / 159, 2);
        }
    }

    void aTraceEndsAtTheResult() {
        const PanelResult result = resample("toy:paper", "otos");
        const SolverTrace trace = traceSolver(result, 0);
        QCOMPARE(std::ssize(trace), firstStep(result).transport->solver.iterations + 1);
        QVERIFY(trace.front().error > 1e-3 && trace.back().error <= 1e-9);
        QCOMPARE(trace.back().objective, firstStep(result).transport->objective.total());
        QCOMPARE(trace.back().points[9][1], result.resampling.points(9, 1));
        QVERIFY(traceSolver(resample("toy:paper", "smote"), 0).empty());
    }
};

const Suite<ExplainTest> suite("explain");

} // namespace ballast::test::explain_test

#include "explain_test.moc"
