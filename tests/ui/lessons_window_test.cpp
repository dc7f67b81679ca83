#include "core/io/files.h"
#include "core/scene/files/open.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/course.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/lesson_text.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/panel_table.h"
#include "ui/window/scene_files.h"

#include <QAbstractButton>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace ballast::test::lessons_window_test {

namespace {

std::string plain(const QString& html) {
    QTextDocument document;
    document.setHtml(html);
    return document.toPlainText().toStdString();
}

std::string textOn(WindowDriver& user, const QString& label) {
    return plain(user.find<QLabel>(label).text());
}

void fill(WindowDriver& user, const QString& box, const QString& text) {
    user.find<QPlainTextEdit>(box).setPlainText(text);
}

void beginStep(WindowDriver& user, const QString& text) {
    user.press(Qt::Key_K, Qt::ControlModifier);
    fill(user, "Text", text);
}

bool isAsking(WindowDriver& user) {
    return std::ranges::any_of(user.window().findChildren<QMessageBox*>(), &QWidget::isVisible);
}

void visit(WindowDriver& user, const std::string& number) {
    user.state().document.visit(std::ranges::find(course(), number, &CourseLesson::number)->scene);
    user.settle();
}

/// Three steps, with a goal and a question, saved at the last.
void writeLab(WindowDriver& user) {
    user.click("toy-clouds");
    user.chooseMethod("none");
    beginStep(user, "The **problem**");
    user.click("keep-step");
    user.type("The lesson's title", "Lab 1");

    user.chooseMethod("smote");
    user.type("ratio", "0.2");
    user.press(Qt::Key_F8);
    user.showTab("Threshold");
    beginStep(user, "A goal");
    user.showTab("Controls");
    user.tick("Controls", "SMOTE: Amount");
    user.showTab("Exercise");
    user.choose("Goal 1 score", "Sensitivity");
    user.find<QDoubleSpinBox>("Goal 1 value").setValue(0.1);
    user.click("keep-step");
    VERIFY_SAYS(textOn(user, "step-fault"), "meets this goal as it stands");
    user.find<QDoubleSpinBox>("Goal 1 value").setValue(0.85);
    fill(user, "Hint", "Raise it");
    fill(user, "Solution", "Amount 1");
    user.click("keep-step");

    user.press(Qt::Key_F8);
    user.click("toy-moons");
    beginStep(user, "A question");
    user.showTab("Exercise");
    fill(user, "Question", "Which?");
    user.find<QLineEdit>("Choice 1").setText("This");
    user.find<QLineEdit>("Choice 3").setText("That");
    user.click("keep-step");
    VERIFY_SAYS(textOn(user, "step-fault"), "Mark the right choice");
    user.click("Choice 3 is right");
    user.click("keep-step");
    user.press(Qt::Key_S, Qt::ControlModifier);
    user.answerFileDialog(user.path("lab"));
}

} // namespace

class LessonsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void theWholeCourseRunsFromTheTourAndFits() {
        WindowDriver user;
        user.click("Lessons");
        user.click("next-unfinished");
        for (const CourseLesson& one : course()) {
            for (const LessonStep& step : one.scene.lesson.steps) {
                QCOMPARE(user.find<QLabel>("lesson-text").text(), lessonHtml(step.text));
                QCOMPARE(user.plot().figure().panels.size(), step.setup->panels.size());
                QCOMPARE(user.has("charts-pane"),
                         step.tab != Tab::None && step.tab != Tab::Verdict);
                QCOMPARE(user.has("verdict-page"), step.tab == Tab::Verdict);
                if (user.has("Solution")) {
                    QVERIFY(!user.has("lesson-summary"));
                    user.click("Solution");
                }
                QCOMPARE(user.has("lesson-summary"), &step == &one.scene.lesson.steps.back());
                for (const QTableView* const table : user.window().findChildren<PanelTable*>()) {
                    QVERIFY2(!table->isVisible() || table->horizontalScrollBar()->maximum() == 0,
                             one.number.c_str());
                }
                QCOMPARE(user.has("seed"), step.controls && step.controls->contains("seed"));
                QCOMPARE(user.has("Recipe"), !step.controls);
                QVERIFY(!user.window().isWindowModified());
                QVERIFY2(!step.controls ||
                             user.find<QScrollArea>("Data").verticalScrollBar()->maximum() == 0,
                         one.number.c_str());
                user.click("Next");
            }
        }
        for (int i = 0; i < 3; ++i) {
            user.click("Back");
        }
        QVERIFY(user.scene().lesson.title == "Mixed columns" && user.scene().lesson.step == 2);
        user.click("Leave the lesson");
        QVERIFY(user.scene() == Scene() && !user.has("charts-pane"));
    }

    void aLessonSetsWorkAsideAndAsksNothing() {
        WindowDriver user;
        user.type("epsilon", "5");
        const Scene mine = user.scene();
        user.press(Qt::Key_F2);
        user.click("lesson-1.1");
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.press(Qt::Key_Escape);
        user.type("minority", "50");
        QVERIFY(!isAsking(user) && user.state().document.sceneAtStake() == mine);
        user.click("Leave the lesson");
        QVERIFY(!isAsking(user) && user.scene() == mine && user.state().document.canUndo());

        visit(user, "2.1");
        QVERIFY(!user.window().close() && isAsking(user) && user.scene() == mine);
    }

    void resetGoesBackToTheLessonsValue() {
        WindowDriver user;
        visit(user, "1.1");
        const Scene start = user.scene();
        user.type("minority", "50");
        user.click("Reset Minority");
        QVERIFY(user.scene() == start && !user.has("Reset Minority"));
        visit(user, "3.2");
        user.type("epsilon", "1");
        user.click("Reset ε blur");
        QCOMPARE(user.find<QLineEdit>("epsilon").text(), "0.03x");
    }

    void aLessonsPageTellsWhatItLacksAndAFolderIsMarked() {
        WindowDriver user;
        visit(user, "3.1");
        user.pick("Lessons", "Export as a web page");
        VERIFY_SAYS(user.find<QMessageBox>().text().toStdString(), "step 2 needs a live chart");
        user.answer(QMessageBox::Ok);
        user.answerFileDialog(user.path("a.html"));
        VERIFY_SAYS(readFile(user.path("a.html").toStdString()), "Transport as oversampling");
        Scene answered = user.scene();
        answered.lesson.student = "Ann";
        answered.lesson.responses[2].choices = {1};
        QVERIFY(QDir().mkpath(user.path("in")));
        user.write("in/ann.ballast", writeScene(answered));
        user.write("in/essay.txt", "words");
        user.pick("Lessons", "Mark a folder");
        user.answerFileDialog(user.path("in"));
        user.answerFileDialog(user.path("marks.csv"));
        VERIFY_SAYS(user.banner(), "essay.txt is not marked");
        VERIFY_SAYS(readFile(user.path("marks.csv").toStdString()), "Ann,,ann.ballast,1,1,right,1");
    }

    void aLabIsWrittenTakenAndHandedIn() {
        WindowDriver user;
        writeLab(user);
        user.restart();
        user.drop(user.path("lab.ballast"));
        QCOMPARE(textOn(user, "lesson-text"), "The problem");
        QVERIFY(user.scene().data.toy()->id == "clouds" && user.banner().empty());
        user.click("Next");
        QVERIFY(user.has("Threshold chart") && user.has("ratio") && !user.has("k") &&
                !user.has("revealed"));
        QVERIFY(!user.window().isWindowModified() && textOn(user, "mark").empty());
        user.click("Hint");
        QCOMPARE(textOn(user, "revealed"), "Raise it");
        user.type("ratio", "1");
        QTRY_VERIFY(user.scene().lesson.responseAt(1).reachedWith);
        VERIFY_SAYS(textOn(user, "mark"), "Goal met");
        user.click("Next");
        QCOMPARE(user.scene().data.toy()->id, "moons");
        user.click("choice-1");
        VERIFY_SAYS(textOn(user, "mark"), "Try again");
        user.click("choice-2");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SAYS(textOn(user, "lesson-chapter"), "2 of 2 solved");

        const std::string lab = readFile(user.path("lab.ballast").toStdString());
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.type("student", "Student <b>1");
        user.answerFileDialog(user.path("mine"));
        QVERIFY(!user.window().isWindowModified() &&
                readFile(user.path("lab.ballast").toStdString()) == lab);
        user.restart();
        user.drop(user.path("mine.ballast"));
        QCOMPARE(user.find<QLabel>("lesson-chapter").text(), "Student <b>1: 2 of 2 solved");
        const Lesson& lesson = user.scene().lesson;
        const std::string sheet =
            plain(handoutHtml(lesson, picturesOfSteps(user.scene(), {}), Solutions::Hidden));
        for (const char* const part : {"Answers of Student <b>1", "Goal met by SMOTE",
                                       "The hint was opened", "☒ That", "Right, at try 2"}) {
            VERIFY_SAYS(std::string(sheet), part);
        }
        user.window().files().clearAnswers();
        user.answer(QMessageBox::Cancel);
        QCOMPARE(user.scene().lesson.responses.size(), 2U);
        user.window().files().clearAnswers();
        user.answer(QMessageBox::Discard);
        QVERIFY(user.scene().lesson.responses.empty());
    }

    void aHandoutHidesItsSolutionsUnlessAsked() {
        WindowDriver user;
        writeLab(user);
        const std::vector<StepPictures> pictures = picturesOfSteps(user.scene(), {});
        QVERIFY(pictures[0].points.parts.at(0).frames.at(0).panels[0].title == "No resampling" &&
                pictures[1].chart.plots.size() == 2);
        const auto text = [&](Solutions solutions) {
            return plain(handoutHtml(user.scene().lesson, pictures, solutions));
        };
        VERIFY_SAYS(text(Solutions::Printed), "Solution: Amount 1");
        VERIFY_SAYS(text(Solutions::Hidden), "Sensitivity (recall) at least 0.85");
        QVERIFY(text(Solutions::Hidden).find("Amount 1") == std::string::npos &&
                text(Solutions::Hidden).find("(right)") == std::string::npos);
        user.window().findChild<QAction*>("Export a handout")->trigger();
        user.settle();
        user.answerFileDialog(user.path("lab.pdf"));
        VERIFY_SAYS(user.banner(), "Wrote");
        const QByteArray pdf =
            QByteArray::fromStdString(readFile(user.path("lab.pdf").toStdString()));
        QVERIFY(pdf.startsWith("%PDF") && pdf.count("/Subtype /Image") == 4);
    }

    void aWritersChangesAreNeverDroppedUnasked() {
        WindowDriver user;
        writeLab(user);
        user.chooseMethod("adasyn");
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::Key_PageUp);
        user.answer(QMessageBox::Cancel);
        QCOMPARE(user.scene().panels[0].recipe.method(), "adasyn");
        user.press(Qt::Key_PageUp);
        user.answer(QMessageBox::Save);
        QCOMPARE(user.scene().lesson.steps[2].setup->panels[0].recipe.method(), "adasyn");
        QVERIFY(user.scene().lesson.step == 1 && user.has("Threshold chart") && user.has("k"));
        user.click("Move the lesson's step up");
        QCOMPARE(user.find<QListWidget>("lesson-steps").item(0)->text(), "1  [exercise] A goal");
        QCOMPARE(user.scene().lesson.steps[0].setup->panels[0].recipe.method(), "smote");
        user.click("Delete the lesson's step");
        QVERIFY(!user.has("charts-pane"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().lesson.steps.size(), 3U);
        QVERIFY(user.has("Threshold chart"));
        QVERIFY(!user.find<QAbstractButton>("Update the step").isEnabled());
    }

    void aLecturersTrialAnswersAreNotSavedWithTheLesson() {
        WindowDriver user;
        writeLab(user);
        user.type("The lesson's title", "Lab 2");
        user.click("Done");
        user.click("Next");
        user.type("ratio", "1");
        user.click("Next");
        user.click("choice-2");
        user.click("Back");
        user.press(Qt::Key_S, Qt::ControlModifier);
        const Lesson saved = openData(user.path("lab.ballast").toStdString()).scene.lesson;
        QVERIFY(saved.title == "Lab 2" && saved.responses.empty() &&
                !user.window().isWindowModified());

        user.window().files().saveForStudents();
        user.settle();
        user.answerFileDialog(user.path("out.ballast"));
        const std::string copy = readFile(user.path("out.ballast").toStdString());
        QVERIFY(copy.find("Raise it") != std::string::npos &&
                copy.find("Amount 1") == std::string::npos);
    }

    void onesOwnLessonCanBeLeftAndDoesNotSurviveNew() {
        WindowDriver user;
        const QString copy =
            user.write("old.ballast", readFile(fixture("scenes/format2-lesson.ballast")));
        user.drop(copy);
        user.click("Next");
        QVERIFY(!user.window().isWindowModified());
        user.click("Leave the lesson");
        QVERIFY(!isAsking(user) && !user.has("lesson-text") &&
                user.state().document.path().isEmpty());
        user.drop(copy);
        user.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!isAsking(user) && user.scene().lesson == Lesson() && !user.scene().data.toy());
    }

    void aNewStepOffersEveryControlWhateverTheLastDid() {
        WindowDriver user;
        visit(user, "2.2");
        user.click("stage-3");
        beginStep(user, "New");
        user.click("keep-step");
        QVERIFY(!user.scene().lesson.current()->controls);
        QVERIFY(user.scene().lesson.current()->setup->stage == MethodStage::Plan);
    }

    void aLessonsTextCanFormatAndNothingMore() {
        const QString html =
            lessonHtml("**a** *b* `c`\nnext <img src='x.png'> <a href=y>z</a>\n\n- "
                       "![alt](x.png)\n- [link](y.html) &lt;i&gt;");
        QVERIFY2(html.contains("<b>a</b> <i>b</i> ") && html.contains("monospace\">c<"),
                 qPrintable(html));
        QVERIFY(!html.contains("<img") && !html.contains("<a ") && html.count("<i>") == 1);
        for (const char* const part :
             {"\nnext <img src='x.png'> <a href=y>z</a>", "x.png\n", "link (y.html)"}) {
            VERIFY_SAYS(plain(html), part);
        }
        QCOMPARE(plain(lessonHtml("2*3*4 <b>", false)), "2*3*4 <b>");
    }
};

const Suite<LessonsWindowTest> suite("lessons_window");

} // namespace ballast::test::lessons_window_test

#include "lessons_window_test.moc"
