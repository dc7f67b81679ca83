// The label and the IDs, in tables shaped like well-known ones.
#include "tests/core/made_up.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::guesses_test {

namespace {

/// The label, then after a ? any that are as likely.
std::string labelIn(const std::string& bytes) {
    const Selection read = workspaceIn(bytes)->selection;
    std::string text = read.columns[read.labelColumn].name;
    for (const Index rival : read.labelGuess.rivals) {
        text += '?' + read.columns[rival].name;
    }
    return text;
}

std::string kindOf(const MadeUpColumn& column) {
    const std::string text =
        madeUp(700, {measurement("a"), column, measurement("b"), label("outcome")});
    return idOf(kindChoices, workspaceIn(text)->selection.columns[1].kind);
}

MadeUpColumn within(const std::string& name, Index part, Index parts) {
    return {name, [=](Index row, bool minority, Random&) {
                return minority && row % parts == part ? "1" : "0";
            }};
}

} // namespace

class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameSettlesTheLabel() {
        const MadeUpColumn a = measurement("a");
        QCOMPARE(labelIn(madeUp(700, {a, flag("HasCrCard", 0.7), label("Exited"),
                                      drawn("Satisfaction", 1, 5), flag("Complain", 0.4),
                                      drawn("Points", 100, 900)})),
                 "Exited");
        QCOMPARE(labelIn(madeUp(700, {a, label("isFraud"), within("isFlaggedFraud", 0, 10)})),
                 "isFraud");
        QCOMPARE(labelIn(madeUp(700, {a, flag("default", 0.05), flag("loan", 0.15), label("y")})),
                 "y");
        QCOMPARE(labelIn(madeUp(700, {a, label("Attrition"), flag("OverTime", 0.3),
                                      drawn("YearsWithManager", 0, 12)})),
                 "Attrition");
        QCOMPARE(labelIn(madeUp(700, {a, flag("anaemia", 0.1), flag("DEATH_EVENT", 0.35)})),
                 "DEATH_EVENT");
    }

    void aRareFlagStandsLastOrFirst() {
        const MadeUpColumn a = measurement("a");
        QCOMPARE(labelIn(madeUp(700, {a, flag("BPMeds", 0.04), flag("prevalentStroke", 0.02),
                                      label("TenYearCHD")})),
                 "TenYearCHD");
        QCOMPARE(labelIn(madeUp(700, {label("SeriousDlqin2yrs"), a, measurement("b")})),
                 "SeriousDlqin2yrs");
    }

    void neitherSymptomsNorTwoValuedMeasurementsAreAskedAbout() {
        const MadeUpColumn a = measurement("a");
        QCOMPARE(labelIn(madeUp(700, {a, flag("s1", 0.1), flag("s2", 0.05), flag("s3", 0.1),
                                      flag("s4", 0.02), flag("cardio", 0.5)})),
                 "cardio");
        QCOMPARE(
            labelIn(madeUp(
                700, {a, byRow("lip", [](Index row) { return row % 30 == 0 ? "1.00" : "0.48"; }),
                      byRow("site", [](Index row) { return fmt::format("s{}", row % 8); })})),
            "site");
    }

    void aCountIsNoLabelAndAnEvenedOutFlagIs() {
        const MadeUpColumn a = measurement("a");
        QCOMPARE(labelIn(madeUp(700, {label("Dlq"), a, drawn("NumberOfDependents", 0, 4)})), "Dlq");
        QCOMPARE(
            labelIn(madeUp(700, {a, flag("meds", 0.05),
                                 byRow("chd", [](Index row) { return std::to_string(row % 2); })})),
            "chd");
    }

    void numbersBesideLetteredCodesAreCodes() {
        QCOMPARE(kindOf(byRow("diag",
                              [](Index row) {
                                  return fmt::format("{}{}", row % 10 == 0 ? "V" : "",
                                                     250 + row % 30);
                              })),
                 "nominal");
    }

    void aFlagThatSumsOthersUpIsTheLabelAndTheyAreNoFeatures() {
        const std::string text = madeUp(
            700, {measurement("Torque"), measurement("Wear"), label("Broke"), within("TWF", 0, 3),
                  within("HDF", 1, 3), within("PWF", 2, 3), flag("RNF", 0.02)});
        QCOMPARE(labelIn(text), "Broke");
        QCOMPARE(joined(transformed(workspaceIn(text)->selection.features, &Feature::name)),
                 "Torque, Wear, RNF");
    }

    void closeColumnsAreAskedAbout() {
        QCOMPARE(labelIn(table("rare-flag-in-the-middle")), "took_offer?has_card");
        QCOMPARE(
            labelIn(madeUp(700, {measurement("a"), flag("default", 0.05), flag("deposit", 0.45)})),
            "default?deposit");
    }

    void whatIsNoDataIsPassedOver() {
        const Selection unknown = workspaceIn(table("three-unknown-labels"))->selection;
        QCOMPARE(joined(unknown.classNames(true)), "yes");
        QCOMPARE(unknown.rows.size(), 297);
        VERIFY_SAYS(flat(unknown.notes), "left out 3 rows labelled 'unknown'");
        QCOMPARE(
            workspaceIn(table("three-unknown-labels"), "minority=unknown")->selection.rows.size(),
            300);
        QCOMPARE(labelIn(readFile(fixture("formats/dictionary-first.xlsx"))), "churn");
        const Selection sick =
            workspaceIn(readFile(fixture("formats/record-numbers.data")))->selection;
        QCOMPARE(joined(sick.classNames(true)) + '/' + joined(sick.classNames(false)),
                 "sick/negative");
    }

    void anIdIsKnownHoweverItsNameIsWritten() {
        for (const char* const name :
             {"customerid", "CUSTOMERID", "CustomerId", "CLIENTNUM", "policy_number", "AccountNo",
              "STAY_IDENTIFIER", "patient nbr", "xyzid", "RefNumber"}) {
            QCOMPARE(name + kindOf(drawn(name, 15'000'000, 300)), name + std::string("id"));
        }
        QCOMPARE(kindOf(drawn("EmployeeNumber", 1, 2000)), "id");
    }

    void aQuantityOrACategoryWithSuchANameIsNoId() {
        QCOMPARE(kindOf(drawn("amount_paid", 100, 90'000)), "whole");
        QCOMPARE(kindOf(drawn("cell_number", 0, 60)), "whole");
        QCOMPARE(kindOf(drawn("visit_number", 1, 14)), "whole");
        QCOMPARE(kindOf(drawn("lines_of_code", 1, 100)), "whole");
        QCOMPARE(kindOf(measurement("uric_acid")), "number");
        QCOMPARE(kindOf(flag("covid", 0.3)), "flag");
        QCOMPARE(kindOf(drawn("admission_type_id", 1, 8)), "nominal");
    }
};

const Suite<GuessesTest> suite("guesses");

} // namespace ballast::test::guesses_test

#include "guesses_test.moc"
