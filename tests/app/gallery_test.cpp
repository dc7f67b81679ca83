// The manual's gallery: its commands run as they are written, and LaTeX takes what they make.
#include "tests/app/program.h"
#include "tests/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace ballast::test::gallery_test {

class GalleryTest : public ProgramTest {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty()) {
            QSKIP("pdflatex is not installed");
        }
        useNewFolder();
    }

    void theItemsForAPaperFitTwoColumns() {
        const QString manual = readFile(BALLAST_FIXTURES "/../../docs/gallery.md").c_str();
        int count = 0;
        for (const auto& block : QRegularExpression("```sh\nballast ([^`]*)```")
                                     .globalMatch(manual.section("\n## ", 1, 1))) {
            const Outcome outcome = ballast(block.captured(1));
            QVERIFY2(outcome.code == 0 && outcome.err.find("cut short") == std::string::npos,
                     outcome.err.c_str());
            ++count;
        }
        QCOMPARE(count, 6);
        const Outcome latex =
            shell("pdflatex -interaction=nonstopmode \"$CASES/../../../docs/gallery.tex\"");
        QVERIFY2(latex.code == 0 && !latex.out.contains("Overfull"), latex.out.constData());
    }

    void tikzAndEveryTableCompileWithinAnArticle() {
        ballast(
            R"(render toy:paper:majority=600 --rasterise on --maths on --title 'ε ≤ $\frac{a^2}{λ} 50% \mathbb{R} \text{a}$' --x-label '#1 \ $ ~' )"
            "--note 0,2:Here --inset 0,1,1,2 --chart sweep --cells 4 --folds 2 --width 120 -o "
            "figure.tex");
        ballast("evaluate toy:clouds toy:moons --classifier logistic --method none --method "
                "borderline-smote:k=3+tomek "
                "--folds 2 --repeats 2 -o tables.tex");
        shell(
            R"(printf '%s\n' '\documentclass{article}\usepackage{tikz,booktabs}\begin{document}' )"
            R"('\noindent\input{figure}\par\input{tables}\end{document}' > a.tex)");
        const Outcome latex = shell("pdflatex -interaction=nonstopmode a.tex");
        QVERIFY2(latex.code == 0 && !latex.out.contains("Overfull"), latex.out.constData());
        QCOMPARE(shell("pdflatex -interaction=nonstopmode figure.tex").code, 0);
    }
};

const Suite<GalleryTest> suite("gallery");

} // namespace ballast::test::gallery_test

#include "gallery_test.moc"
