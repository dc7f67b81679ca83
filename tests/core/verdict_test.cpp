// Whether a recipe helps, the statistics behind that, and tuning that is fair.
#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/verdict.h"
#include "core/evaluate/sweep.h"
#include "core/report/remarks.h"
#include "core/report/results_file.h"
#include "tests/core/reference.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::verdict_test {

namespace {

Verdict verdictIn(const std::string& bytes, const std::string& typed) {
    return verdictFor(resultsOf(sceneIn(bytes, typed), true), "t").value();
}

/// Ten folds whose G-mean, AUC and Brier score are these, give or take a little.
Outcome scoring(const Recipe& recipe, std::array<double, 3> means, Seed seed) {
    Outcome outcome{
        .data = "t", .label = std::to_string(seed), .recipe = recipe, .testRatio = 1.0 / 9};
    for (Index fold = 0; fold < 10; ++fold) {
        const double luck = 0.01 * Random(seed, "luck", fold).normal();
        const Index right = std::lround(1000 * (means[0] + luck));
        outcome.trials.push_back({.card = {{right, 1000 - right, 1000 - right, right},
                                           means[1] + luck,
                                           0,
                                           means[2] + luck},
                                  .predictions = std::make_shared<const Predictions>(
                                      std::vector{0.0, 1.0}, std::vector{false, true})});
    }
    return outcome;
}

/// Every baseline scores 0.7, 0.8 and 0.2.
Verdict verdictWhenScoring(const std::array<std::array<double, 3>, 2>& own) {
    const Recipe judged = recipeOf("smote", {{"classifier", "logistic"}});
    EvaluationResults results{
        .dataSets = {{.name = "t", .judged = judged, .judgedName = nameOf(judged)}}};
    Seed seed = 0;
    for (std::size_t i = 0; i < 2; ++i) {
        const Recipe recipe = underBothClassifiers(judged).at(i);
        results.outcomes.push_back(scoring(recipe, own.at(i), seed++));
        for (const auto& baseline : baselinesOf(recipe, false)) {
            results.outcomes.push_back(scoring(baseline.second, {0.7, 0.8, 0.2}, seed++));
        }
    }
    return verdictFor(results, "t").value();
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void theDistributionsAreScipys() {
        for (const QJsonValue row : reference("verdicts")["chi_squared"].toArray()) {
            VERIFY_NEAR(chiSquaredTail(row[0].toDouble(), row[1].toInt()) / row[2].toDouble(), 1,
                        1e-9);
        }
        for (const QJsonValue row : reference("verdicts")["critical_t"].toArray()) {
            VERIFY_NEAR(criticalT(0.05, row[0].toInt()), row[1].toDouble(), 1e-8);
        }
    }

    void friedmansTestIsScipysWithTies() {
        const QJsonValue peer = reference("verdicts")["friedman"];
        EvaluationResults results;
        for (const QJsonValue row : peer["scores"].toArray()) {
            const std::string data = std::to_string(results.outcomes.size());
            for (int method = 0; method < 4; ++method) {
                results.outcomes.push_back({data,
                                            std::to_string(method),
                                            {},
                                            {{.card = {.auc = row[method].toDouble()}}}});
            }
        }
        const RankTest test = friedmanTest(results, Score::Auc).value();
        VERIFY_NEAR(test.statistic, peer["statistic"].toDouble(), 1e-9);
        VERIFY_NEAR(test.p, peer["p"].toDouble(), 1e-9);
        VERIFY_NEAR(test.criticalDifference, peer["critical_difference"].toDouble(), 1e-6);
        results.outcomes.pop_back();
        QVERIFY(!friedmanTest(results, Score::Auc));
    }

    void yesNeedsAGainOverEveryBaselineUnderBothClassifiers() {
        const std::array level{0.7, 0.8, 0.2};
        const std::array better{0.8, 0.8, 0.3};
        const std::array traded{0.8, 0.7, 0.2};
        const auto answer = [](const std::array<std::array<double, 3>, 2>& own) {
            return wordsOf(verdictWhenScoring(own)).answer;
        };
        QCOMPARE(answer({better, better}), "Yes. SMOTE decides better than any simpler remedy.");
        VERIFY_SAYS(wordsOf(verdictWhenScoring({better, better})).details,
                    "On probabilities, with logistic regression it is worse than");
        VERIFY_SAYS(answer({level, level}), "No. ");
        VERIFY_SAYS(answer({level, level}), "as well as SMOTE here.");
        VERIFY_SAYS(answer({std::array{0.6, 0.8, 0.2}, level}), "better than SMOTE here.");
        VERIFY_SAYS(answer({level, better}), "Only with boosting. ");
        VERIFY_SAYS(answer({better, traded}), "Only with logistic");
        QCOMPARE(answer({traded, level}),
                 "Only at a cost. With logistic regression, SMOTE decides better but ranks worse.");
    }

    void aNoOnLittleDataSaysSo() {
        Verdict verdict = verdictWhenScoring({std::array{0.7, 0.8, 0.2}, {0.7, 0.8, 0.2}});
        ScoreComparison& decisions = verdict.byClassifier[0].decisions;
        decisions.mean = decisions.baselineMean + 0.04;
        decisions.test = {0.04, 0.3, 0.1};
        VERIFY_SAYS(wordsOf(verdict).answer,
                    "No gain shows. The data is too small to tell SMOTE from");
    }

    void aMeansIntervalIsNadeauAndBengios() {
        Outcome outcome{.testRatio = 0.25};
        for (const double auc : {0.6, 0.7, 0.8, 0.7, 0.7}) {
            outcome.trials.push_back({.card = {.auc = auc}});
        }
        // t is 2.776 at 4 degrees of freedom, and the variance is 0.005.
        const Range interval = intervalOf(outcome, Score::Auc).value();
        VERIFY_NEAR(interval.high - 0.7, 2.776 * std::sqrt((1.0 / 5 + 0.25) * 0.005), 1e-4);
        VERIFY_NEAR(interval.low + interval.high, 1.4, 1e-12);
    }

    void aSureButUselessGainIsNone() {
        const Verdict verdict = verdictIn(gaussianTable(300, 12, 0),
                                          "method=ros classifier=boosting folds=5 repeats=2");
        QCOMPARE(verdict.conclusion(), Conclusion::No);
        QVERIFY(verdict.byClassifier[0].probabilities.value().test.sign() > 0);
    }

    void rowsAreMarkedAgainstTheMethodUnderTheirOwnClassifier() {
        EvaluationResults results =
            resultsOf(sceneIn(gaussianTable(60, 1, 0), "method=smote folds=2 repeats=1"), true);
        results.reference = results.outcomes[0].label;
        QCOMPARE(referenceFor(results.outcomes[1], results)->label, "SMOTE, SVM");
        QCOMPARE(referenceFor(results.outcomes.back(), results)->label, "SMOTE, Boosting");
        VERIFY_SAYS(flat(verdictFor(results, "t").value().doubts), "with 12 minority rows tested");
    }

    void onGaussiansSmoteOnlyMovesTheThreshold() {
        const Verdict verdict = verdictIn(gaussianTable(600, 1, 0),
                                          "method=smote classifier=logistic folds=5 repeats=1");
        QCOMPARE(verdict.conclusion(), Conclusion::No);
        const ClassifierComparison& own = verdict.byClassifier[0];
        QVERIFY(own.decisions.beatsNoResampling && own.decisions.baseline != Baseline::Nothing);
        QVERIFY(own.ranking.interval().low < 0 && own.ranking.interval().high > 0);
        QVERIFY(own.probabilities.value().interval().low > 0);
        QVERIFY(verdict.doubts.empty());
    }

    void theAnswerTellsOfWhatUnderminesIt() {
        VERIFY_SAYS(describeVerdict(verdictIn(table("repeated-patients"),
                                              "groups=none method=smote folds=2 repeats=1")),
                    "inflated by a leak");
        VERIFY_SAYS(
            describeVerdict(verdictIn(gaussianTable(60, 1, 0),
                                      "method=smote folds=2 repeats=1 tune=best grids=fair")),
            "chosen on the test rows");
        VERIFY_SAYS(
            wordsOf(verdictIn(table("four-classes"), "method=smote classes=all folds=2 repeats=1"))
                .details,
            "no probabilities");
        VERIFY_SAYS(describeVerdict(verdictIn(
                        gaussianTable(300, 0.5, 0),
                        "method=class-weight folds=3 repeats=1 classifier=svm:loss=hinge")),
                    "easy to beat");
        VERIFY_SAYS(refusal([] { verdictIn(gaussianTable(60, 1, 0), "method=none"); }),
                    "no resampling to judge");
    }

    void oneTestPartGetsAnIntervalOfTheRightWidth() {
        // Over fresh test files, the lead of two fixed models varies as the jackknife says.
        Scene scene = sceneIn(gaussianTable(100, 1.5, 0),
                              "method=none method=class-weight classifier=logistic");
        std::vector<double> leads;
        std::vector<double> margins;
        for (Seed seed = 1; seed <= 60; ++seed) {
            scene.data.testTable = std::get<SharedTable>(
                openBytes(gaussianTable(400, 1.5, seed), "t").scene.data.source);
            const EvaluationResults results = resultsOf(scene);
            const TTest test =
                compareFairly(results.outcomes[0], results.outcomes[1], Score::GMean);
            leads.push_back(test.lead);
            margins.push_back(test.margin.value());
        }
        VERIFY_NEAR(estimate(margins).mean / criticalT(0.05, 19) / estimate(leads).sd, 1, 0.25);
    }

    void fairGridsTuneEveryMethodOrSaySo() {
        // In these units the automatic ε is far beyond the published grid.
        Scene scene =
            sceneIn(gaussianTable(2000, 1, 0), "tune=best tries=5 folds=2 repeats=1 "
                                               "ratio=0.3 method=tomek method=smote method=otos");
        const EvaluationResults results = resultsOf(scene);
        QCOMPARE(results.outcomes[0].tried, 1);
        QCOMPARE(results.outcomes[1].tried, 3);
        VERIFY_SAYS(remarksOn(results),
                    "NOT TUNED, for want of a grid, and so at a disadvantage: “Tomek links”.");
        const Recipe& otos = scene.panels[2].recipe;
        const Grid grid = usualGrid(otos, Grids::Fair);
        QCOMPARE(grid[0].key + grid[1].key + grid[2].key, "shiftlambdaepsilon");
        QCOMPARE(formatValue(grid[1].values[1]), "1x");
        QCOMPARE(formatValue(grid[2].values[0]), "10x");
        VERIFY_SAYS(writeResults(results, {Score::GMean}, TableFormat::Text),
                    "ε = " + formatValue(results.outcomes[2].usualCell().at("epsilon")));
        QCOMPARE(usualGrid(recipeOf("ros"), Grids::Fair).at(0).key, "ratio");
        QVERIFY(usualGrid(recipeOf("smote"), Grids::Published).empty());
    }

    void heldOutRowsDoNotMoveAFairGrid() {
        const std::string options =
            "scale=none tune=nested tries=4 folds=2 inner-folds=2 repeats=1 method=otos";
        const auto tableWith = [](const Indices& far) {
            return gaussianTable(100, 1, 0, "d", [&](Index row) {
                return fmt::format("{:.3f}",
                                   std::sin(row) * (std::ranges::count(far, row) > 0 ? 1000 : 1));
            });
        };
        const Trial plain = resultsOf(sceneIn(tableWith({}), options)).outcomes[0].trials[0];
        const Trial altered =
            resultsOf(sceneIn(tableWith(plain.predictions->rows), options)).outcomes[0].trials[0];
        QCOMPARE(altered.predictions->rows, plain.predictions->rows);
        QCOMPARE(formatSettings(altered.cell), formatSettings(plain.cell));
    }

    void aFairSweepTakesInThePresentSetting() {
        const Scene scene = sceneIn(gaussianTable(100, 1, 0), "folds=2 method=otos:lambda=777");
        const SharedWorkspace workspace = prepare(scene.data, 0);
        const SweepMap map = Sweep(workspace, scene.panels[0].recipe, {}, scene.protocol, 0).map();
        const double scale = std::get<double>(
            firstStep(computePanel(workspace, scene.panels[0], 0)).automatic.at("lambda"));
        QCOMPARE(std::ranges::count(map.axes[0].values, asMultiple(roundedBriefly(777 / scale))),
                 1);
        QCOMPARE(joined(transformed(map.axes[1].values, formatValue)),
                 "0.0333x, 0.104x, 0.322x, 1x, 3.11x, 9.65x, 30x");
    }

    void aCaptionNamesWhatIsNotTheDefault() {
        Scene scene = sceneIn(gaussianTable(60, 1, 0),
                              "method=smote:k=2 classifier=svm:c=10,loss=hinge "
                              "scale=none seed=4 drop=b minority=1 folds=3 repeats=2");
        scene.panels[0].title = "Ours";
        const std::string caption = remarksOn(resultsOf(scene));
        for (const char* const part :
             {"C = 10", "loss = hinge", "2 × 3-fold", "scaling none", "seed 4", "without 'b'",
              "minority '1'", "“Ours” is SMOTE (k = 2)"}) {
            VERIFY_SAYS(std::string(caption), part);
        }
    }

    void theSpreadOverFoldsIsGivenBesideThatOverRepeats() {
        const EvaluationResults results =
            resultsOf(sceneIn(gaussianTable(200, 1, 0), "method=smote"));
        const QJsonValue auc = QJsonDocument::fromJson(
            writeResults(results, {}, TableFormat::Json).c_str())["results"][0]["scores"]["auc"];
        const Vector folds = numbersIn(auc["folds"]);
        const double sd = std::sqrt((folds.array() - folds.mean()).square().sum() / 99);
        VERIFY_NEAR(auc["sd_folds"].toDouble(), sd, 1e-12);
        QVERIFY(sd > 4 * auc["sd"].toDouble());
        VERIFY_SAYS(writeResults(results, {Score::Auc}, TableFormat::Text),
                    fmt::format("± {:.3f}", sd));
    }
};

const Suite<VerdictTest> suite("verdict");

} // namespace ballast::test::verdict_test

#include "verdict_test.moc"
