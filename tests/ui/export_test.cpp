#include "core/io/files.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/exporting/export_dialog.h"
#include "ui/exporting/export_preview.h"
#include "ui/figure/compose/animation.h"
#include "ui/window/scene_files.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProcess>
#include <QPushButton>

namespace ballast::test::export_test {

namespace {

std::string content(const WindowDriver& user, const QString& name) {
    return readFile(user.path(name).toStdString());
}

void exportAs(WindowDriver& user, const QString& format, const QString& name) {
    user.showTab("Page");
    user.choose("Format", format);
    user.click("Export…");
    user.answerFileDialog(user.path(name));
}

/// Runs the command on the clipboard in the user's folder.
int runClipboard(WindowDriver& user) {
    const QString script = QString(R"(cd "$0" && ballast() { "$BALLAST_PROGRAM" "$@"; } && )") +
                           QApplication::clipboard()->text();
    return QProcess::execute("sh", {"-c", script, user.path("")});
}

int runCopiedCommand(WindowDriver& user) {
    user.click("Copy as command");
    return runClipboard(user);
}

/// On the preview, between two places in the numbers of the first panel's axes.
void dragOnPage(WindowDriver& user, QPointF from, QPointF to) {
    auto& preview = user.find<ExportPreview>();
    const Axes axes = preview.drawn()->layout.cells[0].axes;
    const QPoint end = preview.positionOf(axes.toDevice(to)).toPoint();
    QTest::mousePress(&preview, Qt::LeftButton, {},
                      preview.positionOf(axes.toDevice(from)).toPoint());
    WindowDriver::dragTo(preview, end);
    QTest::mouseRelease(&preview, Qt::LeftButton, {}, end);
    user.settle();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void nothingCanBeCopiedBeforeThereIsAFigure() {
        WindowDriver user;
        user.window().findChild<QAction*>("Export figure")->trigger();
        QVERIFY(!user.find<QWidget>("Copy image").isEnabled());
        user.settle();
        QVERIFY(user.find<QWidget>("Copy image").isEnabled());
    }
    void theWindowAndTheCopiedCommandGiveTheSameBytes() {
        WindowDriver user;
        user.drop(
            user.write("it's a.csv",
                       "a;\"b, c\";d;y\n1,5;2;1;p\n2;1;1;p\n5;6;2;q\n6;5;3;q\n7;7;1;q\n8;6;2;q\n"));
        user.tick("Features", "b, c");
        user.press(Qt::Key_Return);
        user.type("lambda", "12.5");
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.chooseMethod("smote");
        user.choose("overlay", "Loss");
        user.addStep("Tomek links");
        user.showTab("Classifier");
        user.choose("classifier", "k-NN");
        user.stroke({{0, 0}, {-0.3, 0.1}});
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.showTab("Text");
        user.type("Title 2", "-$HOME's \"best\"");
        user.choose("scores", "On");
        for (const QString format : {"PDF", "SVG", "PNG", "TikZ"}) {
            const QString ending = format == "TikZ" ? "tex" : format.toLower();
            exportAs(user, format, "window." + ending);
            QCOMPARE(runCopiedCommand(user), 0);
            QVERIFY2(content(user, "window." + ending) == content(user, "it's a." + ending),
                     qPrintable(format));
        }
    }

    void theMethodsTextsCommandWritesTheSameRowsAndVerdict() {
        WindowDriver user;
        user.window().files().openArgument(
            user.write("t.csv", readFile(fixture("tables/people.csv"))).toStdString(),
            {{"folds", "2"}, {"repeats", "1"}});
        user.settle();
        user.type("lambda", "4x");
        const auto runLastLine = [&] {
            user.click("Copy methods text");
            const QString text = QApplication::clipboard()->text();
            VERIFY_SAYS(text.toStdString(), "OTOS [");
            QApplication::clipboard()->setText(text.trimmed().section('\n', -1));
            QCOMPARE(runClipboard(user), 0);
        };
        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        runLastLine();
        user.click("write-rows");
        user.answerFileDialog(user.path("window.csv"));
        QCOMPARE(content(user, "t-resampled.csv"), content(user, "window.csv"));
        user.press(Qt::Key_F9);
        user.click("Table");
        user.click("export-verdict");
        runLastLine();
        VERIFY_SAYS(content(user, "t-verdict.tex"), "Does it help");
    }

    void theMethodsTextsCommandWritesTheSameSweep() {
        WindowDriver user;
        user.window().files().openArgument("toy:moons",
                                           {{"method", "smote"}, {"folds", "2"}, {"seed", "7"}});
        user.settle();
        user.showTab("Sweep");
        user.type("k", "9");
        user.click("export-sweep-csv");
        user.answerFileDialog(user.path("window.csv"));
        user.click("sweep-methods-text");
        const QString text = QApplication::clipboard()->text();
        VERIFY_SAYS(text.toStdString(), "2 held-out folds, with seed 7");
        const QString command = text.trimmed().section('\n', -1);
        QApplication::clipboard()->setText(command);
        QCOMPARE(runClipboard(user), 0);
        QCOMPARE(content(user, command.section(' ', -1)), content(user, "window.csv"));
    }

    void allThatTheTabsSetIsInTheCopiedCommand() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.showTab("Panels");
        user.choose("Columns", "ε");
        user.type("Columns values", "100,1000");
        for (QAction* const action : user.find<QPushButton>("Add a data set").menu()->actions()) {
            action->text() == "Moons" ? action->trigger() : void();
        }
        user.choose("chart", "Precision");
        user.showTab("Colours");
        user.choose("palette", "IBM");
        user.find<QListWidget>("Layers").setCurrentRow(2);
        user.type("Colour", "#102030");
        user.choose("Marker", "Stars");
        user.type("Opacity", "0.5");
        user.type("Legend name", "New $x_i$");
        user.showTab("Text");
        user.choose("maths", "On");
        user.type("Row 2", "Second");
        user.type("Footnote text", "It's small");
        user.showTab("Notes");
        user.click("Add a note");
        dragOnPage(user, {-0.5, 1.5}, {-1, 0});
        user.type("Inset", "0.5,1,1.5,2");
        QCOMPARE(user.scene().figure.looks,
                 (LayerLooks{{"synthetic", {0x102030, Symbol::Star, 0.5, "New $x_i$"}}}));
        exportAs(user, "SVG", "window.svg");
        VERIFY_SAYS(content(user, "window.svg"), ">Second<");
        VERIFY_SAYS(content(user, "window.svg"), ">(e) Paper: Precision-recall curves<");
        runCopiedCommand(user);
        QVERIFY(content(user, "window.svg") == content(user, "paper.svg"));
    }

    void notesAndTheInsetAreDraggedOnThePreview() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.showTab("Notes");
        user.click("Add a note");
        dragOnPage(user, {-0.5, 1.5}, {-1.5, 0});
        const auto note = [&] { return user.scene().figure.notes.at(0); };
        VERIFY_NEAR(note().at[1], 1.5, 0.02);
        dragOnPage(user, {-1.5, 0}, {-1, 2.5});
        VERIFY_NEAR(note().textAt.value()[1], 2.5, 0.03);
        dragOnPage(user, {-0.5, 1.5}, {0, 1});
        VERIFY_NEAR(note().at[0], 0, 0.03);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_NEAR(note().at[0], -0.5, 0.02);

        user.click("Draw an inset");
        dragOnPage(user, {1, 2}, {0.5, 1.5});
        VERIFY_NEAR(user.scene().figure.inset.value().part.left, 0.5, 0.02);
        const CellLayout cell = user.find<ExportPreview>().drawn()->layout.cells[0];
        dragOnPage(user, cell.axes.toNumbers(cell.inset->frame.rect().center()),
                   cell.axes.toNumbers(cell.axes.rect.center()));
        VERIFY_NEAR(user.scene().figure.inset->centre.value()[0], 0.5, 0.01);
        user.click("Remove note 1");
        QVERIFY(user.scene().figure.notes.empty() && !user.has("Note 1"));
    }

    void aChartAndATableAreWhatTheirCopiedCommandsMake() {
        WindowDriver user;
        user.state().document.edit([](Scene& scene) {
            scene.protocol = {{"repeats", 2.0}, {"folds", 3.0}};
        });
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.chooseMethod("smote");
        user.pick("View", "Charts");
        user.showTab("Scores");
        user.click("export-scores");
        user.tick("Columns", "F1");
        user.type("Label", "tab:mine");
        user.click("Export…");
        user.answerFileDialog(user.path("window.tex"));
        QCOMPARE(runCopiedCommand(user), 0);
        VERIFY_SAYS(content(user, "window.tex"), "Method & F1 \\\\");
        QCOMPARE(content(user, "window.tex"), content(user, "paper-scores.tex"));
        user.click("Done");

        user.choose("scores-view", "ROC");
        user.click("export-scores");
        exportAs(user, "SVG", "window.svg");
        QCOMPARE(runCopiedCommand(user), 0);
        QVERIFY(content(user, "window.svg") == content(user, "paper-curves.svg"));
        QVERIFY(chartSourceOf(user.scene().figure).kind == ChartKind::None);
    }

    void thePreviewOfAnAnimationMoves() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.choose("Format", "Animated");
        user.type("frames", "3");
        const QImage shown = user.find<ExportDialog>().preview();
        QTRY_VERIFY_WITH_TIMEOUT(user.find<ExportDialog>().preview() != shown, 60'000);
    }

    void everyWarningIsShown() {
        WindowDriver user;
        user.state().document.edit([](Scene& scene) {
            for (int i = 1; i <= 8; ++i) {
                scene.figure.notes.push_back({.at = {99, 99}, .text = "Far " + std::to_string(i)});
            }
        });
        user.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_SAYS(user.find<QLabel>("warnings").text().toStdString(), "8 warnings");
        VERIFY_SAYS(user.find<QLabel>("warnings").text().toStdString(), "Far 8");
    }

    void thePreviewFollowsTheSettingsWhichTheSceneKeeps() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        const auto& dialog = user.find<ExportDialog>();
        QVERIFY(dialog.height() <= 700 && !dialog.preview().allGray());
        user.click("16:9 slide");
        user.showTab("Colours");
        user.choose("colours", "Greyscale");
        user.showTab("Page");
        VERIFY_NEAR(static_cast<double>(dialog.preview().width()) / dialog.preview().height(),
                    16.0 / 9, 0.01);
        QVERIFY(dialog.preview().allGray());
        user.type("width", "5in");
        QCOMPARE(std::get<double>(user.scene().figure.values.at("width")), 127.0);
        user.click("Copy image");
        QCOMPARE(QApplication::clipboard()->image().width(), 1500);
        user.click("Copy caption");
        VERIFY_SAYS(QApplication::clipboard()->text().toStdString(), "OTOS adds 159 points (λ = ");
    }

    void aPaintedFigureOpensAsItsSceneButIsNeverSavedOver() {
        WindowDriver user;
        user.press(Qt::Key_2);
        user.stroke({{0, 2.5}, {1, 2.5}});
        const Points synthetic = user.points("Synthetic");
        user.press(Qt::Key_E, Qt::ControlModifier);
        QApplication::clipboard()->clear();
        user.click("Copy as command");
        QCOMPARE(QApplication::clipboard()->text(), "");
        exportAs(user, "PNG", "v1.2");
        user.restart();
        user.drop(user.path("v1.2.png"));
        QVERIFY(user.points("Synthetic") == synthetic && user.state().document.path().isEmpty());
    }

    void noDialogOutlivesItsScene_data() {
        QTest::addColumn<QString>("command");
        for (const char* const command : {"Export figure", "Export resampled data", "Save scene as",
                                          "Label and features", "Keep as a step"}) {
            QTest::newRow(command) << command;
        }
    }

    void noDialogOutlivesItsScene() {
        QFETCH(const QString, command);
        WindowDriver user;
        user.pick("Panels", "Compare this family");
        // The file cannot land before the event loop turns, and by then the dialog is open.
        user.window().files().open(fixture("scenes/format1-toy.ballast").c_str());
        user.window().findChild<QAction*>(command)->trigger();
        const QPointer<QWidget> dialog = QApplication::activeModalWidget();
        user.settle();
        QVERIFY(dialog && dialog->isVisible());
        user.answer(QMessageBox::Discard);
        QCOMPARE(user.scene().panels.size(), 1U);
        QVERIFY(!QApplication::activeModalWidget() && !(dialog && dialog->isVisible()));
    }

    void theDialogClosesWhenAPanelGoes() {
        WindowDriver user;
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.showTab("Text");
        QVERIFY(user.has("Title 2"));
        user.state().document.undo();
        QVERIFY(!user.has("Title 2"));
    }

    void notesThatAreBeingTypedCountAsUnsavedWork() {
        WindowDriver user;
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.find<QPlainTextEdit>("Text").insertPlainText("Half a thought");
        user.window().files().open(fixture("scenes/format1-toy.ballast").c_str());
        user.settle();
        user.answer(QMessageBox::Cancel);
        QCOMPARE(user.scene().lesson.steps.at(0).text, "Half a thought");
    }

    void aPlayingSliderLeavesTheNextSceneAlone() {
        WindowDriver user;
        user.type("epsilon", "5");
        QTest::mouseClick(&user.find<QAbstractButton>("Play ε blur"), Qt::LeftButton);
        user.state().document.reset({});
        QVERIFY(!user.state().document.inGesture() && user.scene() == Scene());
    }

    void warningsComeBeforeTheFile() {
        WindowDriver user;

        user.choose("solver", "Algorithm 1");
        user.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_SAYS(user.find<QLabel>("warnings").text().toStdString(), "has not converged");
        user.click("Done");
        user.choose("solver", "Exact");
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.choose("Format", "Animated");
        user.choose("Animate", "ε");
        user.type("frames", "3");
        VERIFY_SAYS(user.find<QLabel>("warnings").text().toStdString(), "collapsed");
        exportAs(user, "Animated", "a.gif");
        QVERIFY(content(user, "a.gif").starts_with("GIF89a"));
    }

    void aSlidersAnimationShowsTheSlider() {
        WindowDriver user;
        Scene scene = user.scene();
        scene.figure.animate = "lambda=0.1x:10x";
        scene.figure.values["frames"] = 3.0;
        const SliderPicture slider =
            animate(scene, user.state().live.results()).frames.at(1).slider.value();
        QCOMPARE((QStringList{slider.name, slider.low, slider.value, slider.high}),
                 (QStringList{"λ transport cost", "0.1x", "1x", "10x"}));
        QCOMPARE(slider.share, 0.5);
    }

    void aWebPagesSizeIsToldBeforehandAndItsCommandWritesTheSame() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.choose("Format", "Web page");
        user.type("Sliders", "k");
        VERIFY_SAYS(user.textOf("page-size"), "no slider 'k'");
        user.type("Sliders", "lambda shift=0,1");
        const double told = user.find<QLabel>("page-size").text().section(' ', 1, 1).toDouble();
        user.click("Copy as command");
        user.finishExport("Web page", user.path("a.html"));
        VERIFY_NEAR(static_cast<double>(content(user, "a.html").size()) / 1e6, told, 0.1);
        QCOMPARE(runClipboard(user), 0);
        QVERIFY(content(user, user.state().document.baseName() + ".html") ==
                content(user, "a.html"));
    }

    void aCancelledAnimationLeavesNoFile() {
        WindowDriver user;
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.choose("Format", "PNG frames");
        user.type("frames", "500");
        user.click("Export…");
        QTest::keyClicks(&user.find<QLineEdit>("fileNameEdit"), user.path("f"));
        QTest::keyClick(&user.find<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(user.has("Cancel"), 60'000);
        user.click("Cancel");
        QCOMPARE(QDir(user.path("")).entryList({"*.png*"}), QStringList());
    }
};

const Suite<ExportTest> suite("export");

} // namespace ballast::test::export_test

#include "export_test.moc"
