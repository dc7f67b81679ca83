// A command that the window copies writes what the window does.
#include "tests/suite.h"
#include "tests/ui/export_steps.h"
#include "ui/window/scene_files.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QPushButton>

namespace ballast::test::copied_command_test {

namespace {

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

} // namespace

class CopiedCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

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
};

const Suite<CopiedCommandTest> suite("copied_command");

} // namespace ballast::test::copied_command_test

#include "copied_command_test.moc"
