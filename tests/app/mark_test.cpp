// Marking the answers that the window saves. tests/web has those of a page.
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/course.h"
#include "core/scene/lessons/steps.h"
#include "tests/app/program.h"
#include "tests/suite.h"

namespace ballast::test::mark_test {

class MarkTest : public ProgramTest {
    Q_OBJECT

private:
    Scene lab_;

    void save(const QString& name, const Scene& scene) {
        writeFile(shell("pwd").out.trimmed().toStdString() + '/' + name.toStdString(),
                  writeScene(scene));
    }

    /// They have tried those choices, and claim the goal at that amount.
    Scene answersOf(const std::string& name, const Indices& choices, double ratio) const {
        Scene scene = copyForStudents(lab_);
        scene.lesson.student = name;
        scene.lesson.responses[0].choices = choices;
        Setup& reached =
            scene.lesson.responses[2].reachedWith.emplace(*scene.lesson.steps[2].setup);
        reached.panels[0].recipe.steps[0].settings["ratio"] = ratio;
        return scene;
    }

private slots:
    void init() {
        useNewFolder();
        lab_ = std::ranges::find(course(), "1.1", &CourseLesson::number)->scene;
        lab_.lesson.steps[0].exercise = {
            .question = "Which?", .choices = {"A", "B", "C"}, .rightChoice = 2};
        shell("mkdir -p in/late");
        save("lab.ballast", lab_);
    }

    void goalsAreWorkedOutAgainAndOnlyAFirstTryIsOne() {
        save("in/a.ballast", answersOf("Ann", {2}, 0.5));
        save("in/late/b.ballast", answersOf("=Bob", {0, 1, 2}, 1));
        Scene eased = answersOf("Cy", {1}, 1);
        // With less noise the goal is met at once, and their own copy says that this is the step.
        for (Setup* const setup :
             {&*eased.lesson.steps[2].setup, &*eased.lesson.responses[2].reachedWith}) {
            std::get<Component>(setup->data.source).settings["noise"] = 0.2;
        }
        save("in/c.ballast", eased);
        const Outcome marked = ballast("mark lab.ballast in -o -");
        QCOMPARE(marked.code, 0);
        QCOMPARE(marked.out,
                 "\ufeffname,id,file,solved,right_first_try,step1_choice,step1_tries,step3_"
                 "goal,step3_hint_seen,step3_solution_seen\n"
                 "Ann,,a.ballast,2,1,right,1,met,0,0\n"
                 "Cy,,c.ballast,0,0,wrong,1,claimed but not met,0,0\n"
                 "'=Bob,,late/b.ballast,1,0,right,3,claimed but not met,0,0\n");
    }

    void aMendedRightChoiceCountsAtTheTryThatChoseIt() {
        save("in/a.ballast", answersOf("Ann", {0, 2}, 0.5));
        lab_.lesson.steps[0].exercise.rightChoice = 0;
        save("lab.ballast", lab_);
        VERIFY_SAYS(ballast("mark lab.ballast in -o -").out.toStdString(),
                    "Ann,,a.ballast,2,1,right,1,met");
    }

    void filesThatCannotBeMarkedAreNamedAndTheRestAreMarked() {
        save("in/a.ballast", answersOf("Ann", {2}, 0.5));
        save("in/again.ballast", answersOf("ann", {2}, 0.5));
        save("in/blank.ballast", lab_);
        Scene other = answersOf("Di", {2}, 0.5);
        other.lesson.steps[0].exercise.question = "Another?";
        save("in/other.ballast", other);
        shell("head -c 300 in/a.ballast > in/cut.ballast; touch in/.DS_Store");
        const Outcome marked = ballast("mark lab.ballast in -o in/marks.csv");
        QCOMPARE(marked.code, 3);
        for (const char* const told :
             {"again.ballast is not marked: it is a second file from 'ann', after a.ballast",
              "blank.ballast is not marked: it holds no saved answers",
              "cut.ballast is not marked: it is damaged",
              "whose exercises are not this lesson's"}) {
            VERIFY_SAYS(marked.err, told);
        }
        QCOMPARE(file("in/marks.csv").count('\n'), 2);
        QCOMPARE(ballast("mark lab.ballast in -o in/marks.csv").err, marked.err);
        VERIFY_SAYS(ballast("mark toy:paper in -o a.csv").err, "no lesson with an exercise");
        QCOMPARE(ballast("mark lab.ballast nowhere -o a.csv").code, 2);
    }
};

const Suite<MarkTest> suite("mark");

} // namespace ballast::test::mark_test

#include "mark_test.moc"
