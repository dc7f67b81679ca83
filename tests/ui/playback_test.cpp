#include "core/results/panel_result.h"
#include "tests/recipes.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/plot/plot_view.h"

#include <QLabel>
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
        user.click("smote");
        const Points all = user.points("Synthetic");
        user.press(Qt::Key_B);
        rewind(user);
        for (Index point = 0; point < 3; ++point) {
            user.click("Playback: step forward");
            QCOMPARE(user.points("Synthetic"), Points(all.begin(), all.begin() + point + 1));
            QStringList parents;
            for (const Parent& parent : user.state().live.result(0)->resampling.parentsOf(point)) {
                parents << QString::number(parent.row + 1);
            }
            QCOMPARE(numbersOn(user), parents);
        }
        user.click("Playback: step back");
        QCOMPARE(user.find<QLabel>("playback-position").text().trimmed(), "2 of 159");
        QVERIFY(!user.mark("SVM") &&
                user.plot().figure().panels[0].footer[0].startsWith("No scores"));
        user.click("Close the playback");
        QCOMPARE(user.points("Synthetic"), all);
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
