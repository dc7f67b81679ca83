// Other people's files as they saved them.
#include "core/evaluate/compare/verdict.h"
#include "core/io/files.h"
#include "core/results/slice_check.h"
#include "core/tables/test_rows.h"
#include "tests/core/public_data.h"
#include "tests/core/reference.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

#include <QFileInfo>

namespace ballast::test::public_data_test {

namespace {
const std::string folder = publicData();
}

/// A table whose features are all continuous, as a toy's are.
SharedTable asPlainNumbers(const Dataset& data) {
    Table table{.format = Table::generated, .columns = std::vector<Column>(data.points.cols() + 1)};
    table.columns.back().declared = Column::Declared::Label;
    for (const Index row : data.allRows()) {
        for (Index j = 0; j < data.points.cols(); ++j) {
            table.columns[j].cells.append(formatExact(data.points(row, j)));
        }
        table.columns.back().cells.append(data.isMinority(row) ? "1" : "0");
        table.lines.push_back(row + 1);
    }
    table.makeNamesUnique();
    return std::make_shared<const Table>(std::move(table));
}

class PublicDataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFileInfo::exists(QString::fromStdString(folder + "/dialects/expected.tsv"))) {
            QSKIP("the public data sets are not here");
        }
    }

    void parkinsonsScoresFarLessByPerson() {
        const std::string bytes = readFile(folder + "/tables/parkinsons.data");
        const std::string typed = "label=status method=smote classifier=knn folds=5";
        const EvaluationResults byRow = resultsOf(sceneIn(bytes, typed + " groups=none"));
        VERIFY_NEAR(byRow.outcomes[0][Score::GMean].mean, 0.92, 0.02);
        VERIFY_SAYS(byRow.dataSets[0].leaks.at(0).advice, "--groups name --group-pattern");
        for (const char* const groups : {"", " groups=name group-pattern=S\\d+"}) {
            VERIFY_NEAR(resultsOf(sceneIn(bytes, typed + groups)).outcomes[0][Score::GMean].mean,
                        0.56, 0.05);
        }
    }

    void adultsTestFileIsReadWithItsFullStops() {
        const SharedWorkspace workspace = workspaceIn(readFile(folder + "/tables/adult.data"),
                                                      "test-data=" + folder + "/tables/adult.test");
        QCOMPARE(workspace->test->data.minorityCount(), 3846);
        QCOMPARE(workspace->test->data.majorityCount(), 12435);
        QVERIFY(workspace->leaks.empty());
    }

    void theSquaredHingeMendsFlatAndHeapedGuides() {
        for (const char* const file : {"dialects/kaggle_stroke.csv", "large/abalone19.dat",
                                       "dialects/keel_yeast4.dat", "large/mammography.csv"}) {
            const std::string bytes = readFile(folder + '/' + file);
            QVERIFY2(!remediesOf(resultIn(bytes, "ratio=0.2 set=guide=hinge")).empty(), file);
            QVERIFY2(remediesOf(resultIn(bytes, "ratio=0.2")).empty(), file);
        }
        VERIFY_SAYS(
            flat(resultIn(readFile(folder + "/large/mammography.csv"), "ratio=0.2 set=guide=hinge")
                     .notes),
            "57% of the mass is concentrated on 26 of 260");
    }

    void theVerdictsAgreeWithScikitLearns() {
        const QJsonObject tables = reference("verdicts")["tables"].toObject();
        QCOMPARE(tables.size(), 3);
        for (const QString& file : tables.keys()) {
            // As there, SMOTE averages the one-hot features, and leaves the fractions.
            Scene scene = sceneIn(readFile(folder + '/' + file.toStdString()),
                                  "method=smote classifier=logistic repeats=1");
            scene.data.source = asPlainNumbers(prepare(scene.data, 0)->selection.data);
            const Verdict verdict = verdictFor(resultsOf(scene, true), "t").value();
            QCOMPARE(verdict.conclusion(), Conclusion::No);
            for (int model = 0; model < 2; ++model) {
                const ClassifierComparison& ours = verdict.byClassifier.at(model);
                int aspect = 0;
                for (const ScoreComparison& comparison :
                     {ours.decisions, ours.ranking, ours.probabilities.value()}) {
                    // The folds differ, so the two intervals can only be asked to overlap.
                    const QJsonValue theirs = tables[file][model][aspect++];
                    VERIFY_NEAR(comparison.mean - comparison.baselineMean,
                                theirs["difference"].toDouble(),
                                theirs["margin"].toDouble() + comparison.test.margin.value());
                }
            }
        }
    }

    void dialectsReadAsExpected() {
        const std::vector<std::string> lines =
            split(trimmed(readFile(folder + "/dialects/expected.tsv")), '\n');
        QVERIFY(lines.size() > 10);
        for (std::size_t i = 1; i < lines.size(); ++i) {
            const std::vector<std::string> row = split(lines[i], '\t');
            // The expected counts are of the numeric columns and of the rows without gaps.
            const SharedWorkspace workspace = workspaceIn(readFile(folder + "/dialects/" + row[0]),
                                                          "categories=ignore missing=drop");
            const Selection& read = workspace->selection;
            const auto ids = std::ranges::count(read.columns, ColumnKind::Id, &ColumnUse::kind);
            std::vector<std::string> classes;
            for (const ClassSummary& summary : read.classes) {
                classes.push_back(fmt::format("{}: {}", summary.name, summary.rows));
            }
            std::vector<std::string> expectedClasses = split(row[7], ';');
            std::ranges::sort(classes);
            std::ranges::sort(expectedClasses);
            const std::vector<Column>& columns = workspace->table->columns;
            const std::string found =
                fmt::format("{} {} {} {} {} {} {} {}", workspace->totalRows(),
                            unionOf({transformed(read.features, &Feature::column)}).size(),
                            std::ssize(read.ignored) - ids,
                            ids == 1 ? columns[read.ignored[0].column].name : "-",
                            columns[read.labelColumn].name, read.labelColumn + 1, joined(classes),
                            workspace->totalRows() - std::ssize(read.rows));
            QCOMPARE(found.c_str(), joined({row[1], row[2], row[3], split(row[4], ' ')[0], row[5],
                                            row[6], joined(expectedClasses), row[8]},
                                           " ")
                                        .c_str());
        }
    }

    void tablesOpenOnTheirLabelWithEveryRow() {
        const std::map<std::string, std::string> labels{
            {"adult.test", "target"},          {"car-good.dat", "Class"},
            {"cervical_cancer.csv", "Biopsy"}, {"ecoli.data", "#9"},
            {"hr_attrition.csv", "Attrition"}, {"hypothyroid.tsv.gz", "target"},
            {"parkinsons.data", "status"},     {"telco_churn.csv", "Churn"}};
        for (const auto& label : labels) {
            const SharedWorkspace workspace =
                workspaceIn(readFile(folder + "/tables/" + label.first));
            QCOMPARE(workspace->selection.columns[workspace->selection.labelColumn].name,
                     label.second);
            QCOMPARE(workspace->working.points.rows(), workspace->table->rows());
        }
    }

    void syntheticStrokesCouldBeReal() {
        for (const std::string method : {"smote", "otos-alpha"}) {
            const PanelResult result =
                resultIn(readFile(folder + "/dialects/kaggle_stroke.csv"), "method=" + method);
            std::vector<Record> real = recordsOf(result, false);
            std::erase_if(real, [](const Record& row) { return row.at("stroke") == "0"; });
            QCOMPARE(real.size(), 249U);
            const std::vector<Record> made = recordsOf(result, true);
            for (const char* const column :
                 {"gender", "hypertension", "heart_disease", "ever_married", "work_type",
                  "Residence_type", "smoking_status"}) {
                QVERIFY(valuesOf(made, column) == valuesOf(real, column));
                for (const auto& share : sharesOf(real, column)) {
                    VERIFY_NEAR(sharesOf(made, column).at(share.first), share.second, 0.03);
                }
            }
            QVERIFY(std::ranges::none_of(made, [](const Record& row) {
                const double age = *parseNumber(row.at("age"));
                return (row.at("work_type") == "children" && age > 16) ||
                       (row.at("ever_married") == "Yes" && age < 18);
            }));
        }
    }

    void theSliceMisdrawsMostOfMammographysMinority() {
        const PanelResult result = unroundedResultIn(readFile(folder + "/large/mammography.csv"),
                                                     "method=smote classifier=svm:loss=hinge");
        QCOMPARE(std::ranges::count_if(SliceCheck(result).misdrawn(0),
                                       [&](Index row) { return result.isMinority(row); }),
                 228 - 7);
    }

    void otosConvergesOnTheBenchmarks() {
        for (const std::string name : {"australian", "breast-cancer", "diabetes", "german.numer",
                                       "svmguide2", "svmguide4"}) {
            for (const Space space : {Space::Plane, Space::Full}) {
                DataSpec data = openData(fmt::format("{}/libsvm/{}", folder, name)).scene.data;
                data.space = space;
                const PanelResult result = computePanel(prepare(data, 0), panelOf("otos"), 0);
                QVERIFY2(result.resampling.made() > 0 && result.resampling.isComplete(),
                         name.c_str());
            }
        }
    }
};

const Suite<PublicDataTest> suite("public_data");

} // namespace ballast::test::public_data_test

#include "public_data_test.moc"
