// What users stored with each release. These files are a promise: never change them. Each has the
// CSV that it gave when it was saved.
#include "core/io/readers/read_table.h"
#include "core/scene/files/figure_json.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"
#include "tests/core/tables.h"
#include "tests/suite.h"
#include "tests/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ballast::test::stored_scenes_test {
namespace {

Scene stored(const std::string& name) {
    return openData(fixture("scenes/" + name + ".ballast")).scene;
}

/// A stored scene after a change to its JSON text, which is compact. The changes write ' for ".
Scene storedWith(const std::string& name, const std::map<QByteArray, QByteArray>& changes) {
    QByteArray text = QJsonDocument::fromJson(QByteArray::fromStdString(
                                                  readFile(fixture("scenes/" + name + ".ballast"))))
                          .toJson(QJsonDocument::Compact);
    for (const auto& change : changes) {
        const QByteArray old = QByteArray(change.first).replace("'", "\"");
        if (!text.contains(old)) {
            throw std::logic_error("the scene lacks " + old.toStdString());
        }
        text.replace(old, QByteArray(change.second).replace("'", "\""));
    }
    return readScene(text.toStdString());
}

/// A scene of format 3 that left all of that table to be guessed, with or without a lesson.
Scene storedAround(const std::string& name, bool withLesson = false) {
    const auto jsonOf = [](const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    };
    QJsonObject scene = jsonOf(readFile(fixture("scenes/format3-kinds.ballast")));
    QJsonObject data = scene["data"].toObject();
    QJsonObject reading = data["reading"].toObject();
    reading["columns"] = QJsonArray();
    data["reading"] = reading;
    data["table"] = jsonOf(writeScene(sceneIn(table(name))))["data"].toObject()["table"];
    scene["data"] = data;
    if (withLesson) {
        scene["lesson"] = jsonOf(readFile(fixture("scenes/format3-lesson.ballast")))["lesson"];
    }
    return readScene(QJsonDocument(scene).toJson().toStdString());
}

std::string featuresOf(const DataSpec& data) {
    const SharedWorkspace workspace = prepare(data, 0);
    std::vector<std::string> names;
    std::ranges::transform(workspace->selection.features, std::back_inserter(names),
                           &Feature::name);
    return joined(names, " ");
}

std::string stepOf(const Setup& setup, Index step = 0) {
    return formatComponent(setup.panels[0].stepAt(step));
}

/// The first cell of the first so many rows that differs. Numbers may be 1e-6 apart.
std::string firstDifference(const Table& now, const Table& then, Index rows) {
    for (std::size_t column = 0; column < then.columns.size(); ++column) {
        for (Index row = 0; row < rows; ++row) {
            const std::string_view a = now.columns.at(column).cells[row];
            const std::string_view b = then.columns[column].cells[row];
            const bool areNear = parseNumber(a) && parseNumber(b) &&
                                 std::abs(*parseNumber(a) - *parseNumber(b)) <= 1e-6;
            // A real row now keeps its gap, where a filler was written.
            if (a != b && !areNear && !isMissing(a)) {
                return fmt::format("row {} of {} is {}, and was {}", row, then.columns[column].name,
                                   a, b);
            }
        }
    }
    return "";
}

} // namespace

class StoredScenesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensWhole_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files =
            QDir(fixture("scenes").c_str()).entryInfoList({"*.ballast", "*.png"});
        QVERIFY(files.size() >= 20);
        for (const QFileInfo& file : files) {
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
        }
    }

    void eachOpensWhole() {
        QFETCH(QString, path);
        const Scene scene = openData(path.toStdString()).scene;
        const PanelResult result =
            computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed);
        const Table now = readTable(csvOf(result));
        const Table then = readTable(readFile((path.section('.', 0, -2) + ".csv").toStdString()));
        QCOMPARE(now.rows(), then.rows());
        // A table that was read plainly had impossible synthetic rows, such as a flag of 0.4.
        const bool wasPlainTable = std::holds_alternative<SharedTable>(scene.data.source) &&
                                   !path.contains("kinds") && !path.contains("groups");
        QCOMPARE(firstDifference(now, then,
                                 wasPlainTable ? categoriesOf(then.columns.back().cells).counts[0]
                                               : then.rows()),
                 "");
        const std::string newest = writeScene(scene);
        QCOMPARE(writeScene(readScene(newest)), newest);
    }

    void theOldDefaultsAreSpeltOut() {
        const Scene toy = stored("format3-toy");
        QCOMPARE(stepOf(toy), "otos:guide=hinge,lambda=1x");
        QCOMPARE(formatComponent(toy.panels[0].recipe.classifier), "svm:loss=hinge");
        QCOMPARE(formatSettings(stored("format1-toy").protocol),
                 "grids=published,sd-over=repeats,test=paired");
        QVERIFY(densityOf(toy.data));
        // It was tuned, and still is.
        QCOMPARE(usualGrid(toy.panels[0].recipe, Grids::Published).at(0).key, "lambda");
        QCOMPARE(stepOf(openData(fixture("scenes/format3-figure.png")).scene),
                 "otos:guide=hinge,guide.c=2,lambda=1x");
    }

    void aGuideThatFollowedTheClassifierIsNamed() {
        const Scene scene =
            storedWith("format3-guide-same", {{"'across':''", "'across':'classifier.c=1:9'"},
                                              {"'up':''", "'up':'guide=rbf,same'"}});
        QCOMPARE(stepOf(scene), "otos:guide.c=0.05,lambda=1x");
        QCOMPARE(formatComponent(scene.panels[0].recipe.classifier), "knn:k=5");
        QCOMPARE(formatSettings(scene.panels[0].shelved.at("svm")), "c=0.05");
        QCOMPARE(scene.sweep.x, "guide.c=1:9");
        QCOMPARE(scene.sweep.y, "guide=rbf,squared-hinge");
    }

    void stepsThatAreOffAndShelvedSettingsAreMigrated() {
        const Scene chain = stored("format3-chain");
        QVERIFY(!chain.panels[0].isOn(1));
        QCOMPARE(stepOf(chain, 1), "otos:guide=hinge,guide.c=2,lambda=1x");
        QCOMPARE(formatSettings(chain.panels[0].shelved.at("knn")), "k=7");
        const std::map<std::string, Settings> shelved = stored("format3-shelved").panels[0].shelved;
        QCOMPARE(formatSettings(shelved.at("otos")),
                 "epsilon=600,guide=hinge,lambda=1x,prior=ring");
        QCOMPARE(formatSettings(shelved.at("otos-beta")), "shift=0.5");
        QCOMPARE(formatSettings(shelved.at("svm")), "c=4,loss=hinge");
        QCOMPARE(formatSettings(shelved.at("knn")), "k=7");
    }

    void aTableKeepsItsColumnsAndRows() {
        const Scene plain = stored("format3-plain");
        QCOMPARE(featuresOf(plain.data), "age weight smoker days_since days_since=999 site");
        QCOMPARE(prepare(plain.data, 0)->working.points.rows(), 55);
        QCOMPARE(featuresOf(stored("format3-ignore").data), "id a b");
        const Scene groups = stored("format3-groups");
        QCOMPARE(groups.data.reading.grouping.groups, "patient_id");
        QCOMPARE(groups.data.testTable->rows(), 24);
        const Scene grid = stored("format3-grid");
        QCOMPARE(grid.figure.moreData.size(), 2U);
        QVERIFY(grid.figure.moreData[0].reading.missing == MissingCells::Drop);
    }

    void whatWasGuessedThenStaysSo() {
        const auto read = [](const Scene& scene) { return prepare(scene.data, 0); };
        QCOMPARE(storedAround("rare-flag-in-the-middle").data.reading.label.value(), "has_card");
        const Selection unknown = read(storedAround("three-unknown-labels"))->selection;
        QCOMPARE(unknown.rows.size(), 300);
        QCOMPARE(joined(unknown.classNames(true)), "unknown");
        VERIFY_SAYS(featuresOf(storedAround("repeating-identifier").data), "STAY_IDENTIFIER");
        QVERIFY(!QString::fromStdString(featuresOf(storedAround("gap-is-the-signal").data))
                     .contains("is missing"));
    }

    void aLeakIsClosedUnlessALessonRestsOnIt() {
        QCOMPARE(prepare(storedAround("repeated-patients").data, 0)->closedLeaks.size(), 1);
        const SharedWorkspace taught = prepare(storedAround("repeated-patients", true).data, 0);
        QVERIFY(taught->closedLeaks.empty() && !taught->leaks.empty());
    }

    void paintingKeepsItsTwoFeatures() {
        const Scene painted = storedWith(
            "format3-plain", {{"'ignore':null", "'ignore':['patient_id','weight','smoker','site']"},
                              {"'columns':[],'erased':[]",
                               "'columns':['age','days_since','outcome'],'erased':[3]"}});
        QCOMPARE(featuresOf(painted.data), "age days_since");
        QCOMPARE(prepare(painted.data, 0)->working.points.rows(), 59);
    }

    void aRealToyKeepsItsUnroundedPoints() {
        const Scene wine = storedWith(
            "format1-toy", {{"'minority':['1']", "'minority':[]"},
                            {"'toy':{", "'toy':{'id':'wine','parameters':{}},'unread':{"}});
        QVERIFY(!prepare(wine.data, 0)->selection.data.schema->enforcesAny());
        QVERIFY(prepare(toyData({"wine"}), 0)->selection.data.schema->enforcesAny());
    }

    void aLessonKeepsItsStepsAndAnswers() {
        const Lesson lesson = stored("format3-lesson").lesson;
        QCOMPARE(lesson.student, "Student 1");
        QCOMPARE(stepOf(*lesson.steps[0].setup), "otos:guide=hinge,lambda=1x");
        QCOMPARE(featuresOf(lesson.steps[1].setup->data), featuresOf(stored("format3-plain").data));
        QVERIFY(!lesson.steps[2].setup);
        QCOMPARE(stepOf(*lesson.responses.at(0).reachedWith),
                 "otos:guide=hinge,guide.c=2,lambda=1x,shift=0.5");
        QCOMPARE(lesson.responses.at(1).choices, Indices({0, 1}));
        QCOMPARE(lesson.responses.at(2).words, "Because the classes overlap.");
    }

    void recommendedPutsAStoredSceneBackToTheDefaults() {
        Scene scene = stored("format3-plain");
        applyOptions(optionsIn("recommended"), scene);
        QVERIFY((scene.data.reading == Reading{.columns = {{"rare_test", {ColumnKind::Unused}}}}));
        QCOMPARE(formatSettings(scene.protocol), "");
        QCOMPARE(formatComponent(scene.panels[0].recipe.classifier), "svm");
        Scene chain = stored("format3-chain");
        applyOptions(optionsIn("recommended"), chain);
        QCOMPARE(stepOf(chain, 1), "otos:guide.c=2");
        Scene toy;
        applyOptions(optionsIn("recommended"), toy);
        QVERIFY(toy == Scene());
    }

    void aStyleStillApplies() {
        FigureSettings figure;
        applyStyleFile(fixture("scenes/format3.ballast-style"), figure);
        // A style of that release left unsaid what were then the defaults.
        QCOMPARE(formatSettings(figure.values), "axes=on,font-size=7,legend=below");
    }

    void format2KeepsItsMetricAndItsEvaluation() {
        const Scene scene = stored("format2-metric");
        QCOMPARE(formatComponent(scene.panels[0].recipe.metric), "lmnn:push=0.3");
        QCOMPARE(formatComponent(scene.panels[0].recipe.classifier), "knn:k=5");
        QCOMPARE(formatSettings(scene.protocol),
                 "grids=published,scheme=splits,sd-over=repeats,split=0.6,test=paired,tune=nested");
        QCOMPARE(scene.sweep.x, "ratio=0.5:2");
    }

    void anOldScenesClassifierGoesToEveryPanelAndOutlastsItsLesson() {
        const Scene four = stored("format2-panels");
        QCOMPARE(four.panels.size(), 4U);
        QVERIFY(shareClassifier(four.panels));
        QCOMPARE(formatComponent(four.panels[3].recipe.classifier), "svm:c=5");
        QCOMPARE(formatSettings(four.panels[3].shelved.at("knn")), "k=7");

        Scene lesson = storedWith("format2-lesson", {{"'tab':'plan'", "'tab':'no such tab'"}});
        QVERIFY(lesson.lesson.steps[0].tab == Tab::None);
        QVERIFY(lesson.lesson.steps[1].tab == Tab::CrossValidation);
        goToStep(lesson, 1);
        QCOMPARE(formatComponent(lesson.panels.back().recipe.classifier), "knn:k=5");
    }
};

const Suite<StoredScenesTest> suite("stored_scenes");

} // namespace ballast::test::stored_scenes_test

#include "stored_scenes_test.moc"
