// What a resampled file holds, and what it gives when it is read again.
#include "core/io/csv_cell.h"
#include "core/io/readers/read_table.h"
#include "core/numeric/random.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::written_rows_test {

namespace {

std::string kindOf(const std::string& name, const std::function<std::string(Index)>& cell) {
    return idOf(kindChoices, workspaceIn(gaussianTable(200, 1, 0, "n," + name,
                                                       [&](Index row) {
                                                           return fmt::format("{}.5,{}", row % 7,
                                                                              cell(row));
                                                       }))
                                 ->selection.columns[1]
                                 .kind);
}

std::string headerOf(const std::string& csv) {
    return csv.substr(0, csv.find('\n'));
}

} // namespace

class WrittenRowsTest : public QObject {
    Q_OBJECT

private slots:
    void aSyntheticRowHasNobodysDetails() {
        for (const std::string method :
             {"ros", "smote", "otos", "smote+tomek", "undersample:keep=k-means"}) {
            for (const std::string options :
                 {"", " drop=full_name,email", " groups=email", " space=plane"}) {
                const std::vector<Record> rows = recordsOf(
                    resultIn(table("people"), fmt::format("method={}{}", method, options)), true);
                QVERIFY(!rows.empty());
                for (const char* const column : {"full_name", "email", "born", "comment"}) {
                    QCOMPARE(valuesOf(rows, column), std::set<std::string>{""});
                }
                QVERIFY(!valuesOf(rows, "pulse").contains(""));
            }
        }
    }

    void theOrderOfTheRowsIsKept() {
        const std::vector<Record> rows =
            recordsOf(resultIn(table("people"), "method=smote order=born"), true);
        QVERIFY(!valuesOf(rows, "born").contains(""));
        QCOMPARE(valuesOf(rows, "email"), std::set<std::string>{""});
    }

    void freeTextIsNoCategory() {
        QCOMPARE(kindOf("said",
                        [](Index row) {
                            return row % 2 == 0 ? "fine"
                                                : fmt::format("rang us on day {}", row % 60);
                        }),
                 "text");
        QCOMPARE(kindOf("said",
                        [](Index row) {
                            return row > 4 ? "fine" : fmt::format("her son rang {} times", row);
                        }),
                 "text");
        QCOMPARE(kindOf("LastName", [](Index row) { return fmt::format("Smith{}", row % 20); }),
                 "text");
        QCOMPARE(kindOf("doctor_notes", [](Index row) { return row == 3 ? "drinks" : "ok"; }),
                 "text");
        QCOMPARE(kindOf("who", [](Index row) { return fmt::format("p{}@example.org", row % 4); }),
                 "text");
        QCOMPARE(kindOf("who", [](Index row) { return fmt::format("Anna{}", row % 150); }), "text");
    }

    void personalNumbersAreNoFeatures() {
        const auto numbered = [](const char* start, Index values) {
            return [=](Index row) {
                return fmt::format("{}{}", start, 100 + row % values * 7919 % 900);
            };
        };
        QCOMPARE(kindOf("x", numbered("07700900", 200)), "id");
        QCOMPARE(kindOf("x", numbered("07700900", 20)), "text");
        QCOMPARE(kindOf("x", numbered("+44 7700 900", 8)), "text");
        QCOMPARE(kindOf("Mobile No", numbered("7700900", 20)), "text");
        QCOMPARE(kindOf("zip", numbered("53", 20)), "text");
        QCOMPARE(
            kindOf("mrn",
                   [](Index row) { return std::to_string(4'000'000 + row * 48'611 % 999'983); }),
            "id");
        QCOMPARE(kindOf("address", [](Index row) { return std::to_string(row % 34); }), "whole");
        QCOMPARE(
            kindOf("comment", [](Index row) { return fmt::format("son of P{} rang", row % 7); }),
            "text");
    }

    void whatIsParticularToAGroupIsNoCategory() {
        const std::string visits = gaussianTable(200, 1, 0, "g,x,ward", [](Index row) {
            return fmt::format("{0},Ann {0},W{1}", row / 5, row % 12);
        });
        const std::vector<ColumnUse> columns = workspaceIn(visits, "groups=g")->selection.columns;
        QVERIFY(columns[1].kind == ColumnKind::Text && columns[2].kind == ColumnKind::Nominal);
    }

    void spacesInTelephoneNumbersSeparateNothing() {
        std::string text = "sex,outcome,phone\n";
        for (int row = 0; row < 20; ++row) {
            text += "M,alive,+44 7700 900123\n";
        }
        QCOMPARE(readTable(text, {}).columns[2].cells[0], "+44 7700 900123");
    }

    void wordyAndManyCategoriesStay() {
        QCOMPARE(
            kindOf("school",
                   [](Index row) { return fmt::format("left school after year {}", row % 12); }),
            "nominal");
        QCOMPARE(kindOf("address", [](Index row) { return row % 3 == 0 ? "urban" : "rural"; }),
                 "nominal");
        QCOMPARE(kindOf("country",
                        [](Index row) { return fmt::format("C{}", row < 20 ? row : row % 6); }),
                 "nominal");
        QCOMPARE(kindOf("drug_name", [](Index row) { return fmt::format("D{}", row % 13); }),
                 "nominal");
    }

    void marksStayWhenAFileIsResampledAgain() {
        const std::string once =
            csvOf(resultIn(gaussianTable(100, 1, 0), "method=smote ratio=0.5"));
        const PanelResult again = resultIn(once, "method=ros");
        const std::string twice = csvOf(again);
        QCOMPARE(headerOf(twice), "a,b,c,outcome,synthetic");
        QVERIFY(twice.starts_with(once));
        QCOMPARE(recordsOf(again, true).size(), 60);
        const Selection read = workspaceIn(twice)->selection;
        QCOMPARE(read.labelColumn, 3);
        QCOMPARE(read.data.scoredRows().size(), 100);
    }

    void earlierParentsStay() {
        const std::string once = csvOf(resultIn(gaussianTable(900, 1, 0), "method=smote ratio=0.9"),
                                       {.provenance = true});
        for (const bool provenance : {false, true}) {
            const std::string twice = csvOf(resultIn(once, "method=ros"), {provenance});
            QCOMPARE(twice.substr(0, once.size()), once);
            QVERIFY(twice.ends_with(",1\n"));
        }
    }

    void twoColumnsOfMarksBecomeOne() {
        std::string text = "a,outcome,synthetic_input,synthetic\n";
        for (int row = 0; row < 40; ++row) {
            text +=
                fmt::format("{}.5,{:d},{:d},{:d}\n", row % 13, row >= 25, row / 5 == 6, row >= 35);
        }
        const PanelResult result = resultIn(text, "method=none");
        QCOMPARE(headerOf(csvOf(result)), "a,outcome,synthetic");
        QCOMPARE(recordsOf(result, true).size(), 10);
    }

    void aColumnThatOnlyHasTheNameIsKept() {
        const std::string text = gaussianTable(
            100, 1, 0, "synthetic", [](Index row) { return row % 3 == 0 ? "nylon" : "rayon"; });
        const PanelResult result = resultIn(text, "method=none");
        QCOMPARE(headerOf(csvOf(result)), "synthetic_input,a,b,c,outcome,synthetic");
        QCOMPARE(result.workspace->selection.features.size(), 5);
    }

    void idsAndGroupsAreKnownThoughSyntheticRowsLackThem() {
        const std::string text = gaussianTable(200, 1, 0, "nr_,ward,serial", [](Index row) {
            return fmt::format("{},W{},{}", row + 1, row / 10, 5000 + 3 * row);
        });
        const std::string written = csvOf(resultIn(text, "method=smote ratio=2 groups=ward"));
        const Selection read = workspaceIn(written, "groups=ward")->selection;
        QCOMPARE(joined(transformed(read.features, &Feature::name)), "a, b, c");
    }

    void onlyWhatCouldRunIsGuarded() {
        for (const char* const plain : {"-1.5", "-.5", "-1e-7", "+3", "-", "a-b", "+ve", "-ve",
                                        "-négatif", "+ve result", "a@b.c"}) {
            QCOMPARE(csvCell(plain), plain);
        }
        for (const std::string formula :
             {"-1.2.3", "-1+2", "-.", "--1", "=1", "=", "=a", "@1", "@p", "+A1", "-SUM(B:B)",
              "+cmd|x!A0", "+Sheet!a", " =1", "＝1+1"}) {
            QCOMPARE(csvCell(formula), "'" + formula);
        }
        QCOMPARE(csvCell("-1,\"2"), "\"'-1,\"\"2\"");
        QCOMPARE(csvCell("a;=1\t+B2\n- item;-5"), "\"a;'=1\t'+B2\n- item;-5\"");
    }

    void anyCellIsReadBackAsItWas() {
        Random random(0, "cells", 0);
        const std::string letters = "=+-@;,\t\n\" aB1";
        std::vector<std::string> cells;
        std::string text = "a,b,c,d\n";
        while (cells.size() < 2000) {
            std::string cell;
            while (cell.size() < 5) {
                cell += letters[static_cast<std::size_t>(random.uniform() *
                                                         static_cast<double>(letters.size()))];
            }
            cells.push_back(std::string(trimmed(cell)) + (cells.size() % 2 == 0 ? "z'" : "z"));
            text += "1," + csvCell(cells.back()) + ",2," + csvCell(cells.back()) + '\n';
        }
        const Table read = readTable(text, {.separator = ','});
        QCOMPARE(read.rows(), 2000);
        for (Index row = 0; row < read.rows(); ++row) {
            QCOMPARE(std::string(read.columns[1].cells[row]), cells[row]);
        }
    }

    void signedClassesKeepTheirNames() {
        const PanelResult result = resultIn(table("signs"), "method=smote");
        QCOMPARE(valuesOf(recordsOf(result, true), "label"), std::set<std::string>{"+ve"});
        Scene scene = sceneIn(csvOf(result));
        scene.data.testTable = std::get<SharedTable>(sceneIn(table("signs")).data.source);
        QCOMPARE(prepare(scene.data, 0)->selection.classNames(true),
                 std::vector<std::string>{"+ve"});
        // As version 0.1.0 wrote them.
        QCOMPARE(readTable("a,y\n1,'+ve\n2,'-ve\n").columns[1].cells[1], "-ve");
    }
};

const Suite<WrittenRowsTest> suite("written_rows");

} // namespace ballast::test::written_rows_test

#include "written_rows_test.moc"
