#include "core/results/assessment.h"
#include "core/results/headline.h"
#include "core/results/stages.h"
#include "core/scene/files/open.h"
#include "core/scene/lessons/course.h"
#include "core/tables/toys/toys.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/parameter_control.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/lesson_text.h"
#include "ui/look/theme.h"
#include "ui/panes/score_meter.h"
#include "ui/plot/plot_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTableWidget>
#include <QTextDocumentFragment>

namespace ballast::test::first_screen_test {

namespace {

struct Newcomer : WindowDriver {
    Newcomer() {
        state().document.reset(openData(firstToy).scene);
        settle();
    }

    const Frame& frame() { return plot().figureLayout().panels[0].frame; }
    const ScoreMeter::Reading& meter(const QString& name) {
        return static_cast<ScoreMeter&>(find<QWidget>(name)).reading();
    }

    QStringList labels() {
        QStringList texts;
        for (const DirectLabel& label : plot().figureLayout().panels[0].labels) {
            texts << label.text;
        }
        texts.sort();
        return texts;
    }

    void clickLabel(const QString& text) {
        const std::vector<DirectLabel>& all = plot().figureLayout().panels[0].labels;
        QTest::mouseClick(&plot(), Qt::LeftButton, {},
                          all.at(std::ranges::find(all, text, &DirectLabel::text) - all.begin())
                              .box.center()
                              .toPoint());
        settle();
    }

    QList<QWidget*> controls() {
        QList<QWidget*> all = window().findChildren<QWidget*>();
        all.removeIf([](QWidget* widget) {
            return !widget->isVisible() ||
                   !(qobject_cast<QAbstractButton*>(widget) || qobject_cast<QSlider*>(widget) ||
                     qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget));
        });
        return all;
    }
};

QRectF boundsOn(const Frame& frame, const Points& points) {
    QPolygonF positions;
    for (const QPointF point : points) {
        positions << frame.toDevice(point);
    }
    return positions.boundingRect();
}

} // namespace

class FirstScreenTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void itShowsTheProblemAndTheCure() {
        Newcomer user;
        QCOMPARE(user.textOf("headline"), "OTOS finds more rare cases, with more false alarms");
        const PanelResult& result = *user.state().live.result(0);
        QCOMPARE(user.meter("found").after, Rates(*assess(result, 0).unseen).found);
        QCOMPARE(user.meter("false-alarms").before,
                 Rates(*assessPlain(result, 0).unseen).falseAlarms);
        QVERIFY(user.meter("found").before < 0.4 && user.meter("found").after > 0.8);
        QCOMPARE(user.points("Missed").size(), result.missed({}).size());
        QVERIFY(user.mark("Transport") && !user.mark("Margin"));
        QCOMPARE(
            user.labels().join(", "),
            "304 new points, After, Boundary before, Common class, Prior (drag it), Rare class");
        for (const DirectLabel& label : user.plot().figureLayout().panels[0].labels) {
            for (const char* const kind : {"Minority", "Majority", "Synthetic", "Prior"}) {
                QVERIFY2(std::ranges::none_of(user.points(kind),
                                              [&](QPointF point) {
                                                  return label.box.contains(
                                                      user.frame().toDevice(point));
                                              }),
                         qPrintable(label.text));
            }
        }
        user.chooseMethod("none");
        VERIFY_SAYS(user.textOf("headline"), "The SVM misses");
        QVERIFY(!user.meter("found").before);
    }

    void itHasAtMostFortyControlsAndEachHasAName() {
        Newcomer user;
        QVERIFY2(user.controls().size() + user.window().menuBar()->actions().size() <= 40,
                 qPrintable(QString::number(user.controls().size())));
        for (const QWidget* const control : user.controls()) {
            QVERIFY2(!control->accessibleName().isEmpty() ||
                         !control->property("text").toString().isEmpty(),
                     control->metaObject()->className());
        }
    }

    void nothingIsCrushedOnAnyToy() {
        Newcomer user;
        for (const Toy& toy : toys()) {
            user.click("toy-" + qt(toy.id));
            QCOMPARE(user.window().size(), QSize(1280, 720));
            for (const ParameterControl* const control :
                 user.window().findChildren<ParameterControl*>()) {
                QVERIFY2(!control->isVisible() ||
                             control->height() >= control->minimumSizeHint().height(),
                         toy.id.c_str());
            }
            QVERIFY2(user.find<QScrollArea>("Recipe").verticalScrollBar()->maximum() == 0,
                     toy.id.c_str());
        }
    }

    void thePictureHoldsStill() {
        Newcomer user;
        const Frame first = user.frame();
        const auto isStill = [&] {
            return user.frame().rect() == first.rect() && user.frame().visible() == first.visible();
        };
        for (const char* const method : {"none", "smote", "tomek", "otos"}) {
            user.chooseMethod(method);
            QVERIFY2(isStill(), method);
        }
        user.type("prior-flatten", "50");
        QVERIFY(isStill());
        user.stroke({user.points("Minority")[0]});
        QVERIFY(user.has("point-card") && isStill());
        for (const int key : {Qt::Key_S, Qt::Key_S, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_T}) {
            user.press(key);
            QVERIFY(isStill());
        }
    }

    void aSlidersEndsShowThisDataThere() {
        Newcomer user;
        const auto picture = [&](const QString& key, const QString& end) {
            return user.find<ParameterControl>(key).findChild<QLabel*>(end)->pixmap().toImage();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!picture("epsilon", "high-end").isNull(), 60'000);
        const QImage low = picture("lambda", "low-end");
        QVERIFY(low != picture("lambda", "high-end"));
        user.click("toy-moons");
        QTRY_VERIFY_WITH_TIMEOUT(picture("lambda", "low-end") != low, 60'000);
    }

    void thePriorCanBeDraggedAndMovesNoNewPoint() {
        Newcomer user;
        const Points made = user.points("Synthetic");
        const QPointF start = user.points("Prior")[0];
        user.stroke({start, start + QPointF(-1, 2)});
        VERIFY_NEAR(QLineF(user.points("Prior")[0], start + QPointF(-1, 2)).length(), 0, 0.03);
        QCOMPARE(user.points("Synthetic"), made);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.points("Prior")[0], start);
    }

    void aClickOnALabelHidesItsLayerAndAnotherShowsIt() {
        Newcomer user;
        const ViewBox view = user.plot().figure().view;
        user.clickLabel("Common class");
        QVERIFY(!user.mark("Majority") && user.plot().figure().view == view);
        user.clickLabel("Common class");
        QVERIFY(user.mark("Majority"));
    }

    void aHeldKeyShowsBefore() {
        Newcomer user;
        QTest::keyPress(&user.plot(), Qt::Key_O);
        user.settle();
        QVERIFY(!user.mark("Synthetic") && !user.scene().stage);
        QTest::keyRelease(&user.plot(), Qt::Key_O);
        user.settle();
        QVERIFY(user.mark("Synthetic"));
    }

    void theTabKeyReachesLambdaSoon() {
        Newcomer user;
        user.plot().setFocus();
        for (int stop = 0; stop < 4; ++stop) {
            user.press(Qt::Key_Tab);
        }
        QVERIFY(user.find<QSlider>("lambda").hasFocus());
    }

    void eachStageHasItsMarksAndALiveSlider() {
        Newcomer user;
        const auto story = [&] {
            return tellStage(*user.state().live.result(0), user.scene().stage.value());
        };
        user.click("stage-1");
        QCOMPARE(user.textOf("headline-detail"), story().sentence);
        QCOMPARE(user.points("Missed").size(), story().missed.size());
        QVERIFY(!user.mark("Synthetic") && !user.has("shift"));
        user.click("stage-2");
        QVERIFY(user.has("shift"));
        user.type("shift", "0");
        VERIFY_SAYS(user.textOf("headline-detail"), "the same weight");
        user.click("stage-3");
        user.type("epsilon", "1000x");
        VERIFY_SAYS(user.textOf("headline-detail"), "among 16 rare points");
        user.type("epsilon", "1x");
        user.click("stage-4");
        QCOMPARE(user.points("Without the margin term").size(), 24U);
        user.chooseMethod("smote");
        QVERIFY(user.mark("From a start to its partner"));
        user.chooseMethod("ros");
        QVERIFY(!user.find<QAbstractButton>("stage-3").isEnabled());
        user.click("stage-5");
        QVERIFY(!user.scene().stage);
    }

    void theStagesPlayInOrderAndAreNoEdit() {
        Newcomer user;
        user.click("How it works");
        QVERIFY(user.scene().stage == MethodStage::Problem);
        QTRY_VERIFY_WITH_TIMEOUT(user.scene().stage > MethodStage::Problem, 60'000);
        user.click("How it works");
        QVERIFY(!user.state().inspection.stages.isPlaying() && !user.state().document.isModified());
    }

    void theSmallPlanIsLinkedToThePlot() {
        Newcomer user;
        user.showTab("The mathematics");
        VERIFY_SAYS(QTextDocumentFragment::fromHtml(user.find<QLabel>("objective").text())
                        .toPlainText()
                        .toStdString(),
                    "Ω(T)");
        user.click("small-problem");
        auto& plan = user.find<QTableWidget>("Plan");
        QCOMPARE(plan.item(0, 5)->text(), "16.7");
        QCOMPARE(plan.item(6, 5)->text(), "100.0");
        QTest::mouseClick(plan.viewport(), Qt::LeftButton, {},
                          plan.visualItemRect(plan.item(2, 1)).center());
        user.settle();
        QVERIFY((user.scene().selected == PanelPoint{0, {true, 2}}));
    }

    void compareAddsRivalsAndExploreLosesNothing() {
        Newcomer user;
        const Scene alone = user.scene();
        user.click("Compare");
        QCOMPARE(user.plot().figure().panels.size(), 4U);
        QCOMPARE(user.plot().figure().panels[3].scores[0],
                 "Finds " + qt(formatPercent(
                                Rates(*assess(*user.state().live.result(3), 0).unseen).found)));
        VERIFY_SAYS(user.textOf("headline"), "best here");
        user.click("Explore");
        QVERIFY(user.scene() == alone);
        user.click("Compare");
        user.click("+ Panel");
        user.click("Explore");
        QCOMPARE(user.plot().figure().panels.size(), 1U);
        QCOMPARE(user.scene().panels.size(), 5U);
    }

    void onATableTheHeadlineIsOfEveryFeature() {
        Newcomer user;
        user.click("toy-breast-cancer");
        QCOMPARE(user.meter("found").after,
                 Rates(*assessInFullSpace(*user.state().live.result(0), 0).unseen).found);
        VERIFY_SAYS(user.textOf("headline-detail"),
                    "with all 30 features. The plot is a projection");
    }

    void presentingALessonGivesTheDataTheScreensHeight() {
        Newcomer user;
        user.press(Qt::Key_F2);
        user.click("next-unfinished");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_F11);
        QVERIFY(user.has("lesson-text") && user.has("epsilon") && !user.has("lambda") &&
                !user.has("Explore"));
        // The test's screen is square.
        user.window().resize(1422, 800);
        user.settle();

        QVERIFY(boundsOn(user.frame(), user.points("Majority")).height() >
                0.8 * user.window().height());
        user.press(Qt::Key_F11);
    }

    void theCourseRemembersWhatIsFinished() {
        Newcomer user;
        user.click("Lessons");
        user.click("lesson-");
        for (int step = 0; step < 4; ++step) {
            user.click("Next");
        }
        user.restart();
        user.click("Lessons");
        QCOMPARE(user.find<QProgressBar>("course-progress").value(), 1);
        VERIFY_SAYS(user.find<QAbstractButton>("next-unfinished").text().toStdString(), "1.1");
    }

    void aLessonsTextTakesMathematicsAndPointsAtThePlot() {
        const QString html = lessonHtml("$x_i^2 < \\lambda$ costs $5 or $10, `$a$`");
        QVERIFY2(html.contains("<sub><i>i</i></sub>") && html.contains("<sup>2</sup>") &&
                     html.contains("&lt;") && html.contains(u'λ'),
                 qPrintable(html));
        QVERIFY2(html.contains("costs $5 or $10") && html.contains("$a$"), qPrintable(html));
        Newcomer user;
        user.state().document.visit(
            std::ranges::find(course(), "3.4", &CourseLesson::number)->scene);
        user.settle();
        const Mark& pointer = user.plot().figure().panels[0].marks.back();
        QVERIFY(
            (std::get<Labels>(pointer.geometry) == Labels{{{-0.45, 1.45}, "the outlier", true}}));
    }
};

const Suite<FirstScreenTest> suite("first_screen");

} // namespace ballast::test::first_screen_test

#include "first_screen_test.moc"
