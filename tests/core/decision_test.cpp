// Probabilities, thresholds, the scores that rest on them, and the truth of the toys.

#include "core/evaluate/compare/significance.h"
#include "core/evaluate/evaluation.h"
#include "core/evaluate/protocol.h"
#include "core/evaluate/scores/curves.h"
#include "core/options/options.h"
#include "core/results/assessment.h"
#include "core/results/other_samples.h"
#include "core/scene/candidates.h"
#include "core/tables/toys/toys.h"
#include "core/tables/toys/truth.h"
#include "tests/core/panels.h"
#include "tests/core/reference.h"
#include "tests/suite.h"

namespace ballast::test::decision_test {

namespace {

QJsonValue tied() {
    return reference("classifiers")["tied"];
}

Predictions tiedPredictions(Index first = 0, Index end = 300) {
    const Vector scores = numbersIn(tied()["scores"]);
    const Indices truth = indicesIn(tied()["truth"]);
    return {{scores.begin() + first, scores.begin() + end},
            {truth.begin() + first, truth.begin() + end},
            {Calibration()}};
}

EvaluationResults crossValidated(const std::string& data, const OptionValues& options) {
    Scene scene = openData(data).scene;
    scene.protocol = oneRoundOfFolds(5);
    applyOptions(options, scene);
    Evaluation evaluation({{"data", prepare(dataToScore(scene), 0), candidatesOf(scene)}},
                          scene.protocol);
    evaluation.run();
    return evaluation.results();
}

Outcome onRare(const std::string& method, const std::string& classifier = "logistic",
               OptionValues options = {}) {
    options.insert({{"method", method}, {"classifier", classifier}});
    return crossValidated("toy:gaussians", options).outcomes[0];
}

double normalCdf(double x) {
    return std::erfc(-x / std::sqrt(2)) / 2;
}

} // namespace

class DecisionTest : public QObject {
    Q_OBJECT

private slots:
    void theScoresAreScikitLearns() {
        const Scorecard card = tiedPredictions().card();
        for (const Score score : {Score::Auc, Score::AveragePrecision, Score::Mcc,
                                  Score::BalancedAccuracy, Score::Brier, Score::MeanProbability}) {
            VERIFY_NEAR(card[score], tied()[idOf(scoreChoices, score).c_str()].toDouble(), 1e-12);
        }
    }

    void thePrecisionRecallCurveIsThatOfThePooledFolds() {
        Outcome outcome;
        for (Index first = 0; first < 600; first += 5) {
            // Each fold has one minority point.
            outcome.trials.push_back(trialOf(std::make_shared<const Predictions>(
                tiedPredictions(first % 300, first % 300 + 5))));
            outcome.trials.back().repeat = first / 300;
        }
        const PrecisionRecall pooled = pooledPrecisionRecall(outcome);
        VERIFY_NEAR(largestDifference(Eigen::Map<const Vector>(pooled.precision.data(), 101),
                                      numbersIn(tied()["precision"])),
                    0, 1e-12);
        VERIFY_NEAR(pooled.averagePrecision, tied()["ap"].toDouble(), 1e-12);
    }

    void theCalibrationsAreScikitLearnsAndCanBeUndone() {
        const Predictions given = tiedPredictions();
        const Vector places = numbersIn(tied()["places"]);
        const Calibration sigmoid = Calibration::sigmoid(given.scores, given.isMinority);
        const Calibration isotonic = Calibration::isotonic(given.scores, given.isMinority);
        VERIFY_NEAR(largestDifference(places.unaryExpr(sigmoid), numbersIn(tied()["sigmoid"])), 0,
                    1e-5);
        VERIFY_NEAR(largestDifference(places.unaryExpr(isotonic), numbersIn(tied()["isotonic"])), 0,
                    1e-12);
        for (const Calibration& calibration :
             {sigmoid, isotonic, isotonic.withOddsTimes(3), Calibration(0, -1),
              *Calibration::own(ScoreKind::Share)}) {
            for (const double threshold : {0.0, 0.013, 0.31, 0.77, 1.0}) {
                for (const double score : places) {
                    QCOMPARE(score > calibration.scoreAt(threshold),
                             calibration(score) > threshold);
                }
            }
        }
    }

    void smoteSpoilsTheRiskAndAThresholdDoesItsJob() {
        const Outcome plain = onRare("none");
        const Outcome smote = onRare("smote");
        VERIFY_NEAR(plain[Score::MeanProbability].mean, 0.05, 0.002);
        VERIFY_NEAR(smote[Score::MeanProbability].mean, 0.32, 0.02);
        VERIFY_NEAR(plain[Score::Brier].mean, 0.039, 0.003);
        VERIFY_NEAR(smote[Score::Brier].mean, 0.155, 0.01);
        VERIFY_NEAR(smote[Score::Auc].mean, plain[Score::Auc].mean, 0.002);
        QVERIFY(plain[Score::Sensitivity].mean < 0.2 && smote[Score::Sensitivity].mean > 0.7);
        for (const char* const threshold : {"0.05", "prevalence"}) {
            const Outcome moved = onRare("none", std::string("logistic:threshold=") + threshold);
            // Of 100 minority points, the standard error of the number found is 4.
            VERIFY_NEAR(moved.confusion().truePositives, smote.confusion().truePositives, 4);
            VERIFY_NEAR(moved[Score::Specificity].mean, smote[Score::Specificity].mean, 0.02);
            QVERIFY(moved.confusion() == plain.at(0.05).confusion());
        }
        VERIFY_SAYS(flat(onRare("smote", "logistic:threshold=prevalence").notes()), "twice");
        QCOMPARE(compare(plain, smote, Score::Brier, true).sign(), 1);
        QCOMPARE(compare(plain, smote, Score::MeanProbability, true).sign(), 1);
        const std::vector<RiskGroup> groups = reliability(plain);
        QVERIFY(groups.size() >= 8);
        for (const RiskGroup& group : groups) {
            VERIFY_NEAR(group.minority, group.expected, 3 * std::sqrt(group.expected) + 1);
        }
    }

    void eachCalibrationBringsTheRiskBack() {
        for (const char* const method :
             {"smote", "class-weight", "undersample", "smote:ratio=0.5+class-weight"}) {
            for (const char* const classifier :
                 {"logistic:calibrate=prior", "logistic:calibrate=isotonic",
                  "svm:calibrate=sigmoid"}) {
                const Outcome outcome = onRare(method, classifier);
                VERIFY_NEAR(outcome[Score::MeanProbability].mean, 0.05, 0.008);
                VERIFY_NEAR(outcome[Score::Brier].mean, 0.04, 0.003);
            }
        }
        VERIFY_SAYS(refusal([] { onRare("smote", "svm:calibrate=prior"); }),
                    "none, sigmoid, isotonic");
    }

    // On its own training rows 1-NN is never wrong, and a copy of a row would give it away too.
    void calibrationSeesOnlyRowsThatTheModelHasNot() {
        const PanelResult result =
            resample("no-signal", "ros", {{"classifier", "knn:k=1,calibrate=isotonic"}});
        const double prevalence =
            static_cast<double>(result.workspace->working.minorityCount()) / 200;
        VERIFY_NEAR(result.decision.thresholdAt(0.5), prevalence, 0.15);
    }

    void aTunedThresholdRaisesTheScoreAskedFor() {
        const Outcome forGMean = onRare("none", "logistic:threshold=tuned");
        const Outcome forF1 = onRare("none", "logistic:threshold=tuned", {{"tune-by", "f1"}});
        QVERIFY(forGMean.overall(Score::GMean) > forF1.overall(Score::GMean) &&
                forF1.overall(Score::F1) > forGMean.overall(Score::F1));
        // In theory the prevalence is best for the G-mean here, and half the best F1 for F1.
        VERIFY_NEAR(forGMean.trials[0].threshold, 0.05, 0.03);
        VERIFY_NEAR(forF1.trials[0].threshold, forF1.overall(Score::F1) / 2, 0.1);
        VERIFY_SAYS(flat(onRare("none", "logistic:threshold=tuned", {{"tune-by", "auc"}}).notes()),
                    "tuned for the G-mean");
        VERIFY_SAYS(flat(resample("one-minority", "ros", {{"classifier", "tree:threshold=tuned"}})
                             .allNotes()),
                    "too few points");
    }

    void anSvmSaysWhatItsThresholdMeans() {
        const Outcome outcome = onRare("smote", "svm:threshold=0.2");
        VERIFY_NEAR(outcome.trials[0].cut, std::log(0.25), 1e-12);
        VERIFY_SAYS(flat(outcome.notes()), "cuts its score at -1.39");
        QVERIFY(!outcome.has(Score::Brier));
        VERIFY_NEAR(onRare("smote", "svm:threshold=prevalence").overall(Score::GMean),
                    normalCdf(0.75), 0.03);
        VERIFY_SAYS(refusal([] {
                        onRare("smote", "svm", {{"tune-by", "brier"}});
                    }),
                    "calibrate=sigmoid");
        VERIFY_NEAR(
            *resample("toy:gaussians", "smote", {{"classifier", "svm:threshold=prevalence"}})
                 .decision.riskAtCut,
            0.05, 1e-9);
    }

    void tuningLowersTheBrierScore() {
        Scene scene{toyData({"clouds"})};
        const Recipe recipe = recipeOf("smote", {{"classifier", "logistic"}});
        for (const char* const score : {"brier", "mean_probability"}) {
            applyOptions({{"tune", "nested"}, {"tune-by", score}, {"folds", "3"}, {"repeats", "1"}},
                         scene);
            Evaluation evaluation(
                {{"data", prepare(scene.data, 0), {{"a", recipe, {{"ratio", {3.0, 0.2, 1.0}}}}}}},
                scene.protocol);
            evaluation.run();
            QCOMPARE(formatSettings(evaluation.results().outcomes[0].usualCell()), "ratio=0.2");
        }
    }

    void aFlatModelRanksNothing() {
        const Outcome outcome =
            crossValidated("toy:gaussians:noise=2",
                           {{"method", "none"}, {"set", "classifier.c=0.01,classifier.loss=hinge"}})
                .outcomes[0];
        QCOMPARE(outcome.byTrial(Score::Auc), std::vector<double>(5, 0.5));
        VERIFY_NEAR(pooledPrecisionRecall(outcome).averagePrecision, 0.05, 1e-12);
        VERIFY_SAYS(flat(outcome.notes()), "its AUC is 0.5");
    }

    void theTruthOfTwoGaussiansIsTheTextbooks() {
        const PanelResult result = resample("toy:gaussians:minority=2000,majority=38000", "none",
                                            {{"classifier", "logistic"}});
        const Truth truth = *Truth::of(*result.workspace);
        VERIFY_NEAR(truth.best->scores(Matrix{{1.2, 7}})(0), 1.5 * 1.2 - std::log(19), 1e-12);
        // In the plane, the share q of a unit Gaussian lies where the log-density is within ln(1 −
        // q) of its peak.
        const double peak = truth.minorityOnPlane->model().scores(
            result.workspace->toView(result.workspace->toWorking(Matrix{{0.75, 4}})).xy)(0);
        VERIFY_NEAR(truth.levelHolding(0.5) - peak, std::log(0.5), 0.1);
        VERIFY_NEAR(truth.levelHolding(0.9) - peak, std::log(0.1), 0.25);
        const Assessment assessment = assess(result, 0);
        VERIFY_NEAR(assessment.best.at(Score::Auc), normalCdf(1.5 / std::sqrt(2)), 0.01);
        VERIFY_NEAR(assessment.best.at(Score::BalancedAccuracy), normalCdf(0.75), 0.01);
    }

    // Among points whose true probability is about p, the share p is minority. Only the right
    // densities give that.
    void everyToyKnowsItsDensities() {
        for (const Toy& toy : toys()) {
            for (const Space space :
                 toy.density ? std::vector{Space::Plane, Space::Full} : std::vector<Space>()) {
                DataSpec spec = toyData({toy.id,
                                         {{"minority", 2000.0},
                                          {"majority", 4000.0},
                                          {"outliers", 200.0},
                                          {"noise", 2.2}}});
                spec.scale = ScaleKind::Standard;
                spec.space = space;
                const SharedWorkspace workspace = prepare(spec, 0);
                const Vector logOdds =
                    Truth::of(*workspace)->best->scores(workspace->working.points);
                const auto truth = std::make_shared<const Predictions>(
                    std::vector(logOdds.begin(), logOdds.end()), workspace->working.minorityMask(),
                    Decision{Calibration()});
                for (const RiskGroup& group : reliability({.trials = {trialOf(truth)}})) {
                    const double deviation =
                        std::sqrt(group.expected * (1 - group.expected / group.count));
                    QVERIFY2(std::abs(group.minority - group.expected) < 4 * deviation + 1,
                             toy.id.c_str());
                }
            }
        }
        QVERIFY(!Truth::of(*resample("toy:moons:noise=0", "none").workspace) &&
                !Truth::of(*resample("toy:wine", "none").workspace) &&
                !Truth::of(*resample("toy:moons", "none", {{"minority", "0"}}).workspace));
    }

    void otherSamplesAgreeMoreAsTheyGrow() {
        const auto spreadOf = [](const std::string& data) {
            std::vector<double> tilts;
            for (const auto& other :
                 fitOtherSamples(resample(data, "smote", {{"classifier", "logistic"}}), 0)
                     .boundaries) {
                tilts.push_back(other.model->hyperplane()->w.normalized()(1));
            }
            return tilts.size() == 20 ? estimate(tilts).sd : 0;
        };
        // Sixteen times the points leave a quarter of the spread.
        VERIFY_NEAR(spreadOf("toy:gaussians:minority=20,majority=100") /
                        spreadOf("toy:gaussians:minority=320,majority=1600"),
                    4, 2);
        QVERIFY(spreadOf("two-clouds") > 0);
    }
};

const Suite<DecisionTest> suite("decision");

} // namespace ballast::test::decision_test

#include "decision_test.moc"
