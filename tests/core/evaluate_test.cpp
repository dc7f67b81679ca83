#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/significance.h"
#include "core/evaluate/evaluation.h"
#include "core/evaluate/fold.h"
#include "core/evaluate/scores/curves.h"
#include "core/evaluate/sweep.h"
#include "core/options/options.h"
#include "core/pipeline/catalogue.h"
#include "core/report/remarks.h"
#include "core/report/results_file.h"
#include "core/report/score_tables.h"
#include "core/scene/candidates.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

#include <numbers>

namespace ballast::test::evaluate_test {

namespace {

Scene sceneOf(const std::string& data, const OptionValues& options) {
    Scene scene =
        openData(data.starts_with("toy:") ? data : fixture("cases/" + data + ".csv")).scene;
    applyOptions(options, scene, 100);
    return scene;
}

Evaluation evaluationOf(const Scene& scene) {
    return {{{"data", prepare(dataToScore(scene), scene.seed), candidatesOf(scene), scene.seed}},
            scene.protocol};
}

EvaluationResults evaluate(const std::string& data, const OptionValues& options,
                           ThreadOptions threading = {}) {
    Evaluation evaluation = evaluationOf(sceneOf(data, options));
    evaluation.run({}, threading);
    return evaluation.results();
}

OptionValues withEveryMethod(OptionValues options) {
    for (const Sampler& sampler : samplers()) {
        options.emplace("method", quick(sampler));
    }
    return options;
}

std::vector<double> everyScore(const EvaluationResults& results) {
    std::vector<double> all;
    for (const Outcome& outcome : results.outcomes) {
        for (const Score score : scoresAmong(allScores(), results)) {
            std::ranges::copy(outcome.byTrial(score), std::back_inserter(all));
        }
    }
    return all;
}

/// Four features with gaps. The rows in `altered` have other values, and other gaps.
SharedTable gappyTable(const Indices& altered) {
    const Matrix values = randomPoints(60, 4, 5);
    std::string csv = "a,b,c,d,label\n";
    for (Index row = 0; row < values.rows(); ++row) {
        const bool other = std::ranges::binary_search(altered, row);
        for (Index j = 0; j < 4; ++j) {
            const double value = values(row, j) + (row < 15 ? 1 : 0);
            const bool gap = (row + j + (other ? 3 : 0)) % 7 == 0;
            csv += gap ? "," : formatExact(other ? 40 - 9 * value : value) + ',';
        }
        csv += row < 15 ? "1\n" : "0\n";
    }
    return std::get<SharedTable>(openBytes(csv, "gappy.csv").scene.data.source);
}

} // namespace

class EvaluateTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAndCurvesMatchAHandCount() {
        const std::vector<double> scores{3, 2, 1, 1, -1, -2};
        const Outcome outcome{.trials = {trialOf(std::make_shared<const Predictions>(
                                  scores, std::vector{true, false, true, false, true, false}))}};
        const Scorecard card = outcome.trials[0].card;
        QVERIFY((card.confusion == Confusion{2, 1, 2, 1}));
        QCOMPARE(card[Score::Precision], 0.5);
        QCOMPARE(card[Score::Specificity], 1.0 / 3);
        // Of nine pairs the minority wins 3 + 1 + 1, and ties one.
        QCOMPARE(card[Score::Auc], 5.5 / 9);
        QCOMPARE(meanRoc(outcome)[0], 1.0 / 3);
        QCOMPARE(meanRoc(outcome)[50], 0.5);
        QCOMPARE(meanRoc(outcome)[100], 1.0);
        QCOMPARE(pooledPrecisionRecall(outcome).precision[30], 1.0);
        QCOMPARE(pooledPrecisionRecall(outcome).precision[60], 0.5);
        QCOMPARE(pooledPrecisionRecall(outcome).precision[100], 0.6);
    }

    void tailsMatchTheTables() {
        QCOMPARE(twoSidedTail(1, 1), 0.5);
        QCOMPARE(twoSidedTail(-2, 2), 1 - 2 / std::sqrt(6));
        VERIFY_NEAR(twoSidedTail(3.182446, 3), 0.05, 1e-7);
        VERIFY_NEAR(twoSidedTail(2.262157, 9), 0.05, 1e-7);
        VERIFY_NEAR(twoSidedTail(3.169273, 10), 0.01, 1e-7);
        VERIFY_NEAR(twoSidedTail(1.984217, 99), 0.05, 1e-7);
    }

    void thePairedTestMatchesStudentsSleepData() {
        const std::vector<double> first{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2};
        const std::vector<double> second{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        VERIFY_NEAR(pairedTest(second, first).p, 0.002833, 1e-6);
        QCOMPARE(pairedTest(second, first).sign(), 1);
        QCOMPARE(pairedTest(first, second).sign(), -1);
        // An overlap of 3/n doubles the standard error, and so halves t = 4.0621.
        VERIFY_NEAR(pairedTest(second, first, 0.3).p, twoSidedTail(4.0621 / 2, 9), 1e-5);
        QCOMPARE(pairedTest(first, first).sign(), 0);
        QCOMPARE(pairedTest({2, 3}, {1, 2}).p, 0.5);
    }

    void foldsAreStratifiedAndTestEveryRowOnce() {
        Dataset data{Matrix(103, 0), Indices(103)};
        std::fill_n(data.labels.begin(), 12, 1);
        const Splits folds(data, {{"folds", 5.0}, {"repeats", 2.0}}, 1);
        std::vector<int> tested(103);
        for (Index i = 0; i < folds.size(); ++i) {
            const Split split = folds[i];
            const Index minority = std::ranges::lower_bound(split.test, 12) - split.test.begin();
            VERIFY_NEAR(minority, 2.5, 0.5);
            VERIFY_NEAR(std::ssize(split.test) - minority, 18.5, 0.5);
            QCOMPARE(split.test.size() + split.training.size(), 103);
            std::ranges::for_each(split.test, [&](Index row) { ++tested[row]; });
        }
        QCOMPARE(tested, std::vector(103, 2));
        QVERIFY(folds[0].test != folds[5].test);
        QCOMPARE(Splits(data, {{"scheme", "splits"}}, 1)[3].training.size(), 8 + 64);
    }

    void changingTheHeldOutRowsCannotChangeTheModel() {
        const Matrix probes = randomPoints(40, 4, 9);
        for (const std::string space : {"full", "plane"}) {
            OptionValues options = withEveryMethod({{"missing", "median"}, {"space", space}});
            for (const char* const metric : {"iml", "lmnn", "itml", "mls"}) {
                options.emplace("method",
                                fmt::format("learned-smote:distance=learned,metric={}", metric));
            }
            Scene scene{tableData(gappyTable({}))};
            applyOptions(options, scene, 100);
            const SharedWorkspace original = prepare(scene.data, 0);
            const Split split = Splits(*original, {{"folds", 3.0}}, 0)[1];
            scene.data.source = gappyTable(split.test);
            const SharedWorkspace altered = prepare(scene.data, 0);
            QVERIFY(original->scaling.offset != altered->scaling.offset);

            Fold one(*original, split, {});
            Fold other(*altered, split, {});
            for (const Panel& panel : scene.panels) {
                for (const std::string& classifier : idsOf(classifiers())) {
                    const Recipe recipe{panel.recipe.steps, panel.recipe.metric, {classifier}};
                    QVERIFY2(
                        one.train(recipe).model->scores(one.workspace()->toWorking(probes)) ==
                            other.train(recipe).model->scores(other.workspace()->toWorking(probes)),
                        nameOf(panel.recipe).c_str());
                }
            }
            for (const char* const classifier :
                 {"svm:calibrate=sigmoid,threshold=tuned",
                  "logistic:calibrate=isotonic,threshold=prevalence"}) {
                const Recipe recipe = recipeOf("smote", {{"classifier", classifier}});
                const Decision decision = one.train(recipe).decision;
                QVERIFY(decision.cut != 0 && decision.cut == other.train(recipe).decision.cut);
                QCOMPARE(decision.thresholdAt(0.1), other.train(recipe).decision.thresholdAt(0.1));
            }
        }
    }

    void nestedTuningCannotSeeTheTestRowsAndBestCan() {
        const auto chosen = [](const std::string& tune, bool alter) {
            Scene scene{tableData(gappyTable({}))};
            applyOptions({{"missing", "median"},
                          {"split", "0.7"},
                          {"repeats", "1"},
                          {"tune", tune},
                          {"tune-by", "auc"},
                          {"method", "none:metric=iml"}},
                         scene);
            const Split split = Splits(*prepare(scene.data, 0), scene.protocol, 0)[0];
            scene.data.source = gappyTable(alter ? split.test : Indices());
            Evaluation evaluation = evaluationOf(scene);
            evaluation.run();
            return evaluation.results().outcomes[0].usualCell();
        };
        QCOMPARE(chosen("nested", false).size(), 2);
        QVERIFY(chosen("nested", false) == chosen("nested", true));
        QVERIFY(chosen("best", false) != chosen("best", true));
    }

    void bestIsTheHighestCellOfTheSweep() {
        const OptionValues options{{"method", "otos"},
                                   {"folds", "3"},
                                   {"repeats", "1"},
                                   {"tune", "best"},
                                   {"grids", "published"}};
        const Scene scene = sceneOf("toy:clouds:minority=15,majority=60", options);
        Sweep sweep(prepare(scene.data, 0), scene.panels[0].recipe, {}, scene.protocol, 0);
        sweep.run();
        const SweepMap map = sweep.map();
        QVERIFY(map.axes[0].key == "lambda" && map.axes[1].values[6] == Value(1e5));
        double top = 0;
        for (const std::vector<SweepCell>& column : map.cells) {
            std::ranges::for_each(column, [&](const SweepCell& cell) {
                top = std::max(top, cell.measures.at("gmean"));
            });
        }
        const EvaluationResults results = evaluate("toy:clouds:minority=15,majority=60", options);
        QCOMPARE(results.outcomes[0].tried, 49);
        QCOMPARE(results.outcomes[0][Score::GMean].mean, top);
        VERIFY_SAYS(writeResults(results, allScores(), TableFormat::Markdown), "optimistic");
        // A small λ with a large ε collapses the points.
        QVERIFY(map.cells[0][6].measures.at("spread") < 0.01 &&
                map.cells[6][0].measures.at("spread") > 0.5);
    }

    void aSweepFlagsAnSvmThatStoppedShort() {
        Sweep sweep(prepare(toyData({"moons"}), 0), recipeOf("none:classifier.loss=hinge"),
                    {"classifier.c=1,1000"}, {{"folds", 3.0}}, 0);
        sweep.run();
        QVERIFY(sweep.map().cells[0][0].complete && !sweep.map().cells[1][0].complete);
    }

    void aWarmStartEndsWhereAColdOneDoes() {
        const Dataset data = prepare(defaultData(), 0)->working;
        Memo memo;
        Index warmSteps = 0;
        Index coldSteps = 0;
        for (const double epsilon : {1e4, 1e3, 100.0, 3.0, 0.1, 50.0}) {
            const Recipe recipe = recipeOf(fmt::format("otos:lambda=1e4,epsilon={}", epsilon));
            const Resampling warm = resample(data, recipe, 0, {.memo = &memo});
            const Resampling cold = resample(data, recipe, 0);
            VERIFY_NEAR(largestDifference(warm.points, cold.points), 0, 1e-5);
            warmSteps += warm.steps[0].transport->solver.iterations;
            coldSteps += cold.steps[0].transport->solver.iterations;
        }
        QVERIFY(warmSteps < coldSteps);
    }

    void aSharedResamplingIsTheRecipesOwn() {
        const Dataset data = prepare(defaultData(), 0)->working;
        Memo memo;
        for (const char* const method :
             {"smote", "none", "smote:classifier=tree", "smote:k=2", "smote:k=2+tomek",
              "smote:distance=learned,metric=lmnn", "smote:distance=learned,metric=iml"}) {
            const Resampling shared = fit(data, recipeOf(method), 0, {.memo = &memo}).resampling;
            const Resampling own = resample(data, recipeOf(method), 0);
            QVERIFY2(shared.keptRows() == own.keptRows() && shared.points == own.points, method);
        }
    }

    void noSignalGivesNoScore() {
        for (const char* const classifier : {"svm", "knn:k=1"}) {
            const OptionValues options{
                {"scale", "none"}, {"classifier", classifier}, {"repeats", "3"}};
            // On one small table, some of so many methods will be lucky.
            Scene scene = sceneOf("no-signal", withEveryMethod(options));
            std::map<std::string, double> aucs;
            for (Seed seed = 0; seed < 3; ++seed) {
                Evaluation evaluation = evaluationOf(scene);
                evaluation.run();
                for (const Outcome& outcome : evaluation.results().outcomes) {
                    aucs[outcome.label] += outcome[Score::Auc].mean / 3;
                }
                scene.data = openBytes(gaussianTable(200, 0, seed), "noise").scene.data;
            }
            QCOMPARE(aucs.size(), samplers().size());
            for (const auto& entry : aucs) {
                VERIFY_NEAR(entry.second, 0.5, 0.1);
            }
        }
    }

    void sixMinorityPointsLowerKAndTheFolds() {
        const EvaluationResults results =
            evaluate("six-minority", {{"scale", "none"}, {"method", "smote"}});
        VERIFY_SAYS(flat(notesOn(results)), "folds lowered to 6");
        VERIFY_SAYS(flat(notesOn(results)),
                    "k lowered to 4: there are 5 minority points (in 60 of 60");
        VERIFY_SAYS(flat(notesOn(results)), "fewer than 3 points of a class");
        QVERIFY(results.outcomes[0].isComplete());
        VERIFY_SAYS(refusal([] { evaluate("one-minority", {}); }), "a class has 1 point");
    }

    void threadsAndStopsChangeNothing() {
        const OptionValues options = withEveryMethod({{"folds", "3"},
                                                      {"repeats", "2"},
                                                      {"tune", "nested"},
                                                      {"tries", "3"},
                                                      {"inner-folds", "2"}});
        const std::string data = "toy:clouds:minority=15,majority=60";
        const std::vector<double> alone = everyScore(evaluate(data, options, {1}));
        QCOMPARE(everyScore(evaluate(data, options, {5})), alone);

        Evaluation evaluation = evaluationOf(sceneOf(data, options));
        std::stop_source stop;
        const auto stopLate = [&](double share) { share > 0.7 && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, evaluation.run({stop.get_token(), stopLate}, {1}));
        QCOMPARE(evaluation.results().splitsDone, 3);
        VERIFY_SAYS(remarksOn(evaluation.results()), "Unfinished: 3 of 6");
        evaluation.run();
        QCOMPARE(everyScore(evaluation.results()), alone);
    }

    void winsAndRanksFollowTheScores() {
        EvaluationResults results;
        const auto add = [&](const std::string& data, const std::string& label, double level) {
            Outcome& outcome =
                results.outcomes.emplace_back(Outcome{data, label, recipeOf("none")});
            for (Index repeat = 0; repeat < 4; ++repeat) {
                outcome.trials.push_back(
                    {.card = {.auc = level * (1 + 0.01 * static_cast<double>(repeat))},
                     .repeat = repeat});
            }
        };
        for (const auto& entry :
             std::map<std::string, double>{{"a", 0.5}, {"b", 0.6}, {"c", 0.7}, {"d", 0.9}}) {
            results.dataSets.push_back({entry.first});
            add(entry.first, "other", entry.second);
            add(entry.first, "reference", 0.7);
        }
        QVERIFY((winTieLoss(results, "other", Score::Auc, false) == std::array<Index, 3>{2, 1, 1}));
        QCOMPARE(meanRank(results, "reference", Score::Auc), (1 + 1 + 1.5 + 2) / 4);
        QCOMPARE(scoreTable(results, "a", {Score::Auc}).rows[0][1].mark, "•");
        QCOMPARE(scoreTable(results, "d", {Score::Auc}).rows[0][1].mark, "◦");
    }

    void tablesEscapeWhatTheirFormatsReserve() {
        const std::vector<TextTable> tables{
            {"a_b 5%", {"Method", "F1"}, {{{"x|y & ε"}, {"1 ± 2", true, "•"}}}}};
        VERIFY_SAYS(asMarkdown({tables, ""}), "| x\\|y & ε | **1 ± 2** • |");
        VERIFY_SAYS(asLatex({tables, ""}),
                    "x$|$y \\& $\\varepsilon$ & \\textbf{1 $\\pm$ 2} $\\bullet$ \\\\");
        VERIFY_SAYS(asLatex({tables, ""}), "\\caption{a\\_b 5\\%");
    }
};

const Suite<EvaluateTest> suite("evaluate");

} // namespace ballast::test::evaluate_test

#include "evaluate_test.moc"
