#include "core/io/files.h"
#include "core/io/readers/read_table.h"
#include "core/options/options.h"
#include "core/report/resampled_csv.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <QDir>

namespace ballast::test::scene_test {

namespace {

PanelResult resultOf(const Scene& scene) {
    return computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed);
}

/// The features of a resampled CSV, as Ballast reads them back.
Matrix featuresIn(const std::string& csv) {
    return select(readTable(csv), {}).data.points;
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldSurvivesTheFile() {
        Scene scene{toyData({"moons", {{"noise", 0.1 + 0.2}}}),
                    4294967295U,
                    {panelOf("otos:epsilon=1e-300,prior=ring,classifier.c=3"),
                     panelOf("smote:k=2+tomek:remove=both,classifier=logistic,metric=iml")},
                    {Layer::Ghost, Layer::Legend},
                    ViewBox{-1.5, 2, 1e-9, 3}};
        scene.panels[0].switchTo({}, "smote");
        scene.panels[0].switchTo({Part::Classifier}, "knn");
        QVERIFY(readScene(writeScene(scene)) == scene);
        scene.data = {BlankCanvas(),
                      {},
                      {{{0, {0.1, 1.0 / 3, "1"}}, {5, {2, 3, "0"}}}, {}, {"x1", "x2", "label"}}};
        scene.planThreshold = 0.25;
        scene.figure = {{{"width", 100.0}, {"legend", "right"}}, "Serif", "x", "y", "epsilon=1:2"};
        scene.panels[0].leaks = true;
        scene.panels[1].title = "Plain";
        scene.panels[1].overlay = "loss";
        const Exercise exercise{
            {{Score::F1, true, 0.5}, {Score::Brier, false, 0.1}}, "q", {"x", "y"}, 1, "h", "s"};
        scene.lesson = {"T",
                        {{"a", "b", Setup{.panels = {panelOf("ros")}}, Tab::Plan, {{"ratio"}}},
                         {.text = "c", .isMarkdown = false},
                         {"d", "", scene.setup(), Tab::Reliability, {}, 1, exercise}},
                        1,
                        {{"k"}},
                        "learned",
                        "chapter",
                        "student",
                        {{2, {{0, 1}, "words", scene.setup(), 1, {0.6, 0.05}, true, false}}}};
        QVERIFY(readScene(writeScene(scene)) == scene);

        scene.data =
            openBytes("\"é\n\"\"\",b,c,y\n007,2,x,p\n3,,<b>,q\n4,5,z,q", "t.csv").scene.data;
        applyOptions({{"label", "y"},
                      {"minority", "p"},
                      {"drop", "c"},
                      {"missing", "drop"},
                      {"categories", "ignore"},
                      {"scale", "minmax"},
                      {"space", "full"},
                      {"plane", "b,1"}},
                     scene);
        scene.data.edits.erased = {2};
        Scene read = readScene(writeScene(scene));
        QVERIFY(*std::get<SharedTable>(read.data.source) ==
                *std::get<SharedTable>(scene.data.source));
        read.data.source = scene.data.source;
        QVERIFY(read == scene);
    }

    void aDamagedSceneIsRefusedWithTheReason() {
        const std::string good = writeScene({});
        const auto refusalOf = [](const std::string& text) {
            return refusal([&] { openBytes(text, "a.ballast"); });
        };
        VERIFY_SAYS(refusalOf(good.substr(0, 200)), "a.ballast: the scene is damaged or cut short");
        VERIFY_SAYS(refusalOf(""), "damaged or cut short");
        VERIFY_SAYS(refusalOf("{\"a\": 1}"), "not a Ballast scene");
        VERIFY_SAYS(refusalOf(replaced(good, "\"ballast\": 4", "\"ballast\": 99")),
                    "format 99, from a newer Ballast");
        VERIFY_SAYS(refusalOf(replaced(good, "\"seed\": 0", "\"seed\": -1")),
                    "seed must be a number from 0");
        VERIFY_SAYS(refusalOf(replaced(good, "\"method\"", "\"mthod\"")),
                    "panels[0].method is missing");
        VERIFY_SAYS(refusalOf(replaced(good, "\"then\": [", "\"then\": [{\"id\": \"tomek\"}")),
                    "panels[0].then[0].parameters is missing");
        VERIFY_SAYS(refusalOf(replaced(good, "\"shift\": 1", "\"shift\": \"x\"")),
                    "shift must be a number");
    }

    void switchingMethodsKeepsSettings() {
        Panel panel = panelOf("otos:epsilon=600,prior=ring,ratio=0.5");
        panel.switchTo({}, "otos-alpha");
        QVERIFY((settingsOf(panel) == Settings{{"prior", "ring"}, {"ratio", 0.5}}));
        settingsOf(panel).erase("ratio");
        panel.switchTo({}, "otos");
        QVERIFY((settingsOf(panel) == Settings{{"epsilon", 600.0}, {"prior", "ring"}}));
    }

    void inlineSettingsWinOverSet() {
        Scene scene;
        applyOptions({{"method", "otos:epsilon=2"},
                      {"method", "otos"},
                      {"method", "smote"},
                      {"set", "epsilon=5"},
                      {"set", "classifier.c=2"}},
                     scene);
        QVERIFY((settingsOf(scene.panels[0]) == Settings{{"epsilon", 2.0}}));
        QVERIFY((settingsOf(scene.panels[1]) == Settings{{"epsilon", 5.0}}));
        QVERIFY(settingsOf(scene.panels[2]).empty());
        QVERIFY((scene.panels[2].recipe.classifier.settings == Settings{{"c", 2.0}}));
    }

    void paintingMovesNoOtherPoint() {
        DataSpec data = openData(fixture("cases/four-minority.csv")).scene.data;
        const Matrix before = prepare(data, 0)->working.points;
        data.edits.columns = {"x1", "x2", "label"};
        data.edits.add({50, 60, "1"}, 24);
        data.edits.erase(0, 24);
        data.edits.placed[1] = {7, 8, "1"};
        const SharedWorkspace after = prepare(data, 0);
        QVERIFY(largestDifference(after->working.points.middleRows(1, 22), before.bottomRows(22)) ==
                0);
        const std::string csv = csvOf(resultOf({data, 0, {panelOf("none")}}));
        QVERIFY(csv.starts_with("x1,x2,label,synthetic\n7,8,1,0\n") &&
                csv.ends_with("\n50,60,1,0\n"));
    }

    void paintingStaysWithItsColumnsAndClass() {
        DataSpec data = openBytes("a,b,c,y\n1,2,3,p\n4,5,6,q\n7,8,9,q", "t").scene.data;
        data.reading = {.minority = {"q"}, .columns = {{"c", {ColumnKind::Unused}}}};
        data.edits = {{{3, {0, 0, "p"}}}, {}, {"a", "b", "y"}};
        QVERIFY(!prepare(data, 0)->working.isMinority(3));
        data.reading.columns = {{"b", {ColumnKind::Unused}}};
        VERIFY_SAYS(refusal([&] { prepare(data, 0); }), "painted on the columns a, b, y");
    }

    void csvKeepsCodesThatLookLikeNumbers() {
        Scene scene =
            openBytes("a,zip,y\n1,02100,p\n2,+491701234,q\n3,12345678901234567890,q", "t").scene;
        scene.panels = {panelOf("none")};
        QCOMPARE(csvOf(resultOf(scene)),
                 "a,zip,y,synthetic\n1,02100,p,0\n2,+491701234,q,0\n3,12345678901234567890,q,0\n");
    }

    void csvHoldsThePointsThatWereMade() {
        for (const std::string space : {"plane", "full"}) {
            for (const std::string method : {"otos", "smote:placement=box"}) {
                const PanelResult result =
                    resample("toy:wine", method, {{"scale", "standard"}, {"space", space}});
                const Workspace& workspace = *result.workspace;
                const Matrix written = featuresIn(csvOf(result));
                QVERIFY(largestDifference(written.topRows(178), workspace.selection.data.points) ==
                        0);
                const Matrix scaled = workspace.scaling.apply(written.bottomRows(82));
                VERIFY_NEAR(
                    largestDifference(space == "full" ? scaled : workspace.plane.project(scaled),
                                      result.resampling.points),
                    0, 1e-10);
            }
        }
    }

    void csvKeepsTextAsText() {
        Scene scene =
            openBytes("id,=a,note,y\n007,0.1,\"=HYPERLINK(\"\"x\"\"),1\",@p\n8,-2,+x,n\n9,3,NaN,n",
                      "t")
                .scene;
        scene.panels = {panelOf("ros")};
        QCOMPARE(csvOf(resultOf(scene), {.provenance = true}).c_str(),
                 "id,'=a,note,y,synthetic,parents,weights\n"
                 "007,0.1,\"'=HYPERLINK(\"\"x\"\"),1\",'@p,0,,\n8,-2,+x,n,0,,\n9,3,,n,0,,\n"
                 ",0.1,,'@p,1,0,1\n");
    }
};

const Suite<SceneTest> suite("scene");

} // namespace ballast::test::scene_test

#include "scene_test.moc"
