// Missing values, in real rows and in synthetic ones.
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::gaps_test {

class GapsTest : public QObject {
    Q_OBJECT

private slots:
    void gapsCostNoRows() {
        const std::string dropped =
            notesOf(table("mostly-missing"), "missing=drop kind=rare_test=number");
        VERIFY_SAYS(std::string(dropped), "dropped 111 rows with a missing value in 'rare_test'");
        VERIFY_SAYS(std::string(dropped), "of 100 in class '0'");
        VERIFY_SAYS(notesOf("a,b,y\n?,?,1\n1,?,0\n2,2,0\n3,3,0\n4,4,1", "missing=drop"),
                    "in 'b' (2), 'a' (1): lines 2, 3; that is 1 of 2 in class '1', 1 of 3");
        VERIFY_SAYS(notesOf(table("gaps-flip-the-classes"), "missing=drop"),
                    "the minority has more than the majority");
        VERIFY_SAYS(notesOf(table("mostly-missing")),
                    "'rare_test' is left out: it is nearly empty");
        QCOMPARE(workspaceIn(table("mostly-missing"))->selection.rows.size(), 120U);
        QCOMPARE(workspaceIn(table("gaps-flip-the-classes"))->selection.rows.size(), 110U);
    }

    void gapsAreFilledFromTheTrainingPart() {
        const Selection read =
            workspaceIn("a,t,y\n1,p,1\n2,p,0\n8,q,0\n9,q,1\n7,q,0\n?,?,0")->selection;
        QCOMPARE(read.data.points.row(5), RowVector({{7.0, 0, 1}}));
        QCOMPARE(read.partFilledFrom({5}, {0, 1}).points, Matrix({{1.0, 1, 0}}));
    }

    void syntheticRowsDoNotPileUpOnTheFiller() {
        // Half of the minority lacks a value, and the median of all rows is the majority's.
        std::string text = "a,b,y\n";
        for (int i = 0; i < 300; ++i) {
            const bool minority = i < 40;
            text += fmt::format(
                "{}.5,{},{:d}\n", i % 40,
                minority && i % 2 == 0 ? "?" : std::to_string((minority ? 500 : 0) + i % 37),
                minority);
        }
        for (const std::string method : {"ros", "smote", "otos-alpha"}) {
            for (const std::string& value : valuesOf(
                     recordsOf(resultIn(text, "missing=median method=" + method), true), "b")) {
                QVERIFY2(*parseNumber(value) >= 500, method.c_str());
            }
        }
    }
};

const Suite<GapsTest> suite("gaps");

} // namespace ballast::test::gaps_test

#include "gaps_test.moc"
