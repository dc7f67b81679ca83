#include "core/io/files.h"
#include "core/results/exercises/marking.h"
#include "core/scene/files/columns_in_use.h"
#include "core/scene/files/embedded_scene.h"
#include "core/scene/files/scene_file.h"
#include "tests/core/course.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::exercises_test {

namespace {

GoalCheck checked(const Scene& scene) {
    return checkGoal(scene, assessed(resultOf(scene, goalPanelOf(scene))));
}

Index occurrences(const std::string& text, const std::string& part) {
    return QByteArray::fromStdString(text).count(part.c_str());
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void everyGoalOfTheCourseIsUnmetAtFirstAndMetByItsSolution() {
        const std::map<std::string, Settings> solutions{
            {"1.1", {{"ratio", 0.5}}},
            {"1.3", {{"classifier.threshold", 0.03}}},
            {"3.4", {{"shift", 0.5}}},

            {"4.2", {{"classifier.calibrate", "prior"}, {"classifier.threshold", "prevalence"}}},
            {"5.1", {{"classifier.id", "knn"}}},
            {"6.3", {{"ratio", 0.5}}}};
        Index goals = 0;
        for (const CourseLesson& one : course()) {
            Scene scene = lessonAt(one.number, std::ssize(one.scene.lesson.steps));
            if (scene.lesson.current()->exercise.goal.empty()) {
                continue;
            }
            ++goals;
            QVERIFY2(!checked(scene).isMet, one.number.c_str());
            tryOut(scene, goalPanelOf(scene), solutions.at(one.number));
            const GoalCheck check = checked(scene);
            QVERIFY2(
                check.isMet,
                fmt::format("{}: {} {}", one.number, check.scores[0], check.objection).c_str());
        }
        QCOMPARE(goals, std::ssize(solutions));
    }

    void aGoalCountsOnlyWithTheStepsDataAndControls() {
        Scene scene = lessonAt("1.1", 3);
        std::get<Component>(scene.data.source).settings["noise"] = 0.5;
        GoalCheck check = checked(scene);
        QVERIFY(check.scores[0] > 0.9 && check.scores[1] > 0.9 && !check.isMet);
        VERIFY_SAYS(check.objection, "own data");
        scene.lesson.steps[2].controls->insert("noise");
        QVERIFY(checked(scene).isMet);
        scene.seed = 1;
        QVERIFY(!checked(scene).isMet);

        scene = lessonAt("1.1", 3);
        tryOut(scene, 0, {{"ratio", 0.5}, {"k", 4.0}});
        VERIFY_SAYS(checked(scene).objection, "controls that the step offers");
        scene.lesson.steps[2].controls.reset();
        QVERIFY(checked(scene).isMet);
        scene.panels[0].leaks = true;
        VERIFY_SAYS(checked(scene).objection, "Leaked");
    }

    void aScoreThatTheClassifierLacksMeetsNoTarget() {
        Scene scene = lessonAt("1.1", 3);
        scene.lesson.steps[2].exercise.goal = {{Score::Brier, false, 1}};
        QVERIFY(std::isnan(checked(scene).scores[0]) && !checked(scene).isMet);
    }

    void stepsKeepTheirSetupsWhenTheyAreInsertedAndMoved() {
        Lesson lesson;
        for (const char* const method : {"ros", "smote", "adasyn"}) {
            insertStep(lesson, {method, "", Setup{.panels = {panelOf(method)}}});
        }
        lesson.step = 0;
        insertStep(lesson, {"otos", "", Setup()});
        moveLessonStep(lesson, 3, 0);
        removeLessonStep(lesson, 1);
        std::vector<std::string> order;
        for (const LessonStep& step : lesson.steps) {
            QCOMPARE(step.setup->panels[0].recipe.method(), order.emplace_back(step.text));
        }
        QCOMPARE(joined(order), "adasyn, otos, smote");
    }

    void aTableIsStoredOnceHoweverManyStepsHaveIt() {
        const std::string text = writeScene(lessonAt("4.4", 2));
        QCOMPARE(occurrences(text, "marker A"), 1);
        const Scene read = readScene(text);
        QVERIFY(read.lesson.steps[2].setup->data.source == read.data.source);
        QCOMPARE(read.lesson.steps[2].setup->data.reading.grouping.groups, "patient");
        VERIFY_SAYS(refusal([&] {
                        readScene(QByteArray::fromStdString(text)
                                      .replace("\"table\":0", "\"table\":1")
                                      .toStdString());
                    }),
                    "lesson.steps[0].data.table");
    }

    void aFigureGivesAwayNoTableAndNoAnswer() {
        Scene scene = lessonAt("5.3", 3);
        scene.lesson.student = "A name";
        scene.lesson.responses[2].choices = {0};
        QVERIFY(scene.data.toy());
        for (const UsersTables tables : {UsersTables::LeftOut, UsersTables::Embedded}) {
            QVERIFY(readEmbeddedScene(embedScene(scene, tables).text).lesson == Lesson());
        }

        Scene tested = lessonAt("4.4", 1);
        tested.lesson = {};
        tested.data.testTable = std::get<SharedTable>(tested.data.source);
        const QByteArray text =
            QByteArray::fromStdString(embedScene(tested, UsersTables::LeftOut).text);
        QCOMPARE(QByteArray::fromBase64(text.mid(text.indexOf('\n'))).count("marker A"), 0);
    }

    void aCopyForStudentsHasOnlyTheColumnsThatSomeStepUses() {
        Scene scene = sceneIn(table("people"), "label=7 plane=6,5 rename=5=kg drop=2");
        scene.lesson.steps = {{.setup = scene.setup()}, {.setup = scene.setup()}};
        scene.lesson.steps[1].setup->data.reading.grouping.order = "3";
        const Scene copy = readScene(writeScene(copyForStudents(scene)));
        QCOMPARE(describeUsersTables(copy),
                 "240 rows of t, with the columns born, weight, pulse, outcome");
        for (const std::size_t step : {0, 1}) {
            const SharedWorkspace before = prepare(scene.lesson.steps[step].setup->data, 0);
            const SharedWorkspace after = prepare(copy.lesson.steps[step].setup->data, 0);
            QVERIFY(after->view.xy == before->view.xy);
            QCOMPARE(after->working.labels, before->working.labels);
            QCOMPARE(after->working.origins.times, before->working.origins.times);
            QCOMPARE(after->axisLabel(1), before->axisLabel(1));
        }
    }

    void theLessonsOfFormat2OpenWhole() {
        Scene scene = readScene(readFile(fixture("scenes/format2-lesson.ballast")));
        const DataSpec data = scene.data;
        scene.data = defaultData();
        goToStep(scene, 2);
        QVERIFY(scene.data == data && scene.panels[0].overlay == "weight");
        QVERIFY((scene.lesson.controls == Controls({"cp", "k", "workings"})) &&
                !scene.lesson.current()->isMarkdown);
    }
};

const Suite<ExercisesTest> suite("exercises");

} // namespace ballast::test::exercises_test

#include "exercises_test.moc"
