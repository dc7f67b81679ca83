// The leaks that are noticed, and the clean data in which none is.
#include "core/tables/test_rows.h"
#include "tests/core/held_out.h"
#include "tests/suite.h"

namespace ballast::test::leaks_test {

class LeaksTest : public QObject {
    Q_OBJECT

private slots:
    void columnsThatGiveTheLabelAwayAreNamed() {
        VERIFY_SAYS(leaksIn(table("id-by-another-name"), "kind=RecordNumber=whole"),
                    "--drop RecordNumber");
        VERIFY_SAYS(leaksIn(table("row-weights")), "--kind sample_weight=ordinal keeps it");
        VERIFY_SAYS(leaksIn(table("indicator-targets")), "--kind class_0=flag --kind class_1=flag");
        QCOMPARE(leaksIn(table("indicator-targets"), "drop=class_0,class_1"), "");
        const auto leakOf = [](const std::function<std::string(Index)>& cell) {
            return leaksIn(gaussianTable(200, 0.5, 3, "z", cell), "label=outcome");
        };
        VERIFY_SAYS(leakOf([](Index row) { return row % 5 == 0 ? fmt::format("{}.5", row) : "0"; }),
                    "one cut");
        VERIFY_SAYS(leakOf([](Index row) { return row % 5 == 0 ? "" : fmt::format("{}.5", row); }),
                    "missing in just one class");
        VERIFY_SAYS(leakOf([](Index row) {
                        return row % 5 == 0 ? "moved" : fmt::format("plan {}", row % 3);
                    }),
                    "--kind z=nominal");
        VERIFY_SAYS(leakOf([](Index row) { return std::to_string(row % 50); }),
                    "so the folds go by it");
        VERIFY_SAYS(
            leakOf([](Index row) { return row % 5 == 0 || row % 70 == 1 ? "morgue" : "home"; }),
            "nearly each");
        VERIFY_SAYS(leakOf([](Index row) {
                        return row % 5 == 0 && row > 20 ? fmt::format("{}.5", row) : "0";
                    }),
                    "differs in most rows");
        const auto defining = [](Index row) {
            return fmt::format("{}.{:03}", row % 5 == 0 ? 7 : 6, 4 * row + 1);
        };
        VERIFY_SAYS(leaksIn(gaussianTable(200, 1.2, 3, "z", defining)), "one cut");
        // Classes that are far apart in several columns are only easy.
        QCOMPARE(leaksIn(gaussianTable(200, 9, 3, "z", defining)), "");
    }

    void anIdThatIsKeptAsAFeatureIsNamed() {
        const std::string bytes = table("ignore-brings-id-back");
        VERIFY_SAYS(leaksIn(bytes, "drop=note_score kind=id=number"), "--drop id");
        QCOMPARE(leaksIn(bytes, "drop=note_score"), "");
        VERIFY_NEAR(outcomeIn(bytes, "drop=note_score method=smote folds=4")[Score::Auc].mean, 0.5,
                    0.15);
    }

    void rowsOnBothSidesAreNoticed() {
        const std::string once = gaussianTable(100, 0, 4);
        const std::string twice = once + once.substr(once.find('\n') + 1);
        VERIFY_SAYS(leaksIn(twice), "200 of the 200 rows, 40 of them minority");
        const std::string typed = "method=none classifier=knn:k=1 repeats=2";
        QVERIFY(outcomeIn(twice, typed + " groups=none")[Score::GMean].mean > 0.85);
        QVERIFY(outcomeIn(twice, typed)[Score::GMean].mean < 0.5);
        QVERIFY(outcomeIn(twice, typed + " group-duplicates")[Score::GMean].mean < 0.5);
        QCOMPARE(leaksIn(twice, "group-duplicates"), "");
        const std::string overlapping = gaussianTable(150, 0, 5) + once.substr(once.find('\n') + 1);
        VERIFY_SAYS(leaksOf(preparedWith(once, overlapping)), "100 of the 250 test rows");
        QCOMPARE(preparedWith(once, overlapping)->test->data.scoredRows().size(), 150U);
        QCOMPARE(
            preparedWith(once, overlapping, "group-duplicates")->test->data.scoredRows().size(),
            150U);
    }

    void subjectsInBothFilesAreNoticed() {
        const auto visits = [](Index first, Seed seed) {
            return gaussianTable(100, 0, seed, "patient",
                                 [=](Index row) { return fmt::format("P{}", first + row % 20); });
        };
        VERIFY_SAYS(leaksOf(preparedWith(visits(0, 0), visits(10, 1))), "50 of 100 test rows");
        QCOMPARE(preparedWith(visits(0, 0), visits(10, 1))->test->data.scoredRows().size(), 50U);
        QCOMPARE(preparedWith(visits(0, 0), visits(10, 1), "groups=patient")
                     ->test->data.scoredRows()
                     .size(),
                 50U);
        QCOMPARE(leaksOf(preparedWith(visits(0, 0), visits(20, 1), "categories=ignore")), "");
    }

    void cleanDataHasNoLeaks() {
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed, "clean");
            const auto cells = [&](Index row) {
                return fmt::format("{},{},{},{:d},ward {}", row + 1, 20 + random.below(60),
                                   random.below(5), random.uniform() < 0.1, random.below(12));
            };
            const std::string text = gaussianTable(40 + 20 * seed, 0.1 * seed, seed,
                                                   "id,age,children,smoker,subject", cells);
            QCOMPARE(leaksIn(text, "label=outcome"), "");
            QCOMPARE(leaksOf(preparedWith(
                         text, gaussianTable(50, 1, ~seed, "id,age,children,smoker,subject", cells),
                         "label=outcome")),
                     "");
        }
        for (const char* const name : {"all-categorical", "flag-and-grade", "ready-made-dummies",
                                       "true-false-columns", "drift-in-time"}) {
            QCOMPARE(leaksIn(table(name)), "");
        }
    }
};

const Suite<LeaksTest> suite("leaks");

} // namespace ballast::test::leaks_test

#include "leaks_test.moc"
