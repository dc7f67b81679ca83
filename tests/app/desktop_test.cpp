// The files that an install adds must keep up with the program.
#include "tests/app/program.h"
#include "tests/suite.h"

namespace ballast::test::desktop_test {

class DesktopTest : public ProgramTest {
    Q_OBJECT

    static std::string installed(const std::string& name) {
        return fixture("../../resources/desktop/" + name);
    }

    /// The words are as Bash parts them. `compopt` works only within a real completion.
    QByteArray offers(const QString& words) const {
        return shell(QString(R"(bash -c 'compopt() { :; }; . "%1"
                COMP_WORDS=(ballast %2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _ballast "$BALLAST_PROGRAM" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                echo -n "${COMPREPLY[*]}"')")
                         .arg(installed("ballast.bash").c_str(), words))
            .out;
    }

private slots:
    void init() { useNewFolder(); }

    void theManPageHasEveryCommand() {
        QList<QByteArray> commands = offers(R"("")").split(' ');
        commands.removeOne("toy:");
        QCOMPARE(commands.size(), 10);
        for (const QByteArray& command : commands) {
            VERIFY_SAYS(readFile(installed("ballast.1")), "\n.B " + command.toStdString() + '\n');
        }
    }

    void bashCompletesCommandsOptionsAndValues() {
        shell("touch scene1.ballast");
        QCOMPARE(offers("sc"), "scene scene1.ballast");
        QCOMPARE(offers("render to"), "toy:");
        QCOMPARE(offers("render toy : m"), "moons");
        QCOMPARE(offers("evaluate --tu"), "--tune --tune-by");
        QCOMPARE(offers("evaluate --tune n"), "none nested");
        QCOMPARE(offers("evaluate --tune-by a"), "accuracy auc ap");
        QCOMPARE(offers("evaluate --tune-by b"), "balanced_accuracy brier");
        QCOMPARE(offers("render --method otos-"), "otos-alpha otos-beta");
        QCOMPARE(offers("render --method = smot"), "smote smote-nc smote-n");
        QCOMPARE(offers("render --classifier l"), "logistic");
        QCOMPARE(offers("inspect --scale s"), "symmetric standard");
        QCOMPARE(offers("render --hide sh"), "shading");
    }
};

const Suite<DesktopTest> suite("desktop");

} // namespace ballast::test::desktop_test

#include "desktop_test.moc"
