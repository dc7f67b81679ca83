#include "core/io/files.h"
#include "core/options/options.h"
#include "tests/core/panels.h"
#include "tests/fuzz/exercise.h"
#include "tests/suite.h"

#include <QDir>
#include <QStringEncoder>

namespace ballast::test::reading_test {

using namespace std::string_literals;

namespace {

/// What is read then comes from the file alone, with no coded category and no filler.
const OptionValues numbersOnly{{"categories", "ignore"}, {"missing", "drop"}};

Selection selectionOf(const std::string& bytes, const OptionValues& options = {}) {
    Scene scene = openBytes(bytes, "t", dialectOf(options)).scene;
    applyOptions(options, scene);
    return prepare(scene.data, 0)->selection;
}

/// "a b: 1 2 +; 3 4 -": the features, then each point and its side.
std::string digestOf(const Selection& selection) {
    std::vector<std::string> names;
    std::ranges::transform(selection.features, std::back_inserter(names), &Feature::name);
    std::vector<std::string> points;
    for (Index i = 0; i < selection.data.points.rows(); ++i) {
        std::vector<std::string> values;
        std::ranges::transform(selection.data.points.row(i), std::back_inserter(values),
                               formatExact);
        points.push_back(joined(values, " ") + (selection.data.isMinority(i) ? " +" : " -"));
    }
    return joined(names, " ") + ": " + joined(points, "; ");
}

/// One way of saving a table, drawn at random.
struct Saver {
    Random random;
    /// What the reader must be told.
    OptionValues options = numbersOnly;
    std::string separator = pick({",", ";", "\t", "  ", "|", ", "});
    std::string lineEnd = pick({"\n", "\r\n", "\r"});
    bool spaced = separator == "  ";
    bool quoted = chance(4);
    bool decimalComma = (quoted || separator[0] != ',') && chance(2);
    bool indexed = chance(3);
    bool padded = !spaced && chance(4);

    bool chance(Index oneIn) { return random.below(oneIn) == 0; }
    std::string pick(const std::vector<std::string>& options) {
        return options[random.below(std::ssize(options))];
    }

    std::string line(std::vector<std::string> cells, const std::string& index) {
        for (std::string& cell : cells) {
            if (decimalComma && parseNumber(cell)) {
                std::ranges::replace(cell, '.', ',');
            }
            cell = quoted ? fmt::format("\"{}\"", cell) : cell;
        }
        if (indexed) {
            cells.insert(cells.begin(), '"' + index + '"');
        }
        return joined(cells, separator) + (padded ? separator : "") + lineEnd +
               (chance(10) ? lineEnd : "");
    }

    std::string encode(const std::string& text) {
        const QString wide = QString::fromStdString(text);
        switch (random.below(5)) {
        case 0:
            return "\ufeff" + text;
        case 1:
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                             QStringEncoder::Flag::WriteBom)(wide))
                .toStdString();
        case 2:
            return QByteArray(QStringEncoder(QStringEncoder::Utf16BE,
                                             QStringEncoder::Flag::WriteBom)(wide))
                .toStdString();
        case 3:
            options.emplace("encoding", "windows-1252");
            return wide.toLatin1().toStdString();
        default:
            return text;
        }
    }

    std::string save(const Matrix& points) {
        std::string text = separator == ";" && chance(3) ? "sep=;" + lineEnd : "";
        text += chance(3) ? pick({"Survey", "# made by hand, twice",
                                  "Table 1: what we measured in the spring"}) +
                                lineEnd + lineEnd
                          : "";
        text += line({"größe", "b", "c", "kind"}, "");
        for (Index i = 0; i < points.rows(); ++i) {
            const std::string label =
                i % 4 == 1 ? pick({"sick", "Sick", "SICK"}) : pick({"well", " Well"});
            text += line({formatExact(points(i, 0)), formatExact(points(i, 1)),
                          formatExact(points(i, 2)), label},
                         std::to_string(i));
        }
        text += line({"1", pick({"NA", "?", "n/a", "NaN", "null", "#N/A", "-"}), "2", "well"},
                     std::to_string(points.rows()));
        return encode(text);
    }
};

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAmongNumbersInTheFirstRowsAreData() {
        for (const std::string word : {"5more", "<0.1"}) {
            std::string rows;
            for (int row = 0; row < 40; ++row) {
                rows += fmt::format("site {},{},{}\n", row % 7,
                                    row < 3 || row % 9 == 0 ? word : std::to_string(row % 4),
                                    row % 5 == 1 ? "yes" : "no");
            }
            for (const std::string above : {"site,size,class\n", "A title\nsite,size,class\n"}) {
                QCOMPARE(
                    selectionOf(above + rows, {{"categories", "one-hot"}, {"missing", "median"}})
                        .rows.size(),
                    40U);
            }
        }
    }

    void anyDialectReadsBackTheSame() {
        for (Seed seed = 0; seed < 600; ++seed) {
            const Matrix points = (randomPoints(10 + seed % 20, 3, seed) * 1e4).array().round() /
                                  (seed % 2 == 0 ? 100 : 1e4);
            Saver saver{Random(seed, "dialect")};
            const std::string file = saver.save(points);
            Selection read;
            QCOMPARE(refusal([&] { read = selectionOf(file, saver.options); }), refusal([] {}));
            QVERIFY2(largestDifference(read.data.points, points) == 0, file.c_str());
            QVERIFY2(read.features[0].name == "größe", file.c_str());
            QCOMPARE(read.data.minorityCount(), (points.rows() + 2) / 4);
        }
    }

    void reads_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* file, const char* expected) {
            QTest::newRow(name) << QByteArray(file) << QByteArray(expected);
        };
        const char* const usual = "a b: 1 2.5 +; 3 4 -; 5 6 -";
        row("no header", "1,2.5,x\n3,4,y\n5,6,y", "#1 #2: 1 2.5 +; 3 4 -; 5 6 -");
        row("label first", "class,a,b\n+1,1,2.5\n0,3,4\n0.0,5,6", usual);
        row("id column", "patient_id,a,b,y\n7,1,2.5,1\n9,3,4,0\n8,5,6,0", usual);
        row("R row names", "a b y\n\"1\" 1 2.5 1\n\"2\" 3 4 0\n\"3\" 5 6 0", usual);
        row("NumPy", "# a,b,y\n1e0,2.5e0,1\n3,4,0\n5,6,0", usual);
        row("units", "a,b,y\ncm,kg,\n1,2.5,1\n3,4,0\n5,6,0", usual);
        row("padded title and footer",
            "Results,,,\n,,,\n,a,b,y\n,1,2.5,1\n,3,4,0\n,5,6,0\nSource: us,,,", usual);
        row("single quotes", "a,b,y\n1,2.5,'1'\n3,4,'-1'\n5,6,'-1'", usual);
        row("line break in a cell",
            "a,b,note,y\n1,2.5,\"x,\n\"\"z\"\"\",1\n3,4,it's,0\n5,6,5\" disk,0", usual);
        row("signs as classes", "a,b,y\n1,2.5,+\n3,4,-\n5,6,-", usual);
        row("our own output", "a,b,y,synthetic\n1,2.5,1,0\n3,4,0,0\n5,6,0,1", usual);
        row("header twice", "a,b,y\n1,2.5,1\na,b,y\n3,4,0\n5,6,0", usual);
        row("years as names", "2019,2020,class\n1,2,x\n3,4,y\n5,6,y",
            "2019 2020: 1 2 +; 3 4 -; 5 6 -");
        row("grouped", "a;y\n1.234,5;1\n1.234;0\n−2 000;0", "a: 1234.5 +; 1234 -; -2000 -");
        row("accountants' minus", "a,y\n(1.5),1\n2-,0\n3,0", "a: -1.5 +; -2 -; 3 -");
        row("percent and money", "a,b,y\n1%,$2.5,1\n3 %,4 €,0\n5%,£6,0", usual);
        row("dashes for units", "a,b,y\n-,-,-\n1,2.5,1\n3,4,0\n5,6,0", usual);
        row("libsvm", "# c\n+1 qid:3 2:2.5 1:1\r\n\r\n-1 2:4 # c\n-1",
            "x1 x2: 1 2.5 +; 0 4 -; 0 0 -");
        row("libsvm from 0", "1 0:1\n2 1:4\n2 0:3", "x0 x1: 1 0 +; 0 4 -; 3 0 -");
        row("arff",
            "% c\n@RELATION r\n@attribute 'a' real\n@attribute n {0,1}\n@attribute b numeric\n"
            "@attribute class {'x y', z}\n@data\n1, 0, 2.5, z\n3,?,4,'x y' % c\n{0 5, 2 "
            "6}\n?,1,1,z\n1,1,?,'x y'",
            usual);
        row("keel",
            "@relation r\n@attribute t{p,n}\n@attribute a real[0, 9]\n@attribute b real "
            "[0,9]\n@attribute c integer\n"
            "@inputs a, b\n@outputs t\n@data\np, 1, 2.5, 0\nn, 3, 4, 0\nn, 5, 6, 1",
            usual);
        row("orange",
            "t\ta\tb\td\tm\np "
            "n\tc\tcontinuous\td\tc\nclass\t\t\t\tmeta\np\t1\t2.5\t0\t1\nn\t3\t4\t1\nn\t5\t6\t0\t2",
            usual);
    }

    void reads() {
        QFETCH(const QByteArray, file);
        QFETCH(const QByteArray, expected);
        QCOMPARE(refusal([&] { selectionOf(file.toStdString(), numbersOnly); }), refusal([] {}));
        QCOMPARE(digestOf(selectionOf(file.toStdString(), numbersOnly)), expected.toStdString());
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const std::string& file, const char* message) {
            QTest::newRow(message) << QByteArray::fromStdString(file) << QByteArray(message);
        };
        row(" \n", "t: the file is empty");
        row("ab\0\1\2cd"s, "binary file");
        row("\x1f\x8b\x08 and no more", "the archive is damaged");
        row("a\n1\n2", "only one column");
        row("a,label\n1,x\n2,x\n3,x", "only one class, 'x'");
        row("a,label\n1,AA\n2,Aa\n3,aa", "only one class, spelt 'AA', 'Aa', 'aa'");
        row("a,b,label\n1,2,\n1,3,\n2,2,", "'label' has no values");
        row("a,b\n0.1,0.2\n0.3,0.4\n0.5,0.7", "no column looks like a class label");
        row("a,y\nred,1\nblue,0\nred,0", "no column is left");
        row("\x80,y\n1,1\n2,0\n3,0", "line 1 is not UTF-8");
        row("a,b,y\n1,2,1\n3,0\n5,6,0", "t: line 3, column 3: the row has 2 cells");
        row("a,b,y\n1,2,1\n3,4,5,0\n5,6,0", "t: line 3, column 4: the row has 4 cells");
        row("a,b,y\n1,2,1\n3,4,0\n5,\"6,0\n7,8,0", "line 4, column 2: a quote opens");
        row("a;y\n1,234;1\n2,345;0\n3,456;0", "line 2, column 'a': '1,234' could be 1234 or 1.234");
        row("a,y\n1,1\n1e200,0\n3,0", "line 3, column 'a': '1e200' is too large");
        row("a,b,y\n1,?,1\n2,3,0\n4,5,0", "no minority row is left");
        row("1 2000000000:1", "past the limit of 20000 columns");
        row("1 1:1 2:1\n0 1:2 2:x", "line 2, column 7: expected index:number, not '2:x'");
        row("1 1:1 1:2", "feature 1 is given twice");
        row(joined(std::vector(4000, "1 19999:1"s), "\n"), "more than the limit of 60000000 cells");
        row("a" + std::string(30000, ',') + "b\n", "more than the limit of 20000");
        row("@relation r\n@attribute a real\n@attribute c {x,y}\n@data\nx,x",
            "line 5, column 'a': 'x' is not a number");
        row("@relation r\n@attribute a real\n@data\n{7 1}",
            "line 4: '7' is not an attribute index");
        row("PK\3\4 and no more", "damaged or cut short");
    }

    void refuses() {
        QFETCH(const QByteArray, file);
        QFETCH(const QByteArray, message);
        VERIFY_SAYS(refusal([&] { selectionOf(file.toStdString(), numbersOnly); }),
                    message.toStdString());
    }

    void choicesOverrideGuesses() {
        const std::string file = "id,a,colour,y\n7,1,red,p\n8,,Blue,q\n9,4,blue,r\n10,9,red,r";
        QCOMPARE(digestOf(selectionOf(file, {{"minority", "P"}})),
                 "a colour=blue colour=red: 1 0 1 +; 4 1 0 -; 4 1 0 -; 9 0 1 -");
        QCOMPARE(digestOf(selectionOf(
                     file, {{"minority", "P"}, {"missing", "drop"}, {"categories", "ignore"}})),
                 "a: 1 +; 4 -; 9 -");
        QCOMPARE(digestOf(selectionOf(
                     file, {{"minority", "p,q"}, {"categories", "ignore"}, {"kind", "id=number"}})),
                 "id a: 7 1 +; 8 4 +; 9 4 -; 10 9 -");
        QCOMPARE(digestOf(selectionOf(file, {{"kind", "colour=nominal"}, {"drop", "2"}})),
                 "colour=blue colour=red: 0 1 -; 1 0 +; 1 0 -; 0 1 -");
        QCOMPARE(digestOf(selectionOf(
                     file, {{"label", "3"}, {"missing", "drop"}, {"categories", "ignore"}})),
                 "a: 1 +; 4 -; 9 +");
        QCOMPARE(digestOf(selectionOf("a;y\n1,234;1\n2,345;0", {{"decimal", "comma"}})),
                 "a: 1.234 +; 2.345 -");
        QCOMPARE(digestOf(selectionOf("7,8\n1,1\n2,0", {{"header", "yes"}})), "7: 1 +; 2 -");
        VERIFY_SAYS(refusal([&] {
                        selectionOf(file, {{"label", "z"}});
                    }),
                    "no column 'z'; the columns are id, a, colour, y");
        VERIFY_SAYS(refusal([&] {
                        selectionOf(file, {{"minority", "z"}});
                    }),
                    "no class 'z'; the classes are p, q, r");
    }

    void aSlipInAColumnIsNamed() {
        VERIFY_SAYS(
            flat(selectionOf("a,b,y\n1,1,1\n2,2,0\n3,3.o,0\n4,4,0\n5,5,0", numbersOnly).notes),
            "line 4 holds '3.o'");
    }

    // Made with openpyxl: a cover sheet, then a title, a date column, an error cell and booleans.
    void readsAWorkbook() {
        const std::string bytes = readFile(fixture("formats/book.xlsx"));
        QCOMPARE(digestOf(selectionOf(bytes, numbersOnly)), "a b: 1.234 2 +; 3 4 -; 5 -6.5 -");
        VERIFY_SAYS(flat(selectionOf(bytes).notes), "column 'when' is left out: it holds dates");
        VERIFY_SAYS(flat(selectionOf(bytes).notes), "line 7");
        QCOMPARE(digestOf(selectionOf(bytes, {{"sheet", "Other"}})), "z: 7 +; 8 -; 9 -");
        VERIFY_SAYS(refusal([&] {
                        selectionOf(bytes, {{"sheet", "4"}});
                    }),
                    "the sheets are Cover, Data, Other");
    }

    void aWorkbookThatLiesAboutItsSizeIsRefused() {
        std::string bytes = readFile(fixture("formats/book.xlsx"));
        // In the central directory, the unpacked size starts 22 bytes before the name.
        const std::size_t size = bytes.rfind("xl/worksheets/sheet2.xml") - 22;
        VERIFY_SAYS(refusal([&] { selectionOf(bytes.replace(size, 4, "\0\0\0\xf0"s)); }),
                    "unpacks to more than the limit of 1024 MiB");
        VERIFY_SAYS(refusal([&] { selectionOf(bytes.replace(size, 4, "\x10\0\0\0"s)); }),
                    "damaged");
    }

    void readingReportsProgressAndStops() {
        const std::string file = "a,y\n" + joined(std::vector(5000, "1,1\n2,0"s), "\n");
        std::vector<double> shares;
        readTable(file, {}, {{}, [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares) && shares.back() <= 1);
        std::stop_source source;
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTable(file, {}, {source.get_token(), [&](double) {
                                                                     source.request_stop();
                                                                 }}));
    }

    // Each folder is named after a reader, and holds its seeds and whatever fuzzing has found.
    void survivesTheFuzzingCorpus() {
        int files = 0;
        for (const QFileInfo& folder :
             QDir(fixture("fuzz").c_str()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files)) {
                const bool accepted = exercise(folder.fileName().toStdString(),
                                               readFile(file.filePath().toStdString()));
                // A seed that is refused leads the fuzzer nowhere.
                if (file.fileName().startsWith("seed")) {
                    QVERIFY2(accepted, qPrintable(file.filePath()));
                    ++files;
                }
            }
        }
        QCOMPARE(files, 12);
    }
};

const Suite<ReadingTest> suite("reading");

} // namespace ballast::test::reading_test

#include "reading_test.moc"
