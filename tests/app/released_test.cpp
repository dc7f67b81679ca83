// The promise to scripts: each command line in fixtures/released gives the values that it gave in
// the release. Wording may change, and fields may be added.

#include "core/base/text.h"
#include "tests/app/program.h"
#include "tests/suite.h"

#include <QJsonArray>

namespace ballast::test::released_test {

namespace {

/// Fields that must be there, but whose values are wording, times, or a solver's own business.
bool isFree(const QString& path) {
    static const QRegularExpression free(
        // The format number rises, and the averaged precision-recall curve is due to be corrected.
        R"(^\.ballast$|\.precision_recall$)"
        R"(|\.(notes|seconds|reason|help|summary|allowed)$|\.parameters\[[^\]]*\]\.label$)"
        R"(|\.transport\.(iterations|marginal_error)$|\.steps\(cell\)$|\.seconds\(cell\)$)");
    return path.contains(free);
}

bool isNear(double released, double now) {
    return std::abs(now - released) <= 1e-6 * std::max(1.0, std::abs(released));
}

/// The entries of a list that may grow, such as the methods, by what identifies them.
QJsonObject byName(const QJsonArray& list) {
    QJsonObject entries;
    for (const QJsonValue entry : list) {
        entries[entry.toString(entry["id"].toString(entry["key"].toString()))] = entry;
    }
    return entries;
}

/// Lists where a new output falls short of the released one.
class Differences {
public:
    QStringList found;

    // NOLINTNEXTLINE(misc-no-recursion): JSON nests.
    void ofJson(const QJsonValue& released, const QJsonValue& now, const QString& path) {
        static const QRegularExpression mayGrow(R"(^\.(methods|metrics|toys|classifier)\b)"
                                                R"((.*\.(parameters|choices))?$)");
        if (released.type() != now.type()) {
            found << path + " is missing or of another type";
        } else if (isFree(path)) {
            return;
        } else if (released.isObject()) {
            for (const QString& key : released.toObject().keys()) {
                ofJson(released[key], now[key], path + '.' + key);
            }
        } else if (released.isArray() && path.contains(mayGrow)) {
            const QJsonObject entries = byName(released.toArray());
            const QJsonObject present = byName(now.toArray());
            for (const QString& name : entries.keys()) {
                ofJson(entries[name], present[name], path + '[' + name + ']');
            }
        } else if (released.isArray() && released.toArray().size() == now.toArray().size()) {
            for (qsizetype i = 0; i < released.toArray().size(); ++i) {
                ofJson(released[i], now[i], QString("%1[%2]").arg(path).arg(i));
            }
        } else if (released.isDouble() ? !isNear(released.toDouble(), now.toDouble())
                                       : released != now) {
            differ(path, released.toVariant().toString(), now.toVariant().toString());
        }
    }

    /// New columns may follow the released ones.
    void ofCsv(const QString& released, const QString& now) {
        const QList<QStringList> old = cellsOf(released);
        const QList<QStringList> fresh = cellsOf(now);
        if (old.size() != fresh.size()) {
            differ("the number of lines", QString::number(old.size()),
                   QString::number(fresh.size()));
            return;
        }
        for (qsizetype row = 0; row < old.size(); ++row) {
            for (qsizetype column = 0; column < old[row].size(); ++column) {
                const QString path = QString("line %1.%2(cell)").arg(row + 1).arg(old[0][column]);
                const QString cell = fresh[row].value(column, "(no cell)");
                if ((row == 0 || !isFree(path)) && !cellsAgree(old[row][column], cell)) {
                    differ(path, old[row][column], cell);
                }
            }
        }
    }

private:
    void differ(const QString& path, const QString& released, const QString& now) {
        found << QString("%1 was '%2', and is '%3'").arg(path, released, now);
    }

    static QList<QStringList> cellsOf(const QString& csv) {
        static const QRegularExpression commaOutsideQuotes(
            R"(,(?=(?:[^\x22]*\x22[^\x22]*\x22)*[^\x22]*$))");
        QList<QStringList> rows;
        for (const QString& line : csv.split('\n', Qt::SkipEmptyParts)) {
            rows << line.split(commaOutsideQuotes);
        }
        return rows;
    }

    /// A cell may hold several numbers, or a list of settings that may grow.
    static bool cellsAgree(QString released, QString now) {
        if (released.contains('=') && !released.contains('(')) {
            const QStringList settings = now.remove('"').split(',');
            return std::ranges::all_of(released.remove('"').split(','),
                                       [&](const QString& one) { return settings.contains(one); });
        }
        return std::ranges::equal(released.split(' '), now.split(' '),
                                  [](const QString& a, const QString& b) {
                                      const auto x = parseNumber(a.toStdString());
                                      const auto y = parseNumber(b.toStdString());
                                      return x && y ? isNear(*x, *y) : a == b;
                                  });
    }
};

QStringList differences(const QString& name, const QByteArray& released, const QByteArray& now) {
    Differences all;
    if (name.endsWith(".csv")) {
        all.ofCsv(released, now);
    } else if (name.endsWith(".json") || name.endsWith(".ballast")) {
        all.ofJson(QJsonDocument::fromJson(released).object(),
                   QJsonDocument::fromJson(now).object(), "");
    } else if (now.isEmpty()) {
        all.found << "it is empty";
    }
    return all.found;
}

} // namespace

class ReleasedTest : public ProgramTest {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void theComparisonSeesChangesAndAllowsAdditions() {
        const QByteArray json = R"({"a": [1, 2], "b": "x", "notes": ["old"]})";
        QCOMPARE(
            differences(".json", json, R"({"a": [1, 2.000001], "b": "x", "notes": [], "c": 1})"),
            QStringList());
        QCOMPARE(differences(".json", json, R"({"a": [1, 2.00001], "b": "y"})").size(), 3);
        QCOMPARE(differences(".json", json, R"({"a": [1], "b": "x", "notes": []})").size(), 1);
        const QByteArray csv = "a,b\n1 2,\"k=1,m=2\"\n";
        QCOMPARE(differences(".csv", csv, "a,b,c\n1 2.0,\"k=1,l=0,m=2\",3\n"), QStringList());
        QCOMPARE(differences(".csv", csv, "a,c\n1 2.1,\"k=1,m=3\"\n").size(), 3);
        QCOMPARE(differences(".csv", csv, "a,b\n").size(), 1);
    }

    void aCommandGivesWhatItGave_data() {
        QTest::addColumn<QString>("name");
        const QString lines = readFile(fixture("released/commands.txt")).c_str();
        for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
            const QString name = line.section(' ', 0, 0);
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void aCommandGivesWhatItGave() {
        QFETCH(const QString, name);
        const QDir record(fixture("released/outputs/").c_str() + name);
        const auto recorded = [&](const QString& output) {
            return QByteArray::fromStdString(readFile(record.filePath(output).toStdString()));
        };
        const Outcome outcome = shell("\"$CASES/../released/run\" " + name);
        QVERIFY2(outcome.code == recorded("exit-code").trimmed().toInt(), outcome.err.c_str());
        QStringList outputs = record.entryList(QDir::Files);
        outputs.removeOne("exit-code");
        QCOMPARE(files(), outputs);
        for (const QString& output : outputs) {
            const QStringList found = differences(output, recorded(output), file(output));
            if (programIsForWindows() && name == "iml" && output == "a.json") {
                QEXPECT_FAIL("", "this SVM's coefficients differ by 1e-4 on Windows", Continue);
            }
            QVERIFY2(found.isEmpty(), qPrintable(output + ": " + found.mid(0, 5).join("; ")));
        }
    }
};

const Suite<ReleasedTest> suite("released");

} // namespace ballast::test::released_test

#include "released_test.moc"
