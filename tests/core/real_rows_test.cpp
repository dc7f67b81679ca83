// Gaps, codes, steps, sums and counts: a synthetic row could be a real one.
#include "core/results/rows/resemblance.h"
#include "tests/core/made_up.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::real_rows_test {

namespace {

const std::vector<std::string> methods{"method=smote", "method=otos", "method=smote space=plane",
                                       "method=gaussian-smote",
                                       "method=smote+ros set=step2.ratio=1.2"};

double numberIn(const Record& row, const char* column) {
    return parseNumber(row.at(column)).value();
}

std::map<std::string, Index> sizesIn(const PanelResult& result) {
    std::map<std::string, Index> sizes;
    for (const bool synthetic : {false, true}) {
        for (const Record& row : recordsOf(result, synthetic)) {
            ++sizes[row.at("outcome")];
        }
    }
    return sizes;
}

std::string relationIn(const std::string& text, const std::string& options) {
    const PanelResult result = resultIn(text, options);
    return compareWithReal(*result.workspace, result.resampling, NearCopies::Skip)[0]
        .brokenRelation;
}

} // namespace

class RealRowsTest : public QObject {
    Q_OBJECT

private slots:
    void aGapIsAFeature() {
        // imbalanced-learn, with the median and a flag, has 0.68, 0.69 and 0.69.
        const Scene scene =
            sceneIn(table("gap-is-the-signal"),
                    "method=none method=ros method=smote classifier=logistic folds=5 repeats=2");
        for (const Outcome& outcome : resultsOf(scene).outcomes) {
            VERIFY_NEAR(outcome[Score::Auc].mean, 0.685, 0.025);
        }
    }

    void aCopyIsACopy() {
        const auto gappy = [](const std::string& name, Index every, const char* low,
                              const char* high) {
            return MadeUpColumn{name, [=](Index row, bool, Random& random) {
                                    return row % every == 3 ? ""
                                                            : (random.uniform() < 0.5 ? low : high);
                                }};
        };
        const std::string mixed =
            madeUp(280, {measurement("a"), gappy("colour", 5, "red", "blue"),
                         gappy("smokes", 6, "no", "yes"), gappy("twin", 6, "0", "1"),
                         gappy("rarely", 140, "1.5", "2.5"), label("outcome")});
        for (const std::string& text : {table("gap-is-the-signal"), table("two-codes"), mixed}) {
            const PanelResult result = resultIn(text, "method=ros");
            std::vector<Record> real = recordsOf(result, false);
            const auto inFull = [](Record row) {
                row.erase("synthetic");
                for (auto& [column, cell] : row) {
                    cell = parseNumber(cell) ? formatExact(*parseNumber(cell)) : cell;
                }
                return row;
            };
            real = transformed(real, inFull);
            for (const Record& row : recordsOf(result, true)) {
                QVERIFY(contains(real, inFull(row)));
            }
        }
    }

    void whatDoesNotApplyStaysEmpty() {
        for (const std::string& method : methods) {
            const std::vector<Record> rows =
                recordsOf(resultIn(table("not-applicable"), method), true);
            QCOMPARE(valuesOf(rows, "has_loan").size(), 2);
            for (const Record& row : rows) {
                QCOMPARE(row.at("loan_rate").empty(), row.at("has_loan") == "0");
            }
        }
    }

    void aTestFilesGapsGetTheirFlag() {
        Scene scene = sceneIn(table("gap-is-the-signal"));
        scene.data.testTable = std::get<SharedTable>(scene.data.source);
        scene.data.reading.grouping.groups = Grouping::byRow;
        const SharedWorkspace workspace = prepare(scene.data, 0);
        QCOMPARE(workspace->selection.features.back().name, "debt_ratio is missing");
        QVERIFY(workspace->test->data.points == workspace->selection.data.points);
    }

    void aBoundOrAStrayWordCostsNoColumn() {
        const Selection bounded = workspaceIn(table("below-detection"))->selection;
        QCOMPARE(bounded.features[1].name, "marker");
        QCOMPARE(bounded.data.points.col(1).minCoeff(), 0.01);
        VERIFY_SAYS(flat(bounded.notes), "stands for its number");
        const Selection stray =
            workspaceIn(madeUp(200, {measurement("a"),
                                     byRow("age",
                                           [](Index row) {
                                               return row == 5
                                                          ? "refused"
                                                          : (row == 6
                                                                 ? "> 89"
                                                                 : std::to_string(20 + row % 50));
                                           }),
                                     label("outcome")}))
                ->selection;
        QCOMPARE(stray.columns[1].missing, 1);
        QCOMPARE(stray.data.points(6, 1), 89);
        VERIFY_SAYS(flat(stray.notes), "taken as a gap, in 1 cell from line 7 on");
    }

    void codesStepsAndSumsAreKept() {
        for (const std::string& method : methods) {
            const PanelResult coded = resultIn(table("two-codes"), method);
            QCOMPARE(coded.workspace->selection.columns[0].codes, (std::vector<double>{96, 98}));
            for (const Record& row : recordsOf(coded, true)) {
                QVERIFY(numberIn(row, "times_late") < 20 || row.at("times_late") == "96" ||
                        row.at("times_late") == "98");
            }
            const PanelResult stepped = resultIn(table("codes-and-steps"), method);
            const std::set<std::string> trades = valuesOf(recordsOf(stepped, false), "trade_code");
            for (const Record& row : recordsOf(stepped, true)) {
                QVERIFY(trades.contains(row.at("trade_code")));
                QCOMPARE(std::fmod(numberIn(row, "limit"), 500), 0);
                QCOMPARE(std::fmod(numberIn(row, "stars"), 0.25), 0);
            }
            for (const Record& row : recordsOf(resultIn(table("parts-and-total"), method), true)) {
                QCOMPARE(numberIn(row, "injury") + numberIn(row, "property") +
                             numberIn(row, "vehicle"),
                         numberIn(row, "total"));
            }
        }
    }

    void sharesStillComeToAHundred() {
        const auto part = [](Index row, Index which) {
            return Random(1, "part", 2 * row + which).below(400);
        };
        const std::string text = madeUp(
            300, {byRow("rest",
                        [&](Index row) {
                            return fmt::format(
                                "{:.1f}",
                                static_cast<double>(1000 - part(row, 0) - part(row, 1)) / 10);
                        }),
                  byRow("fat",
                        [&](Index row) {
                            return fmt::format("{:.1f}", static_cast<double>(part(row, 0)) / 10);
                        }),
                  byRow("water",
                        [&](Index row) {
                            return fmt::format("{:.1f}", static_cast<double>(part(row, 1)) / 10);
                        }),
                  label("outcome")});
        for (const std::string& method : methods) {
            for (const Record& row : recordsOf(resultIn(text, method), true)) {
                VERIFY_NEAR(numberIn(row, "rest") + numberIn(row, "fat") + numberIn(row, "water"),
                            100, 1e-9);
                QVERIFY(numberIn(row, "rest") >= 20);
            }
        }
    }

    void aZeroThatStandsApartIsNotAveraged() {
        const std::string text = madeUp(
            700, {measurement("a"),
                  {"insulin",
                   [](Index, bool, Random& random) {
                       return std::to_string(random.uniform() < 0.5 ? 0 : 80 + random.below(300));
                   }},
                  {"age",
                   [](Index row, bool, Random& random) {
                       return fmt::format("{}", 40 + static_cast<double>(random.below(40)) +
                                                    (row % 100 == 0 ? 0.667 : 0));
                   }},
                  label("outcome")});
        for (const std::string method : {"smote", "otos"}) {
            const PanelResult result = resultIn(text, "method=" + method);
            const std::vector<Record> made = recordsOf(result, true);
            const auto shareOf = [&](const std::function<bool(const Record&)>& test) {
                return static_cast<double>(std::ranges::count_if(made, test)) /
                       static_cast<double>(made.size());
            };
            VERIFY_NEAR(shareOf([](const Record& row) { return numberIn(row, "insulin") == 0; }),
                        0.5, 0.12);
            QCOMPARE(shareOf([](const Record& row) {
                         return numberIn(row, "insulin") > 0 && numberIn(row, "insulin") < 80;
                     }),
                     0);
            QVERIFY(shareOf([](const Record& row) { return contains(row.at("age"), '.'); }) < 0.05);
        }
    }

    void aBrokenProductIsTold() {
        const auto factor = [](Index row, Index which) {
            return 1 + Random(1, "factor", 2 * row + which).below(70);
        };
        const std::string text = madeUp(
            700, {byRow("months", [&](Index row) { return std::to_string(factor(row, 0)); }),
                  byRow("fee", [&](Index row) { return std::to_string(factor(row, 1)); }),
                  byRow("billed",
                        [&](Index row) { return std::to_string(factor(row, 0) * factor(row, 1)); }),
                  label("outcome")});
        VERIFY_SAYS(relationIn(text, "method=smoothed-bootstrap"),
                    "'billed' is over 25% from 'months' × 'fee' in ");
        QCOMPARE(relationIn(text, "method=ros"), "");
    }

    void aCountSetsAClassesSize() {
        using Sizes = std::map<std::string, Index>;
        const std::string two = madeUp(280, {measurement("a"), measurement("b"), label("outcome")});
        QCOMPARE(sizesIn(resultIn(two, "method=otos count=101")), (Sizes{{"0", 240}, {"1", 101}}));
        QCOMPARE(sizesIn(resultIn(two, "method=smote+undersample count=1=77,0=133")),
                 (Sizes{{"0", 133}, {"1", 77}}));
        const std::string three = table("missed-class");
        const Sizes before = sizesIn(resultIn(three, "classes=all method=none"));
        Sizes wanted = before;
        wanted["rare"] = 50;
        QCOMPARE(sizesIn(resultIn(three, "classes=all method=smote count=rare=50")), wanted);
        VERIFY_SAYS(flat(resultIn(two, "method=smote count=1=77,0=133").allNotes()),
                    "where its count asks for 133");
        VERIFY_SAYS(refusal([&] { resultIn(two, "count=2=50"); }), "the classes in use are 0, 1");
        VERIFY_SAYS(refusal([&] { resultIn(two, "count=1.5"); }), "a count is a whole number");
        VERIFY_SAYS(refusal([&] { resultIn(three, "classes=all count=50"); }), "names them");
    }

    void cleaningThatTurnsTheImbalanceRoundIsTold() {
        VERIFY_SAYS(flat(resultIn(table("cleaning-flips"), "method=smote+enn").allNotes()),
                    "turned the imbalance round");
    }
};

const Suite<RealRowsTest> suite("real_rows");

} // namespace ballast::test::real_rows_test

#include "real_rows_test.moc"
