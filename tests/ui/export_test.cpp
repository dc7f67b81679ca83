#include "core/io/files.h"
#include "tests/suite.h"
#include "tests/ui/export_steps.h"
#include "ui/exporting/export_dialog.h"
#include "ui/exporting/export_preview.h"
#include "ui/figure/compose/animation.h"
#include "ui/window/scene_files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>

namespace ballast::test::export_test {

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
