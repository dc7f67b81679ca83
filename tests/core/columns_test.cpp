// Kinds of columns, and the rows that they allow.
#include "core/pipeline/catalogue.h"
#include "core/results/assessment.h"
#include "core/results/rows/resemblance.h"
#include "core/scene/files/scene_file.h"
#include "tests/core/reference.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::columns_test {

namespace {

/// Patients with a column of every kind. Only children are under 17, and only smokers have smoked.
std::string patients() {
    std::string text =
        "id,age,weight,work,smokes,years,grade,size,ward_a,ward_b,days,seen,outcome\n";
    for (int i = 0; i < 240; ++i) {
        Random random(1, "patients", i);
        const bool child = random.below(5) == 0;
        const bool smokes = !child && random.below(3) == 0;
        const Index ward = random.below(2);
        const Index age = child ? 2 + random.below(14) : 25 + random.below(60);
        const std::string weight =
            i % 17 == 3 ? "NA" : fmt::format("{:.1f}", 60 + 9 * random.normal());
        const char* const work =
            child ? "child" : std::array{"farm", "office", "shop"}.at(random.below(3));
        const Index years = smokes ? 1 + random.below(20) : 0;
        const Index grade = 10 * random.below(4);
        const char* const size = std::array{"low", "medium", "high"}.at(random.below(3));
        text +=
            fmt::format("{},{},{},{},{},{},{},{},{},{},{},2021-03-{:02},{:d}\n", 7000 + i, age,
                        weight, work, smokes ? "yes" : "no", years, grade, size, ward, 1 - ward,
                        random.below(3) == 0 ? 999 : 1 + random.below(14), 1 + i % 28, i % 4 == 0);
    }
    return text;
}

/// Why the row cannot be one of those patients. Empty if it can.
std::string whyImpossible(const Record& row, bool keepsRanges) {
    const auto number = [&](const char* column) {
        return parseNumber(row.at(column)).value_or(-1);
    };
    const auto isAmong = [&](const char* column, const std::set<std::string>& values) {
        return values.contains(row.at(column));
    };
    const std::map<std::string, bool> rules{
        {"age", number("age") >= 2 && number("age") == std::floor(number("age"))},
        {"weight",
         row.at("weight").empty() || (number("weight") > 0 && row.at("weight").size() <= 4)},
        {"categories",
         isAmong("work", {"child", "farm", "office", "shop"}) && isAmong("smokes", {"yes", "no"})},
        {"levels",
         isAmong("grade", {"0", "10", "20", "30"}) && isAmong("size", {"low", "medium", "high"})},
        {"dummies", isAmong("ward_a", {"0", "1"}) && number("ward_a") + number("ward_b") == 1},
        {"code", number("days") == 999 || (number("days") >= 1 && number("days") <= 14)},
        {"id and date", row.at("id").empty() && row.at("seen").empty()},
        {"child", !keepsRanges || (row.at("work") == "child") == (number("age") < 17)},
        {"years", !keepsRanges || (row.at("smokes") == "no") == (number("years") == 0)}};
    const auto broken = std::ranges::find_if(rules, [](const auto& rule) { return !rule.second; });
    return broken == rules.end() ? "" : broken->first;
}

std::string kindsOf(const Selection& selection) {
    std::vector<std::string> kinds;
    for (const ColumnUse& column : selection.columns) {
        kinds.push_back(idOf(kindChoices, column.kind));
    }
    return joined(kinds, " ");
}

std::string findingsOf(const PanelResult& result) {
    const std::vector<Resemblance> all =
        compareWithReal(*result.workspace, result.resampling, NearCopies::Count);
    std::string text = flat(notesOn(all));
    for (const ColumnComparison& column : all.at(0).columns) {
        text +=
            column.finding.empty() ? "" : fmt::format("in '{}', {}\n", column.name, column.finding);
    }
    return text;
}

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT

private slots:
    void guessesEveryKind() {
        const Selection read = workspaceIn(patients())->selection;
        QCOMPARE(kindsOf(read),
                 "id whole number nominal flag whole ordinal ordinal flag flag whole date flag");
        QCOMPARE(read.columns[7].order, std::vector<std::string>({"low", "medium", "high"}));
        QVERIFY(read.columns[8].group == "ward" && read.columns[10].codes == std::vector{999.0});
        QCOMPARE(read.columns[2].missing, 14);
        QCOMPARE(kindsOf(workspaceIn(table("date-as-number"))->selection),
                 "date number number flag");
        QCOMPARE(workspaceIn(table("date-as-number"))->working.points.cols(), 2);
        VERIFY_SAYS(notesOf(table("id-by-another-name")),
                    "'RecordNumber' is left out: its name marks it as an ID");
    }

    void everyMethodMakesOnlyPossibleRows_data() {
        QTest::addColumn<bool>("keepsRanges");
        for (const Sampler& sampler : samplers()) {
            if (sampler.traits.effect == Effect::Adds) {
                QTest::newRow(sampler.id.c_str()) << !sampler.traits.choosesCategories;
            }
        }
        for (const char* const method :
             {"smote:placement=box", "borderline-smote:variant=2", "undersample:keep=k-means",
              "smote:ratio=0.6+otos+tomek"}) {
            QTest::newRow(method) << true;
        }
    }

    void everyMethodMakesOnlyPossibleRows() {
        QFETCH(const bool, keepsRanges);
        const std::string options = fmt::format("method={}", QTest::currentDataTag());
        for (const char* const space : {" space=full", " space=plane"}) {
            const std::vector<Record> made = recordsOf(resultIn(patients(), options + space), true);
            QVERIFY(made.size() >= 50);
            for (const Record& row : made) {
                QCOMPARE(whyImpossible(row, keepsRanges), "");
            }
        }
        const PanelResult nominal = resultIn(table("all-categorical"), options);
        QVERIFY(std::ranges::includes(
            valuesOf(recordsOf(resultIn(table("all-categorical"), "method=none"), false), "colour"),
            valuesOf(recordsOf(nominal, true), "colour")));
    }

    void theClassifierTrainsOnTheRowsThatAreWritten() {
        for (const std::string method : {"smote", "otos", "smote-nc"}) {
            const PanelResult result = resultIn(patients(), "drop=weight method=" + method);
            const Matrix written =
                workspaceIn(csvOf(result), "drop=weight special=days=999")->selection.data.points;
            Matrix trained = result.workspace->scaling.undo(result.resampling.points);
            Matrix again = written.bottomRows(trained.rows());
            // In the place of a code stands the median of the rows that were read.
            const Index days = trained.cols() - 2;
            for (Matrix* const rows : {&trained, &again}) {
                rows->col(days).array() *= 1 - rows->col(days + 1).array();
            }
            QVERIFY(largestDifference(trained, again) < 1e-9);
        }
    }

    void workInThePlaneGlides() {
        const auto pointsAt = [](const std::string& epsilon) {
            return resultIn(patients(), "space=plane method=otos-alpha:epsilon=" + epsilon)
                .resampling.points;
        };
        const double moved = largestDifference(pointsAt("0.1"), pointsAt("0.1001"));
        QVERIFY(moved > 0 && moved < 0.005);
    }

    void realRowsAreWrittenAsTheyCame() {
        const std::vector<std::string> lines = split(trimmed(patients()), '\n');
        const std::vector<std::string> written =
            split(csvOf(resultIn(patients(), "method=smote")), '\n');
        for (std::size_t i = 1; i < lines.size(); ++i) {
            QCOMPARE(written[i], lines[i] + ",0");
        }
    }

    void aCategoryCountsAsOneMedianDeviation() {
        const Dataset data = workspaceIn("a,b,c,kind,flag,y\n0,0,0,p,0,1\n2,6,20,q,1,1\n0,0,0,q,0,"
                                         "0\n0,0,0,p,1,0\n0,0,0,r,1,0",
                                         "scale=none")
                                 ->working;
        // The minority's deviations are 1, 3 and 10.
        VERIFY_NEAR((data.points.row(0) - data.points.row(2)).norm(), 3, 1e-12);
        VERIFY_NEAR((data.points.row(0) - data.points.row(3)).norm(), 3, 1e-12);
        VERIFY_NEAR((data.points.row(0) - data.points.row(4)).squaredNorm(), 18, 1e-12);
    }

    void smoteNcIsImbalancedLearns() {
        const QJsonValue peer = reference("tables")["smote_nc"];
        const PanelResult result =
            resultIn(peer["csv"].toString().toStdString(), "scale=none method=smote-nc:ratio=40");
        VERIFY_NEAR(firstStep(result).figures.at("category distance"), peer["distance"].toDouble(),
                    1e-9);
        const Matrix real = result.workspace->selection.data.points.leftCols(3);
        const std::vector<Record> ours = recordsOf(result, true);
        std::map<std::pair<Index, Index>, std::string> segments;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            const std::array<Parent, 2>& pair = firstStep(result).lineage.pairs()[i];
            segments[{pair[0].row, pair[1].row}] = ours[i].at("d") + ours[i].at("e");
        }
        QCOMPARE(segments.size(), 30U * 5);
        QCOMPARE(peer["made"].toArray().size(), 370);
        for (Index i = 0; i < 370; ++i) {
            const QJsonValue theirs = peer["made"][i];
            const RowVector point = numbersIn(theirs).head(3);
            const std::string categories =
                (theirs[3].toString() + theirs[4].toString()).toStdString();
            QVERIFY(std::ranges::any_of(segments, [&](const auto& segment) {
                const RowVector from = real.row(segment.first.first);
                const RowVector to = real.row(segment.first.second);
                return segment.second == categories &&
                       (point - from).norm() + (point - to).norm() - (to - from).norm() < 1e-9;
            }));
        }
    }

    void smoteNIsImbalancedLearns() {
        const QJsonValue peer = reference("tables")["smote_n"];
        std::set<QString> ours;
        for (const Record& row :
             recordsOf(resultIn(peer["csv"].toString().toStdString(), "method=smote-n"), true)) {
            ours.insert(
                (row.at("a") + row.at("b") + row.at("c") + row.at("d") + row.at("e") + row.at("f"))
                    .c_str());
        }
        QCOMPARE(QStringList(ours.begin(), ours.end()), peer["made"].toVariant().toStringList());
    }

    void sharesOfCategoriesHold() {
        for (const std::string method : {"smote", "otos-alpha"}) {
            const PanelResult result = resultIn(table("all-categorical"), "method=" + method);
            VERIFY_NEAR(sharesOf(recordsOf(result, true), "colour").at("blue"), 0.69, 0.04);
            VERIFY_NEAR(sharesOf(recordsOf(result, true), "colour").at("red"), 0.31, 0.04);
            QVERIFY(findingsOf(result).find("'colour'") == std::string::npos);
        }
        VERIFY_SAYS(findingsOf(resultIn(patients(), "method=otos-beta:shift=20,ratio=5 ")),
                    "of the synthetic rows and");
    }

    void flagsGradesAndDummies() {
        const std::vector<Record> graded = recordsOf(resultIn(table("flag-and-grade")), true);
        QVERIFY(graded.size() == 64 &&
                std::ranges::includes(std::set<std::string>{"0", "1"}, valuesOf(graded, "smoker")));
        QVERIFY(std::ranges::includes(std::set<std::string>{"1", "2", "3", "4", "5"},
                                      valuesOf(graded, "grade")));
        const PanelResult wards = resultIn(table("ready-made-dummies"), "kind=ward=nominal");
        QVERIFY(std::ranges::includes(valuesOf(recordsOf(wards, false), "ward"),
                                      valuesOf(recordsOf(wards, true), "ward")));
        for (const Record& row : recordsOf(wards, true)) {
            std::string sites = row.at("site_north") + row.at("site_south") + row.at("site_east") +
                                row.at("site_west");
            std::ranges::sort(sites);
            QCOMPARE(sites, "0001");
        }
        const Scene flagged = sceneIn(table("true-false-columns"), "method=smote");
        const Assessment scores =
            assess(computePanel(prepare(flagged.data, 0), flagged.panels[0], 0), 0);
        VERIFY_NEAR(scores.unseen->overall(Score::Auc), 0.9, 0.07);
    }

    void aCodeIsNeverAveraged() {
        VERIFY_SAYS(notesOf(table("sentinel-999")), "999 looks like a code, and is never averaged");
        for (const std::string options : {"special=days_since=999", ""}) {
            const std::vector<Record> made =
                recordsOf(resultIn(table("sentinel-999"), options), true);
            QCOMPARE(made.size(), 80U);
            for (const std::string& value : valuesOf(made, "days_since")) {
                QVERIFY2(value == "999" || (*parseNumber(value) >= 1 && *parseNumber(value) <= 14),
                         value.c_str());
            }
        }
        QCOMPARE(
            workspaceIn(table("sentinel-999"), "special=days_since=none")->working.points.cols(),
            3);
    }

    void valuesKeepTheirSpellingAndTheirGrain() {
        std::string text = "zip,age,region,pay,y\n";
        for (int i = 0; i < 120; ++i) {
            text += fmt::format("{},{},{},{},{:d}\n", i % 3 == 0 ? "00501" : "02139",
                                i < 3 ? 0.25 : 20 + i % 53, std::array{"NA", "EU", "AS"}.at(i % 3),
                                i % 10 < 2 ? i % 10 - 99 : 20'000 + 37 * i, i % 7 == 0);
        }
        const std::vector<Record> made = recordsOf(resultIn(text, "method=smote"), true);
        QVERIFY((valuesOf(made, "zip") == std::set<std::string>{"00501", "02139"}) &&
                valuesOf(made, "region").contains("NA"));
        for (const Record& row : made) {
            QVERIFY(row.at("age") == "0.25" || row.at("age").find('.') == std::string::npos);
            QVERIFY(row.at("pay") == "-99" || row.at("pay") == "-98" ||
                    *parseNumber(row.at("pay")) >= 20'000);
        }
        VERIFY_SAYS(notesOf(text, "special=pay=-99"), "-98 looks like a code, but is averaged");
    }

    void theLabelIsWeighed() {
        const auto guessIn = [](const std::string& bytes) { return workspaceIn(bytes)->selection; };
        const Selection second = guessIn(table("label-second-count-last"));
        QVERIFY(second.labelColumn == 1 && second.labelGuess.rivals.empty());
        std::string renamed = table("label-second-count-last");
        QCOMPARE(guessIn(renamed.replace(renamed.find("Attrition"), 9, "Gone")).labelColumn, 1);
        const Selection close = guessIn("a,p,q,b\n.1,0,1,.5\n.2,0,0,.6\n.3,1,0,.7\n.4,0,0,.8");
        QVERIFY(!close.labelGuess.rivals.empty() && close.labelGuess.candidates == Indices({2, 1}));
        VERIFY_SAYS(flat(close.notes), "could be 'q' or 'p'");
        VERIFY_SAYS(refusal([] { workspaceIn(table("continuous-target"), "label=target"); }),
                    "'target' is no class label");
        VERIFY_SAYS(notesOf(table("continuous-target")), "'target' has too many values");
    }

    void dropAddsToTheIdsAndAKindKeepsOne() {
        QCOMPARE(
            workspaceIn(table("ignore-brings-id-back"), "drop=note_score")->working.points.cols(),
            2);
        QCOMPARE(workspaceIn(table("ignore-brings-id-back"), "drop=note_score kind=id=number")
                     ->selection.features[0]
                     .name,
                 "id");
    }

    void choicesThatCannotHoldAreRefused() {
        const std::map<std::string, std::string> causes{
            {"kind=work=number", "'work' must hold numbers for that, but line 2"},
            {"kind=work=flag", "it has 4 values"},
            {"kind=age=colour", "unknown kind 'colour'"},
            {"kind=nothing=flag", "no column 'nothing'"},
            {"kind=size=ordinal:low,high", "lacks 'medium'"},
            {"kind=age", "takes a column, then ="},
            {"special=age=old", "a special code is a number"},
            {"dummies=smokes,ward_a", "exactly one must be"},
            {"rename=age=weight", "two columns would be called 'weight'"},
            {"label=outcome drop=outcome", "is the label"}};
        for (const auto& cause : causes) {
            VERIFY_SAYS(refusal([&] { workspaceIn(patients(), cause.first); }), cause.second);
        }
    }

    void aSceneKeepsEveryChoice() {
        const Scene scene = sceneIn(
            patients(), "kind=grade=nominal kind=size=ordinal:high,medium,low special=age=2 "
                        "rename=age=Years dummies=ward_b,ward_a drop=years classes=0,1 plane=lda");
        Scene read = readScene(writeScene(scene));
        QVERIFY(*std::get<SharedTable>(std::exchange(read.data.source, scene.data.source)) ==
                *std::get<SharedTable>(scene.data.source));
        QVERIFY(read == scene);
        QVERIFY(csvOf(computePanel(prepare(scene.data, 0), scene.panels[0], 0))
                    .starts_with("id,Years,weight"));
    }

    void theComparisonMeasuresWhatWouldBeWritten() {
        const auto compared = [](const std::string& options) {
            const PanelResult result = resultIn(patients(), options);
            return compareWithReal(*result.workspace, result.resampling, NearCopies::Count).at(0);
        };
        const Resemblance copies = compared("method=ros");
        QVERIFY(copies.syntheticRows == 120 && copies.nearCopies == 120);
        const Resemblance collapsed = compared("method=otos-alpha:epsilon=1e6");
        QVERIFY(collapsed.nearCopies.value() < 12);
        VERIFY_SAYS(collapsed.columns[0].finding, "the synthetic spread is");
        QVERIFY(
            std::ranges::is_sorted(copies.columns, std::greater(), &ColumnComparison::distortion));
        VERIFY_SAYS(findingsOf(resultIn(table("flag-and-grade"), "method=otos:lambda=1x")),
                    "in 'b', the synthetic spread is 36% of the real one; 'a' moved far too");

        // Two copies of the row at 1.5, against real rows at 1.5 and 2.5: the distributions are ½
        // apart.
        PanelResult made =
            resultIn("a,y\n1.5,1\n2.5,1\n5.5,0\n6.5,0\n7.5,0\n8.5,0", "scale=none method=ros");
        made.resampling.points.setConstant(1.5);
        const ColumnComparison column =
            compareWithReal(*made.workspace, made.resampling, NearCopies::Skip)[0].columns[0];
        VERIFY_NEAR(column.distortion, 0.5, 1e-12);
        QVERIFY(column.range.low == 1.5 && column.range.high == 8.5 &&
                column.shares[ColumnComparison::Synthetic][0] == 1);
    }
};

const Suite<ColumnsTest> suite("columns");

} // namespace ballast::test::columns_test

#include "columns_test.moc"
