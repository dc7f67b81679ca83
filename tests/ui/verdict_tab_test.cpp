// "Does it help?", groups and test files, and the buttons that mend what a note tells of.
#include "core/io/files.h"
#include "core/options/options.h"
#include "core/results/panel_result.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/charts/sweep_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

namespace ballast::test::verdict_tab_test {

namespace {

void openTable(WindowDriver& user, const std::string& name, const OptionValues& options) {
    user.window().files().openArgument(fixture("tables/" + name + ".csv"), options);
    user.settle();
}

/// The form reads the data anew before it changes the scene.
void awaitChange(WindowDriver& user, const std::function<void()>& gesture) {
    const DataSpec before = user.scene().data;
    gesture();
    QVERIFY(QTest::qWaitFor(
        [&] { return user.scene().data != before || user.has("hold-out-error"); }, 60'000));
    user.settle();
}

/// A map of two cells whose four folds have these G-means.
Chart chartOfFolds(const std::vector<double>& left, const std::vector<double>& right) {
    SweepMap map{prepare(defaultData(), 0), {}, {{{"lambda", {1.0, 2.0}}, {"", {0.0}}}}};
    for (const std::vector<double>& folds : {left, right}) {
        map.cells.push_back(
            {{.measures = {{"gmean", estimate(folds).mean}}, .byFold = {{"gmean", folds}}}});
    }
    return sweepChart(map, {});
}

} // namespace

class VerdictTabTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void theWindowAnswersAsTheCommandDoes() {
        WindowDriver user;
        openTable(user, "drift-in-time", {{"folds", "3"}, {"repeats", "1"}});
        user.press(Qt::Key_F9);
        const QString shown = qt(user.textOf("answer") + ' ' + user.textOf("evidence"));
        QVERIFY(shown.startsWith("No"));
        const Chart& chart = user.find<ChartView>("Verdict chart").chart();
        QCOMPARE(chart.plots[1].series[1].points[0].x(),
                 user.state().verdict.results().outcomes[0][Score::Sensitivity].mean);
        user.click("Table");
        QCOMPARE(user.find<QTableWidget>("Baselines").rowCount(), 8);
        VERIFY_SAYS(user.textOf("verdict-details"), "With the SVM, OTOS decides");
        QProcess command;
        command.start(
            qEnvironmentVariable("BALLAST_PROGRAM"),
            {"evaluate", fixture("tables/drift-in-time.csv").c_str(), "--folds=3", "--repeats=1"});
        QVERIFY(command.waitForFinished(-1));
        VERIFY_SAYS(QString(command.readAllStandardOutput()).simplified().toStdString(),
                    shown.simplified().toStdString());
        user.click("export-verdict");
        user.finishExport("Markdown", user.path("verdict.md"));
        VERIFY_SAYS(readFile(user.path("verdict.md").toStdString()),
                    "Does it help on drift-in-time.csv? No");
        user.chooseMethod("none");
        VERIFY_SAYS(user.textOf("evidence"), "no resampling to judge");
    }

    void aLeakIsClosedAndItsButtonsOpenAndCloseIt() {
        WindowDriver user;
        openTable(user, "repeated-patients", {});
        const auto told = [&] { return user.find<QLabel>("leak").text().toStdString(); };
        VERIFY_SAYS(told(), "A leak was closed: column 'patient_id' looks like an ID");
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "folds by group");
        user.click("Let the folds go by row");
        VERIFY_SAYS(told(), "Scores may be inflated");
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "may be inflated");
        user.click("Group by 'patient_id'");
        QVERIFY(!user.has("leak"));
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "folds by group");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.has("leak"));
    }

    void theProtocolTakesGroupsAnOrderAndATestFile() {
        WindowDriver user;
        openTable(user, "split-train", {{"method", "smote"}, {"repeats", "1"}});
        user.press(Qt::Key_F8);
        user.showTab("Scores");
        user.click("protocol");
        const auto remarks = [&] { return user.find<QLabel>("remarks").text().toStdString(); };
        awaitChange(user, [&] {
            auto& box = user.find<QComboBox>("Group by");
            emit box.activated(box.findText("outcome"));
        });
        VERIFY_SAYS(user.find<QLabel>("hold-out-error").text().toStdString(), "is the label");
        QVERIFY(user.scene().data.reading.grouping == Grouping());
        awaitChange(user, [&] { user.choose("Order by", "date"); });
        VERIFY_SAYS(remarks(), "in the order of 'date'");
        QVERIFY(!user.has("repeats"));
        user.click("test-data");
        awaitChange(user, [&] { user.answerFileDialog(fixture("tables/split-test.csv").c_str()); });
        VERIFY_SAYS(remarks(), "tested on the 60 rows of split-test.csv");
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "the test file");
        QVERIFY(
            !user.state().document.objectionTo(fixture("tables/split-test.csv").c_str()).isEmpty());
        awaitChange(user, [&] { user.click("test-data"); });
        QVERIFY(!user.scene().data.testTable);
    }

    void aFlatGuideIsMendedByItsButton() {
        WindowDriver user;
        openTable(user, "noise-then-rescore", {{"set", "guide=hinge"}});
        VERIFY_SAYS(user.notes(), "no different from OTOS-α");
        for (const QScrollArea* const area : user.window().findChildren<QScrollArea*>()) {
            QCOMPARE(area->isVisible() ? area->verticalScrollBar()->maximum() : 0, 0);
        }
        user.click("Use the squared hinge");
        QVERIFY(!user.has("remedies"));
        VERIFY_SAYS(user.status(), "effective share");
        QVERIFY(!user.state().live.result(0)->resampling.hadFlatGuide());
    }

    void aSweepColoursNoiseAlike() {
        const Chart noise = chartOfFolds({0.70, 0.80, 0.60, 0.74}, {0.76, 0.75, 0.66, 0.71});
        const std::vector<Tile>& alike = noise.plots[0].tiles;
        QVERIFY(std::abs(alike[0].share - alike[1].share) < 0.1 && !alike[1].bold);
        const Chart real = chartOfFolds({0.40, 0.50, 0.31, 0.43}, {0.76, 0.85, 0.66, 0.78});
        VERIFY_NEAR(real.plots[0].tiles[1].share - real.plots[0].tiles[0].share, 1, 1e-12);
        QVERIFY(real.plots[0].tiles[1].bold);
    }
};

const Suite<VerdictTabTest> suite("verdict_tab");

} // namespace ballast::test::verdict_tab_test

#include "verdict_tab_test.moc"
