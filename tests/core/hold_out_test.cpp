// Rows held out by group, by time and in a test file.
#include "core/report/remarks.h"
#include "core/results/assessment.h"
#include "core/scene/files/scene_file.h"
#include "core/tables/test_rows.h"
#include "tests/core/held_out.h"
#include "tests/suite.h"

namespace ballast::test::hold_out_test {

namespace {

/// Groups of many sizes, some of them with both classes.
Dataset randomGroups(Seed seed) {
    Random random(seed, "groups");
    Dataset data;
    for (Index group = 0; group < 14; ++group) {
        const double minority = std::array{0.0, 0.0, 0.4, 1.0}.at(random.below(4));
        for (Index size = 1 + random.below(group == 0 ? 60 : 8); size > 0; --size) {
            data.labels.push_back(random.uniform() < minority ? 1 : 0);
            data.origins.groups.push_back(group);
            data.origins.times.push_back(random.below(12) + 2 * group);
        }
    }
    data.points.resize(std::ssize(data.labels), 0);
    return data;
}

bool isSound(const Dataset& data, const Split& split) {
    const Indices trained = picked(data.origins.groups, split.training);
    return data.subset(split.training).hasBothSides() && data.subset(split.test).hasBothSides() &&
           std::ranges::none_of(split.test, [&](Index row) {
               return std::ranges::count(trained, data.origins.groups[row]) > 0;
           });
}

Indices timesOf(const std::vector<std::string>& cells, const std::string& typed = "") {
    return workspaceIn(gaussianTable(std::ssize(cells), 0, 0, "when",
                                     [&](Index row) { return '"' + cells[row] + '"'; }),
                       "label=outcome order=when " + typed)
        ->working.origins.times;
}

} // namespace

class HoldOutTest : public QObject {
    Q_OBJECT

private slots:
    void groupsStayWholeAndEveryRowIsTestedOnce() {
        Index checked = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            Dataset data = randomGroups(seed);
            data.origins.times.clear();
            const std::optional<Splits> folds = Splits::ifPossible(data, 6, seed);
            if (!folds) {
                continue;
            }
            Indices tested;
            for (Index fold = 0; fold < folds->size(); ++fold, ++checked) {
                QVERIFY(isSound(data, (*folds)[fold]));
                std::ranges::copy((*folds)[fold].test, std::back_inserter(tested));
            }
            std::ranges::sort(tested);
            QCOMPARE(tested, data.allRows());
            const Splits splits(data, {{"scheme", "splits"}}, seed);
            QVERIFY(isSound(data, splits[splits.size() - 1]));
        }
        QVERIFY(checked > 250);
    }

    void groupFoldsAreStratifiedAndDifferByRepeat() {
        const Dataset data = workspaceIn(table("repeated-patients"), "groups=patient_id")->working;
        const Splits folds(data, {{"folds", 4.0}}, 0);
        QCOMPARE(data.subset(folds[1].test).minorityCount(), 10);
        QCOMPARE(data.subset(folds[1].test).majorityCount(), 40);
        QVERIFY(folds[0].test != folds[4].test);
        QCOMPARE(Splits(data, {{"scheme", "splits"}, {"split", 0.75}}, 0)[0].training.size(), 150U);
        VERIFY_SAYS(flat(Splits(data, {}, 0).notes()), "only 8 groups");
    }

    void everyTrainingRowIsEarlierThanEveryTestRow() {
        Index checked = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Dataset data = randomGroups(seed);
            const std::optional<Splits> folds = Splits::ifPossible(data, 4, seed);
            for (Index fold = 0; folds && fold < folds->size(); ++fold, ++checked) {
                const Split split = (*folds)[fold];
                QVERIFY(isSound(data, split));
                QVERIFY(std::ranges::max(picked(data.origins.times, split.training)) <
                        std::ranges::min(picked(data.origins.times, split.test)));
            }
        }
        QVERIFY(checked > 40);
        // As scikit-learn's TimeSeriesSplit(4) on 200 rows.
        const Splits folds(*workspaceIn(table("drift-in-time"), "order=date"), {{"folds", 4.0}}, 0);
        QCOMPARE(folds.size(), 4);
        QCOMPARE(folds[2].training.size(), 120U);
        QCOMPARE(folds[2].test.back(), 159);
    }

    void datesAreOrderedAsPeopleWriteThem() {
        const Indices order{2, 0, 1};
        QCOMPARE(timesOf({"2021-01-02", "2020-02-01", "2020-12-31"}), order);
        QCOMPARE(timesOf({"02/01/2021", "01/02/2020", "31/12/2020"}), order);
        QCOMPARE(timesOf({"1/2/01", "2/1/99", "12/31/99"}), order);
        QCOMPARE(timesOf({"Jan 2, 2021", "Feb 1, 2020", "Dec 31, 2020"}), order);
        QCOMPARE(timesOf({"13.1.2020 1:05 PM", "13.1.2020 9:30 AM", "13.1.2020 11:00 AM"}), order);
        QCOMPARE(
            timesOf({"2020-01-01T09:00:00Z", "2020-01-01T10:00:00+05:00", "2020-01-01T08:00:00Z"}),
            order);
        QCOMPARE(timesOf({"100", "9", "20"}), order);
        QCOMPARE(timesOf({"2012021", "01022020", "31122020"}), order);
        QCOMPARE(timesOf({"20210102", "20200201", "20201231"}), order);
        QCOMPARE(timesOf({"01.2021", "02.2020", "12.2020"}), order);
        QCOMPARE(timesOf({"02JAN2021", "01Feb2020", "31dec2020"}), order);
        QCOMPARE(timesOf({"c", "x", "a"}, "kind=when=ordinal:x,a,c"), order);
        VERIFY_SAYS(refusal([] {
                        timesOf({"01/02/2020", "02/01/2020", "03/01/2020"});
                    }),
                    "the day or the month first");
        VERIFY_SAYS(refusal([] { timesOf({"2020-01-01", "soon", "2020-01-03"}); }), "'soon'");
    }

    void repeatedPatientsAreNoticedAndScoreChanceByGroup() {
        for (const auto& [name, column] : std::map<std::string, std::string>{
                 {"repeated-patients", "patient_id"}, {"repeated-subject-number", "subject"}}) {
            const std::string typed = "method=smote classifier=knn folds=4 repeats=5";
            QVERIFY(outcomeIn(table(name), typed + " groups=none")[Score::Auc].mean > 0.99);
            VERIFY_SAYS(leaksIn(table(name), "groups=none"), "--groups " + column);
            VERIFY_NEAR(outcomeIn(table(name), typed)[Score::Auc].mean, 0.5, 0.12);
            const Scene grouped = sceneIn(table(name), fmt::format("{} groups={}", typed, column));
            const EvaluationResults results = resultsOf(grouped);
            VERIFY_NEAR(results.outcomes[0][Score::Auc].mean, 0.5, 0.12);
            QVERIFY(results.dataSets[0].leaks.empty());
            VERIFY_SAYS(basisOf(results), "grouped by '" + column);
            const SharedWorkspace workspace = prepare(grouped.data, 0);
            QCOMPARE(workspace->selection.features.size(), 12U);
            QVERIFY(assess(computePanel(workspace, grouped.panels[0], 0), 0)
                        .unseen->overall(Score::Auc) < 0.7);
        }
    }

    void innerFoldsKeepGroupsTogether() {
        // By rows, held-out scores part the classes, and calibration would trust them.
        const std::string typed = "method=none classifier=knn:calibrate=sigmoid";
        const auto riskOfVote = [&](const std::string& more) {
            return resultIn(table("repeated-patients"), typed + more).decision.thresholdAt(0.5);
        };
        QVERIFY(riskOfVote(" groups=none") > 0.9);
        QVERIFY(riskOfVote("") < 0.4);
        QVERIFY(riskOfVote(" groups=patient_id") < 0.4);
    }

    void aGroupMayBePartOfACell() {
        const std::string visits = gaussianTable(100, 0, 1, "file", [](Index row) {
            return fmt::format("rec_S{}_{}", row % 25, row / 25);
        });
        const SharedWorkspace plain = workspaceIn(visits, "groups=none");
        VERIFY_SAYS(flat(plain->leakNotes()), "--groups file --group-pattern");
        DataSpec mended = plain->spec;
        mended.reading = plain->leaks[0].mended;
        const SharedWorkspace grouped = prepare(mended, 0);
        QVERIFY(grouped->leaks.empty());
        QCOMPARE(grouped->working.origins.groups[77], 2);
        QCOMPARE(workspaceIn(visits)->working.origins.groups, grouped->working.origins.groups);
        for (const std::string pattern : {"S\\d+", "^(.*)_\\d+$"}) {
            QCOMPARE(
                workspaceIn(visits, "groups=file group-pattern=" + pattern)->working.origins.groups,
                grouped->working.origins.groups);
        }
        VERIFY_SAYS(basisOf(resultsOf(sceneIn(visits, "groups=file method=none repeats=1"))),
                    "NO TWO ROWS SHARE A GROUP");
        for (const char* const form : {"img_{}_slice{}.png", "{}{:c}"}) {
            const auto cell = [form](Index row) {
                return fmt::format(fmt::runtime(form), 100 + row % 25,
                                   static_cast<int>('A' + row / 25));
            };
            VERIFY_SAYS(leaksIn(gaussianTable(100, 0, 1, "file", cell), "groups=none"),
                        "--group-pattern");
        }
        const auto onlyFirst = [](Index row) {
            return row % 4 == 0 ? fmt::format("P{}", row) : "";
        };
        VERIFY_SAYS(
            refusal([&] { workspaceIn(gaussianTable(100, 0, 1, "who", onlyFirst), "groups=who"); }),
            "fill it down");
        VERIFY_SAYS(refusal([&] { workspaceIn(visits, "groups=file group-pattern=S1"); }),
                    "line 2");
        VERIFY_SAYS(refusal([&] { workspaceIn(visits, "groups=file group-pattern=S("); }),
                    "no regular expression");
        VERIFY_SAYS(refusal([&] { workspaceIn(visits, "group-pattern=S"); }), "--groups");
        VERIFY_SAYS(refusal([&] { workspaceIn(visits, "label=outcome groups=outcome"); }),
                    "is the label");
        VERIFY_SAYS(refusal([&] { outcomeIn(visits, "groups=file group-pattern=rec"); }),
                    "in one group");
    }

    void driftShowsByTimeAndOnATestFile() {
        QVERIFY(outcomeIn(table("drift-in-time"), "method=smote split=0.7")[Score::GMean].mean >
                0.7);
        const Outcome byTime =
            outcomeIn(table("drift-in-time"), "method=smote split=0.7 order=date");
        QCOMPARE(byTime.trials.size(), 1U);
        QVERIFY(byTime[Score::GMean].mean < 0.1);
        VERIFY_NEAR(byTime[Score::Auc].mean, 0.13, 0.05);
        const Outcome onFile =
            resultsOf(withTestFile(table("split-train"), table("split-test"), "method=smote"))
                .outcomes[0];
        QCOMPARE(onFile.trials[0].predictions->scores, byTime.trials[0].predictions->scores);
    }

    void aTestFileIsReadLikeTheTrainingFile() {
        const std::string training = "size,colour,smoker,grade,days,outcome\n"
                                     "1.5,red,yes,low,3,sick\n2.5,blue,no,high,999,well\n"
                                     "3.5,red,no,medium,5,well\n9.5,green,no,low,4,well\n"
                                     "0.5,red,yes,low,2,sick\n";
        const std::string typed = "special=days=999";
        // Other columns, in another order and case, with a full stop after each label.
        const std::string header = "Outcome,days,extra,grade,smoker,colour,size\n";
        const SharedWorkspace workspace = preparedWith(
            training,
            header +
                "well.,999,x,High,NO,blue,2.5\nsick.,3,x,low,yes,red,1.5\nwell.,4,x,low,no,pink,\n",
            typed);
        const Dataset& own = workspace->selection.data;
        const Dataset& test = workspace->test->data;
        QVERIFY(test.points.topRows(2) == selectRows(own.points, {1, 0}));
        QCOMPARE(test.labels, picked(own.labels, {1, 0, 1}));
        QCOMPARE(test.points(2, 0), 2.5);
        QCOMPARE(test.points.row(2).segment(1, 3).sum(), 0);
        VERIFY_SAYS(flat(workspace->notes()), "count as no category: pink");
        const auto refusalOf = [&](const std::string& other) {
            return refusal([&] { preparedWith(training, other, typed); });
        };
        const std::string sick = "sick,3,x,low,yes,red,1.5\n";
        VERIFY_SAYS(refusalOf(header + sick + "dead,3,x,low,yes,red,1.5\n"),
                    "later.csv: line 3, column 'Outcome'");
        VERIFY_SAYS(refusalOf(header + sick + "well,3,x,low,yes,red,big\n"),
                    "'big' is not a number");
        VERIFY_SAYS(refusalOf(header + sick + "well,3,x,top,yes,red,1\n"), "low, medium, high");
        VERIFY_SAYS(refusalOf(header + sick + sick), "no majority row");
        VERIFY_SAYS(refusalOf("size,outcome\n1,sick\n2,well\n"), "lacks the column 'colour'");
    }

    void aTestFileThatIsUnlikeTheTrainingFileIsToldOf() {
        const std::string notes = flat(
            preparedWith(gaussianTable(100, 1, 0), "a,b,c,outcome\n0,40,,1\n1,45,,1\n0,38,,0\n")
                ->notes());
        VERIFY_SAYS(std::string(notes), "labels swapped");
        VERIFY_SAYS(std::string(notes), "'b': are the units the same");
        VERIFY_SAYS(std::string(notes), "missing value in 'c'");
    }

    void aLibsvmTestFileMayHaveFewerFeatures() {
        const SharedWorkspace workspace =
            preparedWith("1 1:1 3:2\n-1 1:2 2:1\n-1 2:3 3:1\n", "1 1:4\n-1 2:5\n");
        QVERIFY(workspace->test->data.points == Matrix({{4, 0, 0}, {0, 5, 0}}));
    }

    void theTestFileChangesNoModel() {
        const std::string training = gaussianTable(60, 1, 0);
        const auto cutWith = [&](const std::string& test) {
            const Scene scene =
                withTestFile(training, test, "method=otos classifier=svm:threshold=tuned");
            return resultsOf(scene).outcomes[0].trials[0].cut;
        };
        QVERIFY(cutWith(gaussianTable(30, 1, 1)) != 0);
        QCOMPARE(cutWith(gaussianTable(30, 1, 1)), cutWith(gaussianTable(50, 40, 2)));
    }

    void aSceneKeepsItsGroupsAndItsTestFile() {
        const Scene scene =
            withTestFile(table("split-train"), table("split-test"),
                         "groups=date group-pattern=^.{7} order=date group-duplicates");
        const Scene again = readScene(writeScene(scene));
        QVERIFY(again.data.reading == scene.data.reading);
        QVERIFY(*again.data.testTable == *scene.data.testTable);
    }

    void syntheticRowsAreNeverScored() {
        const std::string noise = table("noise-then-rescore");
        const std::string written = csvOf(resultIn(noise, "method=smote"));
        const std::string typed = "method=none classifier=knn folds=5 repeats=2";
        const Outcome plain = outcomeIn(noise, typed);
        QCOMPARE(outcomeIn(written, typed).byTrial(Score::Auc), plain.byTrial(Score::Auc));
        QCOMPARE(outcomeIn(csvOf(resultIn(written, "method=ros ratio=2")), typed).confusion(),
                 plain.confusion());
        VERIFY_SAYS(flat(workspaceIn(written)->notes()), "leave out the 135 rows");
        QCOMPARE(assess(resultIn(written, "method=none"), 0).unseen->confusion().total(), 165);
        QCOMPARE(resultsOf(withTestFile(gaussianTable(50, 1, 0),
                                        csvOf(resultIn(gaussianTable(40, 1, 1), "method=smote")),
                                        "method=none"))
                     .outcomes[0]
                     .confusion()
                     .total(),
                 40);
        QCOMPARE(outcomeIn(written, typed + " kind=synthetic=flag interpolated=real")
                     .confusion()
                     .total(),
                 2 * 300);
    }

    void theMinorityIsTheSmallestAmongTheRealRows() {
        const std::string text =
            "x,y,outcome,synthetic\n1,2,case,0\n2,1,control,0\n3,3,control,0\n1,3,case,1\n";
        QCOMPARE(workspaceIn(text, "label=outcome")->selection.classNames(true)[0], "case");
    }
};

const Suite<HoldOutTest> suite("hold_out");

} // namespace ballast::test::hold_out_test

#include "hold_out_test.moc"
