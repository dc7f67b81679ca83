// With no options, leaks are closed and the statistics are fair.
#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/compare/verdict.h"
#include "core/evaluate/splits.h"
#include "core/scene/files/scene_file.h"
#include "tests/core/made_up.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::fairness_test {

namespace {

double scoreOf(const std::string& text, const std::string& options, Score score = Score::Auc) {
    return resultsOf(sceneIn(text, "folds=5 repeats=2 " + options)).outcomes[0][score].mean;
}

std::string featuresOf(const Workspace& workspace) {
    return joined(transformed(workspace.selection.features, &Feature::name), " ");
}

MadeUpColumn byClass(const std::string& name,
                     const std::function<std::string(bool, Random&)>& cell) {
    return {name, [cell](Index, bool minority, Random& random) { return cell(minority, random); }};
}

std::vector<MadeUpColumn> giveaways() {
    return {byClass("weight", [](bool minority, Random&) { return minority ? "6.5" : "1.1"; }),
            byClass("ward",
                    [](bool minority, Random& random) {
                        return fmt::format("{}{}", minority ? 'X' : 'Y', random.below(3));
                    }),
            byClass("follow_up",
                    [](bool minority, Random& random) {
                        return minority ? "" : fmt::format("{:.2f}", random.normal());
                    }),
            byClass("refund", [](bool minority, Random& random) {
                return minority ? fmt::format("{:.2f}", 1 + 50 * random.uniform()) : "0";
            })};
}

/// Noise in 3 to 6 columns, with one kind of leak or none.
std::string noiseWithLeak(Seed seed) {
    const Index rows = 140 + 35 * (seed % 3);
    const Index kind = seed % 8;
    const Index repeats = kind == 1 || kind == 2 ? 4 : 1;
    std::vector<MadeUpColumn> columns;
    for (Index j = 0; j < 3 + seed / 2 % 4; ++j) {
        columns.push_back({fmt::format("m{}", j), [=](Index row, bool, Random& random) {
                               return fmt::format(
                                   "{:.5f}",
                                   Random(seed, "subject", 10 * (row / repeats) + j).normal() +
                                       (kind == 1 ? 0.05 * random.normal() : 0));
                           }});
    }
    if (kind == 1) {
        columns.push_back(
            byRow("PATIENTNO", [](Index row) { return std::to_string(700'000 + 13 * (row / 4)); }));
    } else if (kind >= 4) {
        columns.push_back(giveaways()[kind - 4]);
    }
    columns.push_back(label("outcome"));
    std::string text = madeUp(repeats > 1 ? 2 * rows : rows, columns, seed, repeats);
    if (kind == 3) {
        // As another program would leave it, without the marks.
        text = QString::fromStdString(csvOf(resultIn(text, "method=smote")))
                   .replace(QRegularExpression(",[^,]*\n"), "\n")
                   .toStdString();
    }
    return text;
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT

private slots:
    void theFoldsGoByAnIdThatRepeats() {
        const std::string text = table("repeating-identifier");
        const SharedWorkspace workspace = workspaceIn(text);
        QCOMPARE(featuresOf(*workspace), "window a b c");
        QVERIFY(workspace->leaks.empty());
        VERIFY_SAYS(flat(workspace->notes()),
                    "so the folds go by it, and it is no feature; --groups none undoes that");
        VERIFY_NEAR(scoreOf(text, "method=smote classifier=knn"), 0.54, 0.08);
        QVERIFY(
            scoreOf(text, "method=smote classifier=knn groups=none kind=STAY_IDENTIFIER=whole") >
            0.8);
        QCOMPARE(workspaceIn(text, "groups=none")->leaks.size(), 1);
    }

    void duplicatesStayTogetherUnlessTheyAreCoincidence() {
        const SharedWorkspace copied = workspaceIn(noiseWithLeak(2));
        QVERIFY(copied->reading.grouping.duplicates);
        QVERIFY(copied->leaks.empty());
        const SharedWorkspace derived = workspaceIn(table("derived-columns"));
        QVERIFY(derived->leaks.empty());
        QVERIFY(derived->closedLeaks.empty());
    }

    void anotherProgramsRowsAreSynthetic() {
        const std::string text = table("smoted-elsewhere");
        QCOMPARE(workspaceIn(text)->working.scoredRows().size(), 720 - 280);
        VERIFY_NEAR(scoreOf(text, "method=none classifier=forest"), 0.5, 0.1);
        QCOMPARE(recordsOf(resultIn(text, "method=none"), true).size(), 280);
        const SharedWorkspace kept = workspaceIn(text, "interpolated=real");
        QCOMPARE(kept->working.scoredRows().size(), 720);
        QCOMPARE(kept->leaks.size(), 1);
    }

    void appendedRowsAreSyntheticEvenInWholeNumbers() {
        const auto people = [](Index rows, Seed seed, const MadeUpColumn& outcome) {
            return madeUp(
                rows,
                {drawn("age", 20, 60), drawn("visits", 1, 40), drawn("pay", 100, 900), outcome},
                seed);
        };
        const std::string real = people(280, 0, label("outcome"));
        const std::string resampled = QString::fromStdString(csvOf(resultIn(real, "method=smote")))
                                          .replace(QRegularExpression(",[^,]*\n"), "\n")
                                          .toStdString();
        QCOMPARE(workspaceIn(resampled)->working.scoredRows().size(), 280);
        // Real cases that were added later reach beyond the range of the first few.
        const std::string cases = people(200, 1, byRow("outcome", [](Index) { return "1"; }));
        QCOMPARE(
            workspaceIn(real + cases.substr(cases.find('\n') + 1))->working.scoredRows().size(),
            480);
    }

    void aTableMayEndInARunOfItsMajority() {
        const auto outcome = [](Index row) { return row < 540 && row % 20 == 0 ? "1" : "0"; };
        const SharedWorkspace workspace =
            workspaceIn(madeUp(600, {drawn("age", 20, 60), drawn("visits", 1, 40),
                                     drawn("pay", 100, 120), byRow("outcome", outcome)}));
        QCOMPARE(workspace->working.scoredRows().size(), 600);
        QVERIFY(workspace->closedLeaks.empty() && workspace->leaks.empty());
    }

    void rowsOnAGridLineUpByChance() {
        std::vector<MadeUpColumn> columns;
        for (const char* const name : {"a", "b", "c", "d"}) {
            columns.push_back(byClass(name, [](bool minority, Random& random) {
                return std::to_string(random.below(minority ? 3 : 1000));
            }));
        }
        columns.push_back(label("outcome"));
        columns[0] = drawn("a", 0, 4);
        columns[1] = drawn("b", 0, 4);
        const SharedWorkspace workspace =
            workspaceIn(madeUp(700, columns),
                        "kind=a=continuous kind=b=continuous kind=c=continuous kind=d=continuous");
        QCOMPARE(workspace->working.scoredRows().size(), 700);
    }

    void aColumnThatGivesTheLabelAwayIsNoFeature() {
        for (const MadeUpColumn& column : giveaways()) {
            const std::string text =
                madeUp(280, {measurement("a"), column, measurement("b"), label("outcome")});
            const SharedWorkspace workspace = workspaceIn(text);
            QCOMPARE(featuresOf(*workspace), "a b");
            QCOMPARE(workspace->closedLeaks.size(), 1);
            VERIFY_SAYS(workspace->closedLeaks[0].advice, "--kind " + column.name + '=');
            DataSpec undone = workspace->spec;
            undone.reading = workspace->closedLeaks[0].mended;
            VERIFY_SAYS(featuresOf(*prepare(undone, 0)), column.name);
            QCOMPARE(prepare(undone, 0)->leaks.size(), 1);
        }
    }

    void aMeasurementThatSeparatesStaysWithItsWarning() {
        const MadeUpColumn grade = byClass("grade", [](bool minority, Random& random) {
            return std::to_string((minority ? 4 : 1) + random.below(3));
        });
        for (const MadeUpColumn& column : {measurement("marker", 12), grade}) {
            const SharedWorkspace workspace = workspaceIn(
                madeUp(280, {measurement("a"), column, measurement("b"), label("outcome")}));
            QCOMPARE(featuresOf(*workspace), "a " + column.name + " b");
            QCOMPARE(workspace->leaks.size(), 1);
        }
    }

    void aScoreAndItsComplementDoNotExcuseEachOther() {
        const auto score = [](const std::string& name, bool flipped) {
            return byRow(name, [flipped](Index row) {
                const double p = static_cast<double>(row + 1) / 1e5;
                return fmt::format("{:.5f}", (row % 7 == 3) != flipped ? 1 - p : p);
            });
        };
        QCOMPARE(workspaceIn(madeUp(280, {measurement("a"), label("outcome"), score("p", false),
                                          score("q", true)}))
                     ->leaks.size(),
                 2);
    }

    void theOnlyFeatureIsNotTakenAway() {
        const SharedWorkspace workspace =
            workspaceIn(madeUp(280, {giveaways()[0], label("outcome")}));
        QCOMPARE(featuresOf(*workspace), "weight");
        QCOMPARE(workspace->leaks.size(), 1);
    }

    void classWeightsStandAtTheRecipesRatio() {
        const Recipe recipe =
            sceneIn(table("signs"), "method=smote:ratio=0.4+tomek").panels[0].recipe;
        QCOMPARE(formatComponent(baselinesOf(recipe, false).at(Baseline::Weights).steps[0]),
                 "class-weight:ratio=0.4");
    }

    void repeatsThatGiveTheSameFoldsCountOnce() {
        const Splits splits(*workspaceIn(table("three-sites"), "groups=site"), {}, 0);
        QCOMPARE(splits.size(), 3);
        VERIFY_SAYS(flat(splits.notes()), "repeats lowered to 1");
        QCOMPARE(Splits(*workspaceIn(table("repeating-identifier")), {}, 0).size(), 100);
    }

    void aClassThatIsNeverFoundGivesAGMeanOfZero() {
        const Outcome outcome =
            resultsOf(sceneIn(table("missed-class"), "classes=all method=none repeats=1"))
                .outcomes[0];
        QCOMPARE(outcome.confusionByClass().of(2).truePositives, 0);
        QCOMPARE(outcome[Score::GMean].mean, 0);
        QVERIFY(outcome[Score::Sensitivity].mean <= 2.0 / 3);
    }

    void boostingKeepsTheSmallValuesOfAWideColumn() {
        // XGBoost has 0.98 and 0.96 on the raw values.
        VERIFY_NEAR(scoreOf(table("boost-evalue"), "method=none classifier=boosting"), 0.98, 0.02);
        VERIFY_NEAR(scoreOf(table("boost-1e11"), "method=none classifier=boosting"), 0.96, 0.02);
    }

    void foldsByTimeAreThoseOfTimeSeriesSplit() {
        const std::string text =
            madeUp(119, {byRow("day", [](Index row) { return std::to_string(row); }),
                         measurement("a"), label("outcome")});
        const Scene scene = sceneIn(text, "order=day folds=5");
        const Splits splits(*prepare(scene.data, 0), scene.protocol, 0);
        for (Index fold = 0; fold < 5; ++fold) {
            QCOMPARE(splits[fold].test, indexRange(24 + 19 * fold, 43 + 19 * fold));
        }
    }

    void aPatternThatIsTooCostlyIsCalledSo() {
        VERIFY_SAYS(refusal([] {
                        workspaceIn(table("costly-pattern"),
                                    R"(groups=g group-pattern=(a|aa)*b|\d+)");
                    }),
                    "too costly");
    }

    void aPickedCellIsRememberedUntilTheRecipeLeavesIt() {
        Scene scene = sceneIn(table("signs"), "method=smote:k=3");
        scene.panels[0].pickedCell = {{"k", 3.0}};
        QVERIFY(readScene(writeScene(scene)).panels[0].isPickedFromSweep());
        scene.panels[0].recipe.steps[0].settings["k"] = 4.0;
        QVERIFY(!scene.panels[0].isPickedFromSweep());
    }

    /// At the level 0.05, 3 or more of 16 would come less than once in twenty.
    void onNoiseTheVerdictIsSeldomYes() {
        Index gains = 0;
        double auc = 0;
        for (Seed seed = 0; seed < 16; ++seed) {
            const EvaluationResults results =
                resultsOf(sceneIn(noiseWithLeak(seed), "folds=5 repeats=1"), true);
            const Verdict verdict = verdictFor(results, "t").value();
            gains += verdict.conclusion() == Conclusion::No ? 0 : 1;
            const double strong = verdict.byClassifier[1].ranking.mean;
            QVERIFY2(strong < 0.8,
                     qPrintable(QString("table %1 has an AUC of %2").arg(seed).arg(strong)));
            auc += strong / 16;
        }
        QVERIFY(gains <= 2);
        VERIFY_NEAR(auc, 0.5, 0.06);
    }

    void cleanTablesKeepTheirFeaturesAndRaiseNoAlarm() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const double shift = 0.5 * (1 + seed % 5);
            const MadeUpColumn linked = byClass("smokes", [](bool minority, Random& random) {
                return random.uniform() < (minority ? 0.7 : 0.2) ? "yes" : "no";
            });
            const MadeUpColumn gappy = byClass("lab", [](bool minority, Random& random) {
                return random.uniform() < (minority ? 0.5 : 0.1)
                           ? ""
                           : fmt::format("{:.2f}", random.normal());
            });
            std::vector columns{measurement("a", shift),
                                measurement("b", shift / 2),
                                measurement("c"),
                                linked,
                                gappy,
                                drawn("age", 20, 60),
                                drawn("grade", 1, 5),
                                flag("rare", 0.1)};
            columns.erase(columns.begin(), columns.begin() + seed % 4);
            columns.push_back(label("outcome"));
            const SharedWorkspace workspace = workspaceIn(madeUp(100 + 30 * seed, columns, seed));
            QCOMPARE(workspace->selection.ignored.size(), 0);
            QCOMPARE(flat(keptIf(workspace->notes(), std::mem_fn(&Note::warns))), "");
        }
    }
};

const Suite<FairnessTest> suite("fairness");

} // namespace ballast::test::fairness_test

#include "fairness_test.moc"
