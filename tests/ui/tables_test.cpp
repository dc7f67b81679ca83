// A real table in the window: its preview, its pictures, its rows and their export.
#include "core/io/files.h"
#include "core/io/unpacking.h"
#include "core/options/options.h"
#include "core/results/panel_result.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/controls/chart_view.h"
#include "ui/figure/paint/crowding.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSlider>
#include <QTableWidget>
#include <QTextBrowser>

namespace ballast::test::tables_test {

namespace {

void open(WindowDriver& user, const std::string& name, const OptionValues& options = {}) {
    user.window().files().openArgument(
        name.starts_with("toy:") ? name : fixture("tables/" + name + ".csv"), options);
    user.settle();
}

std::string textOf(WindowDriver& user, const QString& box) {
    return user.find<QPlainTextEdit>(box).toPlainText().toStdString();
}

void clickCell(WindowDriver& user, QTableView& view, int row, int column) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, column)).center());
    user.settle();
}

void typeInCell(WindowDriver& user, QTableView& view, int row, int column, const QString& text) {
    view.setCurrentIndex(view.model()->index(row, column));
    QTest::keyClick(&view, Qt::Key_F2);
    auto* const box = view.viewport()->findChildren<QLineEdit*>().back();
    box->selectAll();
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
    user.settle();
}

std::string asideOf(WindowDriver& user, int panel = 0) {
    return user.plot().figure().panels[panel].aside.value(0).toStdString();
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void thePreviewChangesKindsNamesAndCodes() {
        WindowDriver user;
        user.drop(fixture("tables/ready-made-dummies.csv").c_str());
        auto& columns = user.find<QTableView>("Features");
        const QAbstractItemModel& model = *columns.model();
        QCOMPARE(model.index(6, 2).data(Qt::EditRole), "Ordinal");
        QCOMPARE(model.index(2, 5).data(), "a dummy of site");
        QVERIFY(!model.index(0, 1).data(Qt::DecorationRole).value<QPixmap>().isNull());
        clickCell(user, columns, 6, 2);
        QTest::keyClick(user.find<QComboBox>("Kind").view(), Qt::Key_Down);
        QTest::keyClick(user.find<QComboBox>("Kind").view(), Qt::Key_Return);
        user.settle();
        typeInCell(user, columns, 0, 0, "Height");
        typeInCell(user, columns, 1, 4, "soon");
        VERIFY_SAYS(textOf(user, "Notes"), "A special code is a number");
        typeInCell(user, columns, 1, 4, "-1.15");
        user.click("OK");
        const Reading& reading = user.scene().data.reading;
        QVERIFY(reading.columns.at("ward").kind == ColumnKind::Nominal);
        QVERIFY(reading.columns.at("a").name == "Height" &&
                reading.columns.at("b").codes == std::vector{-1.15});
    }

    void openingATableChangesNothingButTheData() {
        WindowDriver user;
        user.state().document.edit([](Scene& scene) {
            scene.protocol = {{"test", "paired"}, {"grids", "published"}};
            scene.setShown(Layer::Margins, true);
        });
        Scene expected = user.scene();
        user.window().files().open(fixture("tables/flag-and-grade.csv").c_str());
        user.settle();
        user.click("OK");
        expected.data = user.scene().data;
        QVERIFY(expected.data.reading == Reading());
        QVERIFY(user.scene() == expected);
        user.click("toy-moons");
        expected.data = toyData({"moons"});
        QVERIFY(user.scene() == expected);
    }

    void aCloseLabelIsAskedAboutAndAnEncodingOffered() {
        WindowDriver user;
        const std::string text = "\xe2\xe5\xf1,p,q,b\n.1,0,1,.5\n.2,0,0,.6\n.3,1,0,.7\n.4,0,0,.8";
        user.window().files().openArgument(user.write("t.csv", text).toStdString(), {});
        user.settle();
        const Scene before = user.scene();
        VERIFY_SAYS(textOf(user, "Notes"), "line 1 is not UTF-8");
        user.find<QComboBox>("Encoding").setCurrentText("klingon");
        user.settle();
        VERIFY_SAYS(textOf(user, "Notes"), "no encoding 'klingon'");
        QVERIFY(user.scene() == before);
        user.find<QComboBox>("Encoding").setCurrentText("windows-1251 — Cyrillic");
        user.settle();
        VERIFY_SAYS(user.find<QLabel>("Other labels").text().toStdString(), "Which is the label?");
        user.choose("Label column", "p");
        user.click("OK");
        QCOMPARE(user.state().live.workspace()->selection.features[0].name, "вес");

        user.window().files().open(user.write("next.csv", text));
        user.settle();
        QCOMPARE(user.find<QComboBox>("Encoding").currentText(), "windows-1251");
    }

    void eachClassHasALookARegionAndABrush() {
        WindowDriver user;
        user.drop(fixture("tables/four-classes.csv").c_str());
        user.choose("Classes", "Keep them apart");
        user.click("OK");
        VERIFY_SAYS(user.status(), "60, 30 → 60, 12 → 60, 6 → 60");
        std::set<std::pair<Ink, Symbol>> looks;
        for (const QString name : {"Class A", "Class B", "Class C", "Class D"}) {
            looks.emplace(user.mark(name)->look.ink, user.mark(name)->look.symbol);
        }
        QCOMPARE(looks.size(), 4U);
        QCOMPARE(
            std::ranges::count(user.plot().figure().panels[0].marks, Role::Regions, &Mark::role),
            4);
        VERIFY_SAYS(user.plot().figure().footnote.toStdString(), "macro averages");
        user.press(Qt::Key_2);
        user.choose("Brush", "Class C");
        user.stroke({{0, 0}});
        VERIFY_SAYS(user.status(), "60, 30 → 60, 13 → 60, 6 → 60");
        user.press(Qt::Key_F8);
        user.showTab("Threshold");
        QCOMPARE(user.find<ChartView>("Confusion matrix").chart().plots[0].tiles.size(), 16U);
        QVERIFY(!user.has("threshold"));
    }

    void eachSpaceSaysWhatItHides() {
        WindowDriver user;
        open(user, "toy:breast-cancer", {{"method", "otos"}, {"method", "none"}});
        user.click("layer-named-scores");
        VERIFY_SAYS(asideOf(user), "On all 30 features: sens. 0.9");
        user.choose("Work in", "The full space");
        const Index misdrawn =
            std::ranges::count(user.plot().figure().panels[0].marks, Role::Misdrawn, &Mark::role);
        QVERIFY(misdrawn > 0);
        VERIFY_SAYS(asideOf(user), "Picture and model disagree on");
        for (const QString layer : {"layer-disagreement", "layer-loadings"}) {
            const QImage drawn = user.plot().grab().toImage();
            user.click(layer);
            QVERIFY(user.plot().grab().toImage() != drawn);
            user.click(layer);
        }
        user.click("use-exact-plane");
        VERIFY_SAYS(asideOf(user), "agree on every real point");
        QCOMPARE(user.mark("SVM")->legend, "SVM boundary");

        const Points before = user.points("Majority");
        auto& slider = user.find<QSlider>("shift");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 3, slider.height() / 2});
        WindowDriver::dragTo(slider, {slider.width() - 5, slider.height() / 2});
        user.settle();
        QVERIFY(user.points("Majority") == before);
        QTest::mouseRelease(&slider, Qt::LeftButton);
        user.settle();
        QVERIFY(user.points("Majority") != before);
        VERIFY_SAYS(asideOf(user), "agree on every real point");
        user.press(Qt::Key_BracketRight, Qt::ControlModifier);
        VERIFY_SAYS(asideOf(user, 1), "agree on every real point");
        QCOMPARE(user.scene().planePanel, 1);
    }

    void aTableIsFramedOnItsBulkInItsOwnUnits() {
        std::string text = "mass,size,y\n90000,5,0\n";
        for (int i = 0; i < 900; ++i) {
            Random random(0, "bulk", i);
            text += i < 100 ? "1000,50,0\n"
                            : fmt::format("{:.0f},{:.1f},{:d}\n", 1000 + 2000 * random.normal(),
                                          50 + 10 * random.normal(), i % 9 == 0);
        }
        WindowDriver user;
        user.window().files().openArgument(user.write("t.csv", text).toStdString(),
                                           {{"method", "ros"}, {"show", "counts"}});
        user.settle();
        const Figure& figure = user.plot().figure();
        const PanelLayout& panel = user.plot().figureLayout().panels[0];
        QVERIFY(figure.units[0].offset + figure.units[0].unit * figure.view.right < 10'000);
        QCOMPARE(std::ranges::max(user.points("Beyond the edge"), {}, &QPointF::x),
                 user.points("Majority")[0]);
        const Axes& axes = user.plot().figureLayout().axes;
        VERIFY_NEAR(axes.toDevice({0, axes.yTicks.key("50")}).y(),
                    panel.frame.toDevice(user.points("Majority")[1]).y(), 1e-6);
        const auto first =
            std::ranges::find(figure.panels[0].marks, Role::StackCounts, &Mark::role);
        QCOMPARE(std::get<Labels>(first->geometry)[0].text, "×100");
        QVERIFY(crowdedOpacity(user.points("Majority"), 30, panel.frame, true) < 0.5);
        QCOMPARE(crowdedOpacity(Points(400), 30, panel.frame, true), 1);
    }

    void featuresAndRowsFollowThePlot() {
        WindowDriver user;
        open(user, "flag-and-grade", {{"method", "otos-alpha:epsilon=1000"}});
        user.press(Qt::Key_F8);
        user.showTab("Features");
        QCOMPARE(user.find<QListWidget>("Columns").count(), 4);
        VERIFY_SAYS(user.find<QListWidget>("Columns").item(0)->text().toStdString(),
                    "the synthetic spread is");
        QCOMPARE(user.find<ChartView>("Feature chart").chart().plots[0].series.size(), 3U);
        user.chooseMethod("ros");
        VERIFY_SAYS(user.find<QLabel>("features-summary").text().toStdString(),
                    "64 of the 64 synthetic rows (100%) are near copies");

        user.chooseMethod("smote");
        user.showTab("Rows");
        auto& rows = user.find<QTableView>("Rows");
        QCOMPARE(rows.model()->rowCount(), 160);
        clickCell(user, rows, 1, 0);
        QVERIFY((user.state().inspection.focus()->point == PointId{false, 1}));
        user.stroke({user.points("Synthetic")[0]});
        const Index picked =
            rowOfPoint(*user.state().live.result(0), user.state().inspection.focus()->point);
        QVERIFY(picked != 1 && rows.selectionModel()->isRowSelected(static_cast<int>(picked)));
        const std::string firstCell = rows.model()->index(96, 0).data().toString().toStdString();
        user.state().inspection.pin(PanelPoint{0, {true, 0}});
        user.showTab("Point");
        const QString story = user.find<QTextBrowser>("Point").toPlainText();
        VERIFY_SAYS(story.toStdString(), "\nSynthetic\nline ");
        VERIFY_SAYS(story.toStdString(), "\na\n" + firstCell + '\n');
        VERIFY_SAYS(story.toStdString(), "Categories\nfrom line");
    }

    void anExportWarnsFirstAndWritesTheRowsThatAreJudged() {
        WindowDriver user;
        open(user, "flag-and-grade", {{"method", "otos-alpha:epsilon=1000"}});
        for (const QString space : {"full", "plane"}) {
            user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            if (space == "plane") {
                user.click("The plane's rows");
                VERIFY_SAYS(textOf(user, "Warnings"), "made in the plane");
            }
            VERIFY_SAYS(textOf(user, "Warnings"), "the synthetic spread is");
            QCOMPARE(user.find<QTableView>("Rows to write").model()->rowCount(), 160);
            user.click("write-rows");
            user.answerFileDialog(user.path(space + ".csv.gz"));
            QCOMPARE(QProcess::execute(qEnvironmentVariable("BALLAST_PROGRAM"),
                                       {"resample", fixture("tables/flag-and-grade.csv").c_str(),
                                        "--space", space, "--method", "otos-alpha:epsilon=1000",
                                        "-o", user.path("command.csv")}),
                     0);
            QCOMPARE(unpacked(readFile(user.path(space + ".csv.gz").toStdString()), {}),
                     readFile(user.path("command.csv").toStdString()));
        }
    }
};

const Suite<TablesTest> suite("tables");

} // namespace ballast::test::tables_test

#include "tables_test.moc"
