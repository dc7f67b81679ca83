#include "core/results/panel_result.h"
#include "core/scene/files/scene_file.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPointer>
#include <QSlider>

namespace ballast::test::playback_test {

namespace {

QStringList numbersOn(WindowDriver& user) {
    QStringList numbers;
    for (const Mark& mark : user.plot().figure().panels[0].marks) {
        const auto* const labels = std::get_if<Labels>(&mark.geometry);
        for (const Label& label : labels&& mark.role == Role::Other ? *labels : Labels()) {
            numbers << label.text;
        }
    }
    return numbers;
}

void rewind(WindowDriver& user) {
    user.state().inspection.playback.seek(0);
    user.settle();
}

using Action = std::function<void(Document&)>;

/// Two panels of two steps, each with a λ of its own, in a lesson whose second step has a third.
Scene sceneToPlayIn() {
    Scene scene;
    scene.panels = {panelOf("otos:lambda=11,ratio=0.5+otos:lambda=22"), panelOf("otos:lambda=33")};
    scene.lesson.steps.resize(2);
    scene.lesson.steps[1].setup = Setup{.panels = {panelOf("otos:lambda=44")}};
    return scene;
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void itPausesScrubsAndEndsOnTheResult() {
        WindowDriver user;
        const Playback& playback = user.state().inspection.playback;
        const QLineF path(user.points("Prior")[0], user.points("Synthetic")[0]);
        const Line after = std::get<Line>(user.mark("SVM")->geometry);
        const Line before = std::get<Line>(user.mark("Before")->geometry);
        QVERIFY(!user.has("playback"));
        user.press(Qt::Key_T);
        QTest::keyClick(&user.find<QSlider>("Moment"), Qt::Key_Home);
        rewind(user);
        QVERIFY(!playback.isRunning());
        QCOMPARE(user.points("Synthetic")[0], path.p1());
        for (int i = 0; i < 5; ++i) {
            user.click("Playback: step forward");
        }
        QCOMPARE(user.points("Synthetic")[0], path.center());
        VERIFY_NEAR(std::get<Line>(user.mark("SVM")->geometry).offset,
                    (before.offset + after.offset) / 2, 1e-12);

        user.choose("Speed", "20");
        QCOMPARE(playback.speed(), 20.0);
        user.click("Pause or resume");
        QTRY_VERIFY(!playback.isRunning());
        user.settle();
        QCOMPARE(user.points("Synthetic")[0], path.p2());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.has("playback") && !user.state().document.canUndo());
    }

    void pointsAreBuiltOneAtATimeBesideTheirNumberedParents() {
        WindowDriver user;
        user.chooseMethod("smote");
        const Points all = user.points("Synthetic");
        user.press(Qt::Key_B);
        rewind(user);
        for (Index point = 0; point < 3; ++point) {
            user.click("Playback: step forward");
            QCOMPARE(user.points("Synthetic"), Points(all.begin(), all.begin() + point + 1));
            QStringList parents;
            for (const Parent& parent : user.state().live.result(0)->resampling.parentsOf(point)) {
                parents
                    << QString("#%1  %2").arg(parent.row + 1).arg(qt(formatPercent(parent.weight)));
            }
            QCOMPARE(numbersOn(user), parents);
        }
        user.click("Playback: step back");
        QCOMPARE(user.find<QLabel>("playback-position").text().trimmed(), "2 of 159");
        QVERIFY(!user.mark("SVM") && user.plot().figure().panels[0].scores[0] == "No scores");
        user.click("Close the playback");
        QCOMPARE(user.points("Synthetic"), all);
    }

    void whatInterruptsAPlayingSliderFindsItsValuePutBack_data() {
        QTest::addColumn<Action>("action");
        const auto add = [](const char* name, const Action& action) {
            QTest::newRow(name) << action;
        };
        add("another panel", [](Document& document) { document.setActivePanel(1); });
        add("another step", [](Document& document) { document.setActiveStep(1); });
        add("another method", [](Document& document) {
            document.editPanel([](Panel& panel) { panel.switchTo({}, "smote"); });
        });
        add("a panel removed", [](Document& document) {
            document.edit([](Scene& scene) { scene.panels.erase(scene.panels.begin()); });
        });
        add("a panel copied", [](Document& document) {
            document.edit([&](Scene& scene) { scene.panels.push_back(document.panel()); });
        });
        add("undo", [](Document& document) { document.undo(); });
        add("redo", [](Document& document) { document.redo(); });
        add("a lesson's step", [](Document& document) { document.turnTo(1); });
    }

    void whatInterruptsAPlayingSliderFindsItsValuePutBack() {
        QFETCH(const Action, action);
        WindowDriver user;
        Document& played = user.state().document;
        Document plain;
        for (Document* const document : {&played, &plain}) {
            document->reset(sceneToPlayIn());
            document->edit([](Scene& scene) { scene.seed = 1; });
            document->edit([](Scene& scene) { scene.seed = 2; });
            document->undo();
        }
        user.settle();
        auto& play = user.find<QAbstractButton>("Play λ transport cost");
        const QPointer<QAbstractButton> alive(&play);
        QTest::mouseClick(&play, Qt::LeftButton);
        QTRY_VERIFY(played.scene() != plain.scene());
        action(played);
        action(plain);
        QVERIFY(!alive || !play.isChecked());
        QCOMPARE(writeScene(played.scene()), writeScene(plain.scene()));
        played.undo();
        plain.undo();
        QCOMPARE(writeScene(played.scene()), writeScene(plain.scene()));
    }

    void everyKindOfRecipeCanBeBuilt() {
        WindowDriver user;
        user.click("toy-clouds");
        for (const char* const recipe :
             {"smote:ratio=0.5+otos+enn", "undersample", "tomek", "racog", "ros"}) {
            user.state().document.editPanel([&](Panel& panel) { panel = panelOf(recipe); });
            user.settle();
            const std::size_t made = user.points("Synthetic").size();
            user.state().inspection.playback.start(Playback::Film::OneByOne);
            user.state().inspection.playback.seek(0.45);
            user.settle();
            QVERIFY2(made == 0 || user.points("Synthetic").size() < made, recipe);
            user.press(Qt::Key_Escape);
        }
    }
};

const Suite<PlaybackTest> suite("playback");

} // namespace ballast::test::playback_test

#include "playback_test.moc"
