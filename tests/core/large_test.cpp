// What large tables take: plans that are not stored, previews, and work that is shared or kept.
#include "core/base/memory.h"
#include "core/classify/model_cache.h"
#include "core/evaluate/evaluation.h"
#include "core/evaluate/sweep.h"
#include "core/io/csv_cell.h"
#include "core/pipeline/training.h"
#include "core/scene/candidates.h"
#include "core/transport/kernels.h"
#include "core/transport/padded_rows.h"
#include "core/transport/streamed_solver.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <atomic>
#include <future>

namespace ballast::test::large_test {

namespace {

SharedWorkspace cloudsOf(double minority, double majority) {
    return prepare(toyData({"clouds", {{"minority", minority}, {"majority", majority}}}), 0);
}

Evaluation evaluationOf(const SharedWorkspace& workspace, const std::vector<std::string>& methods) {
    std::vector<Candidate> candidates;
    candidates.reserve(methods.size());
    for (const std::string& method : methods) {
        candidates.push_back({method, recipeOf(method + ":classifier=logistic")});
    }
    return {{{"data", workspace, candidates}}, {{"folds", 3.0}, {"repeats", 2.0}}};
}

} // namespace

class LargeTest : public QObject {
    Q_OBJECT

private slots:
    void aThinProductIsEigens() {
        for (const Index rows : {1, 8, 19}) {
            const Matrix left = randomPoints(rows, 5, 1);
            PaddedRows right(5, 21);
            right.padded() = randomPoints(5, right.width(), 2);
            PaddedRows result(rows, 21);
            kernels::loops().multiply(left.data(), 5, rows, 5, right[0], result[0], right.width());
            VERIFY_NEAR(largestDifference(result.values(), left * right.values()), 0, 1e-13);
        }
    }

    void aSoftmaxFromAGuessIsExactOrSaysThatItIsNot() {
        const Vector logits = 20 * randomPoints(16, 1, 3);
        const Vector scores = randomPoints(16, 1, 4);
        const Vector zeros = Vector::Zero(16);
        const Eigen::ArrayXd exact = (logits - 2 * scores).array().exp();
        Vector weights(16);
        const auto from = [&](double guess) {
            return kernels::loops().softmaxNear(logits.data(), zeros.data(), scores.data(), 2,
                                                guess, weights.data(), 16);
        };
        for (const double guess : {-60.0, 0.0, 120.0}) {
            const kernels::Moments moments = from(guess);
            VERIFY_NEAR(moments.logSum, std::log(exact.sum()), 1e-12);
            VERIFY_NEAR(moments.mean, scores.dot(exact.matrix()) / exact.sum(), 1e-12);
            VERIFY_NEAR((weights.array() * std::exp(guess) / exact - 1).abs().maxCoeff(), 0, 1e-12);
        }
        QVERIFY(std::isnan(from(1000).logSum) && std::isnan(from(-1000).logSum));
    }

    void aSoftmaxInSinglePrecisionIsAsExactAsAFloat() {
        const Eigen::VectorXf logits = (6 * randomPoints(64, 1, 3)).cast<float>();
        const Eigen::VectorXf zeros = Eigen::VectorXf::Zero(64);
        const Eigen::ArrayXd exact = logits.cast<double>().array().exp();
        Eigen::VectorXf weights(64);
        const auto from = [&](double guess) {
            return kernels::loops<float>().softmaxNear(logits.data(), zeros.data(), nullptr, 0,
                                                       guess, weights.data(), 64);
        };
        QVERIFY(std::isnan(from(-100).logSum) && std::isnan(from(100).logSum));
        VERIFY_NEAR(from(0).logSum, std::log(exact.sum()), 1e-6);
        VERIFY_NEAR((weights.cast<double>().array() / exact - 1).abs().maxCoeff(), 0, 3e-7);
    }

    void aPlanThatIsNotStoredIsTheStoredOne_data() {
        QTest::addColumn<double>("kappa");
        QTest::addColumn<double>("outlier");
        QTest::newRow("Eq. 3") << 0.0 << 1.0;
        QTest::newRow("with the margin term") << 30.0 << 1.0;
        QTest::newRow("with a far outlier") << 30.0 << 25.0;
    }

    void aPlanThatIsNotStoredIsTheStoredOne() {
        QFETCH(const double, kappa);
        QFETCH(const double, outlier);
        Matrix minority = randomPoints(61, 4, 1);
        minority.row(0) *= outlier;
        const Matrix prior = randomPoints(2501, 4, 2);
        const CostFactors cost(prior, minority);
        const Vector scores = minority.col(0).cwiseMax(-2).cwiseMin(2);
        const TransportProblem problem{cost.whole(), shiftedMass(scores, 0.5), scores, kappa, 1,
                                       0.3};
        const Plan stored(solveTransport(problem).weights);
        const PlanSolution streamed = solveStreamed(cost, problem, false).value();
        QVERIFY(streamed.report.converged && !streamed.plan.isStored());
        const Matrix weights = streamed.plan.dense();
        VERIFY_NEAR(largestDifference(weights, stored.dense()), 0, 1e-6);
        VERIFY_NEAR((meanRow(weights).transpose() - problem.mass).lpNorm<1>(), 0, 2e-9);
        VERIFY_NEAR(streamed.plan(2500, 60), weights(2500, 60), 1e-12);
        const Transported one = transported(stored, prior, minority, scores);
        const Transported other = transported(streamed.plan, prior, minority, scores);
        VERIFY_NEAR(largestDifference(one.points, other.points), 0, 1e-6);
        VERIFY_NEAR(one.cost, other.cost, 1e-6);
        VERIFY_NEAR(one.entropy, other.entropy, 1e-6);
    }

    void aSharpPlanIsSolvedWithoutStoringIt() {
        const Matrix minority = randomPoints(900, 25, 1);
        const CostFactors cost(randomPoints(2400, 25, 2), minority);
        const Vector scores = minority.col(0);
        const TransportProblem problem{{}, shiftedMass(scores, 0.3),    scores, 10,
                                       1,  0.06 * cost.rootMeanSquare()};
        const std::optional<PlanSolution> solution = solveStreamed(cost, problem, true);
        QVERIFY(solution.has_value());
        VERIFY_NEAR((meanRow(solution.value().plan.dense()).transpose() - problem.mass).lpNorm<1>(),
                    0, 2e-9);
    }

    void theRowsOfAnUnstoredPlanExplainItsPoints() {
        const PanelResult result =
            computePanel(cloudsOf(300, 4000), panelOf("otos:classifier=logistic"), 0);
        QVERIFY(!firstStep(result).lineage.plan().isStored());
        for (const Index point : {3699, 0, 1234}) {
            RowVector mean = RowVector::Zero(2);
            for (const Parent& parent : result.resampling.parentsOf(point)) {
                mean += parent.weight * result.workspace->working.points.row(parent.row);
            }
            VERIFY_NEAR((mean - result.resampling.points.row(point)).norm(), 0, 1e-9);
        }
    }

    void aFileWrittenInPartsHasEveryRowInItsPlace() {
        const PanelResult result =
            computePanel(cloudsOf(40, 8000), panelOf("smote:classifier=logistic"), 0);
        const std::vector<std::string> lines = split(trimmed(csvOf(result)), '\n');
        QCOMPARE(std::ssize(lines), 16'001);
        const ResampledRows cells(*result.workspace, result.resampling, {});
        for (Index row = 0; row < 16'000; ++row) {
            QCOMPARE(lines[row + 1], joined(cells[row], ","));
        }
    }

    void threadsThatWantOneModelTrainItOnce() {
        ModelCache models;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, models.obtain("svm", []() -> SharedModel { throw Cancelled(); }, {}));
        std::atomic<int> trainings = 0;
        const auto train = [&]() -> SharedModel {
            ++trainings;
            return std::make_shared<const LinearModel>(Vector::Ones(2), 0);
        };
        inParallel(40, [&](Index /*task*/) { models.obtain("svm", train, {}); }, {8});
        QCOMPARE(trainings, 1);
        QVERIFY(models.find("svm") && !models.find("other"));
    }

    void workPastTheBudgetTakesTurns() {
        const double most = 0.7 * memoryBudget() / sizeof(double);
        std::atomic<int> inside = 0;
        std::atomic<bool> overlapped = false;
        const auto work = [&](Index /*task*/) {
            const MemoryClaim claim(most, {});
            overlapped = ++inside > 1 || overlapped;
            QThread::msleep(1);
            --inside;
        };
        inParallel(20, work, {4});
        QVERIFY(!overlapped);
        QCOMPARE(ThreadOptions{8}.holding(most / 2).count(), 2);
        QCOMPARE(ThreadOptions{8}.holding(10 * most).count(), 1);

        const MemoryClaim held(most, {});
        std::stop_source stop;
        std::future<void> waiting = std::async(
            std::launch::async, [&] { const MemoryClaim second(most, stop.get_token()); });
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, waiting.get());
    }

    void aNewMethodLeavesTheOthersTheirScores() {
        const SharedWorkspace workspace = cloudsOf(20, 90);
        Evaluation first = evaluationOf(workspace, {"smote", "none"});
        first.run();
        Evaluation second = evaluationOf(workspace, {"none", "ros", "smote"});
        second.inherit(first);
        second.preview({});
        const EvaluationResults early = second.results();
        QCOMPARE(early.outcomes[1].trials.size(), 1U);
        QCOMPARE(early.outcomes[2].trials.size(), 6U);
        VERIFY_SAYS(flat(early.notes), "catching up");
        second.run();
        QCOMPARE(second.results().outcomes[2].trials[5].predictions,
                 first.results().outcomes[0].trials[5].predictions);
        Evaluation fresh = evaluationOf(workspace, {"none", "ros", "smote"});
        fresh.run();
        for (const int i : {0, 1, 2}) {
            QCOMPARE(second.results().outcomes[i].byTrial(Score::Auc),
                     fresh.results().outcomes[i].byTrial(Score::Auc));
        }
        QVERIFY(second.results().notes.empty());
    }

    void largeDataGetsAPreviewOfItsScoresFirst() {
        Evaluation evaluation = evaluationOf(cloudsOf(300, 9000), {"smote"});
        evaluation.preview({});
        const EvaluationResults preview = evaluation.results();
        QCOMPARE(preview.splitsDone, 0);
        VERIFY_SAYS(flat(preview.notes), "this is a preview");
        QVERIFY(preview.outcomes[0].isPreview);
        evaluation.run();
        QVERIFY(evaluation.results().notes.empty());
        VERIFY_NEAR(preview.outcomes[0].overall(Score::Auc),
                    evaluation.results().outcomes[0].overall(Score::Auc), 0.03);
    }

    void aPreviewsSvmOfARareClassIsNearTheExactOne() {
        Dataset data = cloudsOf(60, 20'000)->working;
        data.points(data.minorityRows(), Eigen::indexing::all) =
            (randomPoints(60, 2, 5).array() + 3).matrix();
        data.points(data.majorityRows(), Eigen::indexing::all) = randomPoints(20'000, 2, 6);
        const auto svmAt = [&](double share) {
            return *trainBaseline(recipeOf("none:classifier.loss=squared-hinge").classifier, data,
                                  {.share = share})
                        ->hyperplane();
        };
        const LinearModel preview = svmAt(0.05);
        const LinearModel exact = svmAt(1);
        QVERIFY(preview.w.normalized().dot(exact.w.normalized()) > 0.995);
        VERIFY_NEAR(preview.b / preview.w.norm(), exact.b / exact.w.norm(), 0.1);
    }

    void aLargeSweepStartsWithARoughWholeMap() {
        const SharedWorkspace workspace = cloudsOf(200, 11'000);
        const auto sweepOf = [&] {
            return Sweep(workspace, recipeOf("smote:classifier=logistic"),
                         {.values = {{"cells", 2.0}}}, {{"folds", 2.0}}, 0);
        };
        Sweep sweep = sweepOf();
        sweep.preview({});
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, sweep.run({stop.get_token(), [&](double /*share*/) {
                                                           stop.request_stop();
                                                       }}));
        const SweepMap preview = sweep.map();
        for (const std::vector<SweepCell>& column : preview.cells) {
            QVERIFY(std::ranges::all_of(column, &SweepCell::isPreview));
        }
        sweep.run();
        Sweep plain = sweepOf();
        plain.run();
        QVERIFY(!sweep.map().hasPreviews());
        QCOMPARE(sweep.map().cells[1][1].byFold, plain.map().cells[1][1].byFold);
    }
};

const Suite<LargeTest> suite("large");

} // namespace ballast::test::large_test

#include "large_test.moc"
