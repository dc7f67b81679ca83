#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/plan_map.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTableWidget>
#include <QTextBrowser>

namespace ballast::test::teaching_test {

namespace {

QPoint onScreen(WindowDriver& user, QPointF point, Index panel = 0) {
    return user.plot().figureLayout().panels[panel].frame.toDevice(point).toPoint();
}

void hover(WindowDriver& user, QWidget& widget, QPointF position) {
    QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, {},
                     {});
    QApplication::sendEvent(&widget, &move);
    user.settle();
}

std::string textOf(WindowDriver& user, const QString& browser) {
    return user.find<QTextBrowser>(browser).toPlainText().toStdString();
}

/// Where a point's column or row of the plan is drawn.
QRectF bandOf(WindowDriver& user, PointId point) {
    const auto& map = user.find<PlanMap>();
    const SharedResult result = user.state().live.result(user.state().document.activePanel());
    const QRectF band = PlanChart(result).bandOf(point);
    return {map.positionOf({0, band.bottomLeft()}), map.positionOf({0, band.topRight()})};
}

QPointF onStrip(WindowDriver& user, PointId point) {
    const QRectF band = bandOf(user, point);
    return {band.left() + 4, band.center().y()};
}

std::string cardOf(WindowDriver& user) {
    user.click("About");
    std::string text = textOf(user, "card");
    user.press(Qt::Key_Escape);
    user.window().activateWindow();
    return text;
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void panelsShareTheDataAndKeepTheirSettings() {
        WindowDriver user;
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.type("epsilon", "10");
        QTest::mouseClick(&user.plot(), Qt::LeftButton, {}, onScreen(user, {2, 0}, 1));
        user.settle();
        user.type("epsilon", "100");
        const auto subtitle = [&](Index panel) {
            return user.plot().figure().panels[panel].subtitle;
        };
        QVERIFY(subtitle(1).endsWith("ε = 100") && subtitle(2).endsWith("ε = 10") &&
                !subtitle(0).endsWith("ε = 100"));
        QVERIFY(user.plot().figure().panels[1].highlighted);
        user.type("majority", "100");
        for (const SharedResult& result : user.state().live.results()) {
            QCOMPARE(result->resampling.made(), 58);
        }
        for (int i = 0; i < 15; ++i) {
            user.press(Qt::Key_T, Qt::ControlModifier);
        }
        QCOMPARE(user.plot().figure().panels.size(), 12U);
        for (int i = 0; i < 15; ++i) {
            user.press(Qt::Key_W, Qt::ControlModifier);
        }
        QCOMPARE(user.plot().figure().panels.size(), 1U);
    }

    void oneClickGivesTheFamilyOrFigure2() {
        WindowDriver user;
        user.click("toy-wine");
        VERIFY_SAYS(user.find<QLabel>("trust").text().toStdString(), "55% of the variance, and 3");
        user.pick("Panels", "Compare this family");
        QCOMPARE(user.plot().figure().panels.size(), 9U);
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "5 held-out folds");
        user.pick("Panels", "The paper's Figure 2");
        QCOMPARE(user.plot().figure().panels[2].title, "OTOS-β");
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "a fresh sample");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.plot().figure().panels.size(), 9U);
    }

    void eachPanelHasItsOwnClassifier() {
        WindowDriver user;
        user.chooseMethod("smote");
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.showTab("Classifier");
        user.choose("classifier", "Logistic");
        user.type("c", "10");
        const auto panels = [&] { return user.plot().figure().panels; };
        QCOMPARE(panels()[0].title + '|' + panels()[1].title, "SMOTE, SVM|SMOTE, Logistic");
        QCOMPARE(panels()[0].subtitle + '|' + panels()[1].subtitle, "|C = 10");
        user.click("layer-margins");
        QCOMPARE(std::ranges::count(panels()[0].marks, Role::Margin, &Mark::role), 2);
        QCOMPARE(std::ranges::count(panels()[1].marks, Role::Margin, &Mark::role), 0);
        VERIFY_SAYS(cardOf(user), findClassifier("logistic").card.weakness);

        user.showTab("Classifier");
        user.click("Use in all panels");
        QVERIFY(user.scene().panels[0].recipe == user.scene().panels[1].recipe);
        QVERIFY(panels()[0].title == "SMOTE" && user.mark("Logistic boundary"));
    }

    void stepsAreAddedEditedAndRemoved() {
        WindowDriver user;
        user.click("toy-clouds");
        QVERIFY(!user.has("steps"));
        user.addStep("Tomek links");
        QCOMPARE(user.plot().figure().panels[0].title, "OTOS + Tomek links");
        QVERIFY(user.has("remove") && !user.has("lambda"));
        const Segments links = std::get<Segments>(user.mark("Link")->geometry);
        QCOMPARE(user.points("Cleaned away").size(), 2 * links.size());
        QCOMPARE(user.points("Synthetic").size() + user.points("Minority").size(),
                 240 - links.size());
        user.choose("remove", "Majority");
        QCOMPARE(user.points("Synthetic").size(), 200U);

        user.find<QListWidget>("steps").setCurrentRow(0);
        user.settle();
        user.type("ratio", "0.5");
        QVERIFY(user.scene().panels[0].recipe == recipeOf("otos:ratio=0.5+tomek:remove=majority"));
        user.click("Remove this step");
        QVERIFY(user.scene().panels[0].recipe.method() == "tomek" && !user.has("steps"));
    }

    void aPlanOntoSyntheticPointsIsLinkedToThePlot() {
        WindowDriver user;
        user.state().document.editPanel(
            [](Panel& panel) { panel = panelOf("smote:ratio=0.5+otos"); });
        user.press(Qt::Key_F8);
        user.showTab("Plan");
        auto& map = user.find<PlanMap>();
        map.grab();
        hover(user, map, onStrip(user, {true, 3}));
        VERIFY_SAYS(user.textOf("headline-detail"), "Synthetic point 4. Parents");
        hover(user, map, bandOf(user, {true, 100}).center());
        VERIFY_SAYS(user.textOf("headline-detail"), "Synthetic point 101. Its mass goes to");
        const Segments lines = std::get<Segments>(user.mark("Transport")->geometry);
        QCOMPARE(lines[0].p2(), user.points("Synthetic")[58]);
    }

    void scoresComeAfterThePictureAndAreNeverStale() {
        WindowDriver user;
        QStringList footers;
        connect(&user.plot(), &PlotView::redrawn, &user.plot(), [&] {
            if (user.plot().figure().panels[0].title == "ADASYN") {
                footers << user.plot().figure().panels[0].footer[0];
            }
        });
        user.click("layer-named-scores");
        user.chooseMethod("adasyn");
        QVERIFY(footers.front().contains(u'…') && !footers.back().contains(u'…'));
        user.press(Qt::Key_F8);
        user.showTab("Scores");
        user.choose("scores-view", "Quick scores");
        QVERIFY(footers.back().contains(
            "F1 " + user.find<QTableWidget>("Quick scores").item(1, 0)->text()));
        user.plot().disconnect(&user.plot());
    }

    void aPointExplainsItself() {
        WindowDriver user;
        const QImage plain = user.plot().grab().toImage();
        hover(user, user.plot(), onScreen(user, user.points("Prior")[3]));
        VERIFY_SAYS(user.textOf("headline-detail"), "Its mass goes to");
        const QImage explaining = user.plot().grab().toImage();
        const QPoint bystander = onScreen(user, user.points("Majority")[0]);
        QVERIFY(explaining.pixelColor(bystander).lightness() >
                plain.pixelColor(bystander).lightness() + 30);
        for (const LegendEntry& entry : user.plot().figureLayout().legend) {
            QCOMPARE(explaining.copy(entry.key.toRect()), plain.copy(entry.key.toRect()));
        }
        hover(user, user.plot(), {5, 5});
        QCOMPARE(user.plot().grab().toImage(), plain);

        QTest::mouseClick(&user.plot(), Qt::LeftButton, {},
                          onScreen(user, user.points("Minority").back()));
        user.settle();
        for (const char* const part :
             {"Point 42, minority", "Produced", "Real neighbours", "Mass", "Loss", "x1 = -0.45"}) {
            VERIFY_SAYS(textOf(user, "Point"), part);
        }
        user.chooseMethod("smote");
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_N);
        VERIFY_SAYS(textOf(user, "Point"), "Synthetic point 1");
        VERIFY_SAYS(textOf(user, "Point"), "Gap");
    }

    void everyQuantityOfEveryMethodCanBeDrawn() {
        WindowDriver user;
        user.click("toy-clouds");
        for (const Sampler& sampler : samplers()) {
            user.chooseMethod(qt(sampler.name));
            VERIFY_SAYS(cardOf(user), sampler.card.weakness);
            const SharedResult result = user.state().live.result(0);
            for (const Quantity& quantity : result->quantities) {
                user.choose("overlay", qt(quantity.name));
                const std::string legend =
                    quantity.categories.empty() ? quantity.name : quantity.describe(0);
                QVERIFY2(!user.points(qt(capitalised(legend))).empty(), quantity.name.c_str());
            }
            QVERIFY(user.state().live.result(0) == result);
        }
    }

    void thePlanIsLinkedToThePlot() {
        WindowDriver user;
        user.press(Qt::Key_F8);
        user.showTab("Plan");
        auto& map = user.find<PlanMap>();
        const QImage plain = map.grab().toImage();
        hover(user, map, bandOf(user, {true, 17}).center());
        VERIFY_SAYS(user.textOf("headline-detail"), "Synthetic point 18");
        hover(user, map, onStrip(user, {false, 41}));
        VERIFY_SAYS(user.textOf("headline-detail"), "Point 42");
        hover(user, map, {-5, -5});
        QCOMPARE(map.grab().toImage(), plain);
        hover(user, user.plot(), onScreen(user, user.points("Minority").back()));
        QVERIFY(map.grab().toImage() != plain);

        user.click("plan-lines");
        user.type("plan-lines", "0.2");
        Index lines = 0;
        for (const Mark& mark : user.plot().figure().panels[0].marks) {
            lines += mark.legend == "Plan" ? std::ssize(std::get<Segments>(mark.geometry)) : 0;
        }
        QVERIFY(lines > 0);
        QCOMPARE(
            lines,
            (user.state().live.result(0)->resampling.steps[0].lineage.plan().dense().array() >= 0.2)
                .count());
    }

    void theSolverCanBeSteppedScrubbedAndPlayed() {
        WindowDriver user;
        const Points final = user.points("Synthetic");
        user.press(Qt::Key_F8);
        user.showTab("Solver");
        auto& scrubber = user.find<QSlider>("Iteration");
        QTest::keyClick(&scrubber, Qt::Key_Home);
        user.settle();
        const Points first = user.points("Synthetic");
        QCOMPARE(user.plot().figure().panels[0].subtitle, "iteration 0");
        user.click("Step forward");
        QVERIFY(first != final && user.points("Synthetic") != first);
        user.click("Play the solver");
        QTRY_VERIFY_WITH_TIMEOUT(!user.state().inspection.isPlayingSolver(), 60'000);
        user.settle();
        QVERIFY(user.points("Synthetic") == final);
        QTest::keyClick(&scrubber, Qt::Key_Home);
        user.chooseMethod("smote");
        QVERIFY(!user.state().inspection.frame());
    }

    void playingASliderLeavesNoTrace() {
        WindowDriver user;
        const Points before = user.points("Synthetic");
        auto& play = user.find<QAbstractButton>("Play ε blur");
        QTest::mouseClick(&play, Qt::LeftButton);
        QTRY_VERIFY(user.points("Synthetic") != before);
        QTest::mouseClick(&play, Qt::LeftButton);
        user.settle();
        QVERIFY(user.scene() == Scene() && !user.state().document.canUndo());
    }

    void theKeyboardReachesEverythingAndAllHasAName() {
        WindowDriver user;
        user.press(Qt::Key_F8);
        user.showTab("Plan");
        QSet<const QWidget*> reached;
        for (int i = 0; i < 90; ++i) {
            user.press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (const QWidget* const widget : user.window().findChildren<QWidget*>()) {
            const bool input = widget->inherits("QSlider") || widget->inherits("QLineEdit") ||
                               widget->inherits("QComboBox");
            const auto* const button = qobject_cast<const QAbstractButton*>(widget);
            if (widget->isVisible() && widget->isEnabled() && input) {
                QVERIFY2(reached.contains(widget) && !widget->accessibleName().isEmpty(),
                         qPrintable(widget->parent()->objectName()));
            } else if (widget->isVisible() && button) {
                QVERIFY2(!(button->text() + button->accessibleName()).isEmpty(),
                         qPrintable(widget->objectName()));
            }
        }
        user.plot().setFocus();
        user.press(Qt::Key_2);
        user.press(Qt::Key_Space);
        user.press(Qt::Key_5);
        const QPointF painted = user.points("Minority").back();
        for (const int key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space}) {
            user.press(key);
        }
        QVERIFY(user.points("Minority").size() == 43 &&
                user.points("Minority").back().y() > painted.y());
    }
};

const Suite<TeachingTest> suite("teaching");

} // namespace ballast::test::teaching_test

#include "teaching_test.moc"
