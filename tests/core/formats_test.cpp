// Ordinary files that are easy to misread, archives and encodings.
#include "core/io/compression.h"
#include "core/io/files.h"
#include "core/io/readers/read_table.h"
#include "core/io/unpacking.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

#include <QTemporaryDir>

namespace ballast::test::formats_test {

using namespace std::string_literals;

namespace {

std::string file(const std::string& name) {
    return readFile(fixture("formats/" + name));
}

/// "class: no 18, yes 6; a, b": the label with its classes, and the features.
std::string summaryOf(const std::string& bytes, const std::string& options = "") {
    const Selection read = workspaceIn(bytes, options)->selection;
    std::vector<std::string> classes;
    for (const ClassSummary& one : read.classes) {
        classes.push_back(fmt::format("{} {}", one.name, one.rows));
    }
    std::vector<std::string> features;
    std::ranges::transform(read.features, std::back_inserter(features), &Feature::name);
    return fmt::format("{}: {}; {}", read.columns[read.labelColumn].name, joined(classes),
                       joined(features));
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* summary, const char* note = "") {
            QTest::newRow(name) << summary << note;
        };
        const char* const usual = "class: no 18, yes 6; a, b";
        row("rfc4180-times-last.csv", usual, "'when' is left out");
        row("tsv-times-two-columns.tsv", "class: no 18, yes 6; a");
        row("rfc4180-class-named-average.csv", "class: average 6, good 12, poor 6; a, b");
        row("rfc4180-apostrophes.csv", usual,
            "'era', 'len' are left out, each because it holds text");
        row("csv-underflow.csv", usual);
        row("xlsx-x000D-escapes.xlsx", "class: no 18, yes 6; a\n(cm), pos_x0041_1");
        row("xlsx-builtin-date-format-31.xlsx", usual, "'when' is left out: it holds dates");
        row("xlsx-other-part-name-for-strings.xlsx", usual);
        row("xlsx-formulas-not-computed.xlsx", "class: no 18, yes 6; b", "have no stored values");
        row("orange-empty-types.tab", "y: no 18, yes 6; a, b");
        row("orange-one-line-header.tab", "y: no 18, yes 6; a, b",
            "'smoker' is left out: it is declared nominal");
        row("orange-quoted-cells.tab", "y: no 18, yes 6; a, b");
        row("orange-tilde-missing-label.tab", "y: no 17, yes 6; a, b",
            "1 row without a label: line 5");
        row("orange-type-numeric.tab", "y: no 18, yes 6; a, b");
        row("arff-weight-after-space-no-comma.arff", usual, "weights of rows are not used");
        row("arff-escapes.arff", "class: a\tb 18, it's\nx 6; a, b");
        row("arff-tab-separated-with-quoted-comma.arff", "class: no, never 18, yes 6; a, b");
        row("arff-sparse-space-separated-nominals.arff", usual);
        row("arff-undeclared-value.arff", "class: no 18, yes 5; a, b",
            "line 6, column 'class': 'yse'");
        row("keel-quoted-names.dat", "Class: no 18, yes 6; A one, B");
        row("keel-quoted-output.dat", "The class: no 18, yes 6; A, B");
        row("cjk-names.csv", "class: no 30, 重量 😀 10; 重量 😀, y");
        row("right-to-left-names.csv", "class: no 30, yes 10; גיל, y");
        // Python's own libraries packed these.
        for (const char* const name :
             {"packed.csv.gz", "packed.csv.bz2", "packed.csv.xz", "packed.tar.gz",
              "packed-on-a-mac.zip", "packed-workbook.zip"}) {
            row(name, usual);
        }
    }

    void reads() {
        QFETCH(const QString, summary);
        QFETCH(const QString, note);
        const std::string bytes = file(QTest::currentDataTag());
        QCOMPARE(summaryOf(bytes, "categories=ignore"), summary.toStdString());
        VERIFY_SAYS(notesOf(bytes, "categories=ignore"), note.toStdString());
        QVERIFY(notesOf(bytes).find("an ID") == std::string::npos);
    }

    void listsOfValuesAreOrangesTypesToo() {
        QCOMPARE(summaryOf(file("orange-all-value-lists.tab")),
                 "y: no 18, yes 6; a=hi, a=lo, b=u, b=v, b=w");
    }

    void whatLooksAlikeIsStillToldApart() {
        QCOMPARE(summaryOf("a,b,y\n1,'x, y',p\n2,'z',q\n3,'z',q", "categories=one-hot"),
                 "y: p 1, q 2; a, b=x, y, b=z");
        QCOMPARE(summaryOf("y,a\np,1\nq,2\nq,3\nq,4\naverage,2.5"), "y: p 1, q 3; a");
        QCOMPARE(
            summaryOf("1.5,0,2020-01-01 10:10\n2.5,1,2020-01-02 10:11\n3.5,0,2020-01-03 10:12"),
            "#2: 0 2, 1 1; #1");
        QCOMPARE(parseNumber("-1e-400"), 0.0);
        QVERIFY(!parseNumber("1e400") && !parseNumber("-1e400"));
        // A header that is wrong about a whole class costs no row.
        QCOMPARE(
            summaryOf(
                "@relation r\n@attribute a real\n@attribute c {p,q}\n@data\n1,p\n2,r\n3,r\n4,r"),
            "c: p 1, r 3; a");
    }

    void anArchiveOfSeveralNamesThem() {
        VERIFY_SAYS(refusal([] { summaryOf(file("packed-two.zip")); }),
                    "(--member): train.csv, test.csv");
        QCOMPARE(summaryOf(file("packed-two.zip"), "member=test.csv"), "y: p 1, q 2; z");
    }

    void aDamagedOrHugeArchiveIsRefused() {
        for (const char* const name :
             {"packed.csv.gz", "packed.csv.bz2", "packed.csv.xz", "packed-on-a-mac.zip"}) {
            const std::string bytes = file(name);
            VERIFY_SAYS(refusal([&] { summaryOf(bytes.substr(0, bytes.size() / 2)); }), "damaged");
        }
        std::string bytes = file("packed-two.zip");
        // The unpacked size starts 8 bytes before the name in a file's header, and 22 in the
        // directory.
        bytes.replace(bytes.find("train.csv") - 8, 4, "\0\0\0\xf0"s);
        bytes.replace(bytes.rfind("train.csv") - 22, 4, "\0\0\0\xf0"s);
        VERIFY_SAYS(refusal([&] { summaryOf(bytes, "member=train.csv"); }),
                    "more than the limit of 1024 MiB");
    }

    void everyChangedOrMissingByteOfAnArchiveIsNoticed() {
        for (const char* const name : {"bitflip.csv.gz", "two-cut.csv.gz"}) {
            VERIFY_SAYS(refusal([&] { summaryOf(file(name)); }), "damaged");
        }
        const std::string content = file("csv-underflow.csv");
        for (const std::string name : {"a.gz", "a.bz2", "a.xz", "a.zip", "a.tar.gz"}) {
            const std::string packed = *compressedFor(name, sourceOf(content));
            const auto isWholeOrRefused = [&](const std::string& bytes, const std::string& whole) {
                bool isWhole = true;
                refusal([&] { isWhole = unpacked(bytes, {}) == whole; });
                return isWhole;
            };
            // The first bytes tell the format, and without them the file is refused as no text.
            for (std::size_t place = 11; place < packed.size(); ++place) {
                std::string flipped = packed;
                flipped[place] ^= 4;
                QVERIFY2(isWholeOrRefused(flipped, content), name.c_str());
                QVERIFY2(isWholeOrRefused(packed.substr(0, place), content), name.c_str());
            }
            if (name != "a.zip" && name != "a.tar.gz") {
                QCOMPARE(unpacked(packed + packed, {}), content + content);
                for (std::size_t length = 1; length < packed.size(); ++length) {
                    QVERIFY2(isWholeOrRefused(packed + packed.substr(0, length), content + content),
                             qPrintable(QString("%1 %2").arg(name.c_str()).arg(length)));
                }
            }
        }
    }

    void aMemberOrSheetThatIsNotThereIsRefused() {
        VERIFY_SAYS(refusal([] { summaryOf(file("one.zip"), "member=test.csv"); }),
                    "no file 'test.csv'; it holds train.csv");
        VERIFY_SAYS(refusal([] { summaryOf(file("packed.tar.gz"), "member=test.csv"); }),
                    "no file 'test.csv'");
        for (const char* const name : {"packed.csv.gz", "csv-underflow.csv", "book.xlsx"}) {
            VERIFY_SAYS(refusal([&] { summaryOf(file(name), "member=test.csv"); }),
                        "no zip or tar archive");
        }
        VERIFY_SAYS(refusal([] { summaryOf(file("one.zip"), "sheet=2"); }), "no workbook");
    }

    void aZipThatStoresAWorkbookIsNoWorkbook() {
        const std::string bytes = file("csv-and-xlsx-stored.zip");
        VERIFY_SAYS(refusal([&] { summaryOf(bytes); }), "train.csv, dictionary.xlsx");
        QCOMPARE(summaryOf(bytes, "member=train.csv"), "label: 0 100, 1 20; a, b");
        QCOMPARE(readTable(bytes, {.member = "dictionary.xlsx"}).format, "Excel");
    }

    void anAccentIsFoundHoweverItIsComposed() {
        for (const char* const member :
             {"", "member=donn\u00e9es.csv", "member=donne\u0301es.csv"}) {
            QCOMPARE(summaryOf(file("mac-accent.zip"), member), "label: 0 100, 1 20; a, b");
        }
    }

    void aWorkbooksCellsGoByTheirTypes() {
        const SharedWorkspace kinds = workspaceIn(file("kinds.xlsx"));
        // The durations go up by an hour a row, as a counter of rows does.
        QCOMPARE(joined(transformed(kinds->selection.features, &Feature::name)),
                 "a, err, pct, err is missing");
        QCOMPARE(kinds->selection.columns[1].missing, 9);
        const std::vector<Column>& columns = kinds->table->columns;
        QCOMPARE(columns[2].cells[0], "20");
        QCOMPARE(columns[2].cells[7], "27");
        QCOMPARE(columns[3].cells[0], "00:05:00");
        QCOMPARE(columns[4].cells[0], "2020-01-01");
        VERIFY_SAYS(flat(kinds->table->notes), "numbers of hours");
        QCOMPARE(categoriesOf(readTable(file("bool-words.xlsx")).columns[3].cells).counts,
                 (Indices{69, 51}));
    }

    void aCompressedNameGetsCompressedContent() {
        const QTemporaryDir folder;
        const std::string content = file("csv-underflow.csv");
        for (const auto& [ending, start] :
             {std::pair("gz", "\x1f\x8b"), {"bz2", "BZh"}, {"xz", "\3757zXZ"}, {"zip", "PK"}}) {
            const std::string path = folder.filePath("a.csv.").toStdString() + ending;
            writeFile(path, content);
            QVERIFY(readFile(path).starts_with(start));
            QCOMPARE(unpacked(readFile(path), {}), content);
        }
    }

    void binaryFormatsAreRefusedByName() {
        const std::map<std::string, std::string> starts{
            {"MATLAB 5.0 MAT-file\0\0"s, "a MATLAB file; write"},
            {"\x93NUMPY\1\0"s, "numpy.savetxt"},
            {"\x89HDF\r\n\x1a\n", "HDF5"},
            {"\x80\x04\x95\0"s, "pickle"},
            {*compressedFor("a.gz", sourceOf("RDX3\nX\n\0"s)), "write.csv"},
            {file("packed.npz"), "NumPy .npz"}};
        for (const auto& start : starts) {
            VERIFY_SAYS(refusal([&] { summaryOf(start.first); }), start.second);
        }
    }

    void anEncodingIsNamedAndNeverGuessed() {
        const std::string cyrillic = "\xe2\xe5\xf1,y\n1,\xe4\xe0\n2,\xed\xe5\xf2\n3,\xed\xe5\xf2";
        QCOMPARE(summaryOf(cyrillic, "encoding=windows-1251"), "y: да 1, нет 2; вес");
        QCOMPARE(summaryOf("\x8f\x64\x97\xca,y\n1,p\n2,q\n3,q", "encoding=shift_jis"),
                 "y: p 1, q 2; 重量");
        VERIFY_SAYS(refusal([&] { summaryOf(cyrillic); }),
                    "line 1 is not UTF-8; name the file's encoding, as in --encoding windows-1252");
        VERIFY_SAYS(refusal([&] { summaryOf("a,y\r1,p\r2,Mu\xf1oz"); }), "line 3 is not UTF-8");
        QCOMPARE(workspaceIn(cyrillic, "encoding=cp1252")->table->encoding, "cp1252");
        VERIFY_SAYS(refusal([&] { summaryOf(cyrillic, "encoding=utf-8"); }), "not valid utf-8");
        VERIFY_SAYS(refusal([&] { summaryOf(cyrillic, "encoding=klingon"); }),
                    "no encoding 'klingon'");
    }

    void aWorkbooksDatesAreSpeltOut() {
        const auto datesIn = [](const std::string& name) {
            const Table table = readTable(file(name));
            return std::string(table.columns[table.findColumn("when")].cells[0]);
        };
        QCOMPARE(datesIn("xlsx-builtin-date-format-31.xlsx"), "2020-06-18");
        QCOMPARE(datesIn("book.xlsx"), "2024-02-29");
    }

    void theFormatAndTheDirectionCanBeSaid() {
        const Selection turned = workspaceIn(table("samples-in-columns"), "transpose")->selection;
        QVERIFY(turned.data.points.rows() == 12 && turned.data.points.cols() == 40);
        QVERIFY(turned.classNames(true) == std::vector{"tumour"s} &&
                turned.data.minorityCount() == 3);
        QCOMPARE(turned.data.points(1, 0), 624);
        VERIFY_SAYS(refusal([] { summaryOf(table("samples-in-columns")); }), "--transpose");
        const std::string times = "1 10:10 11:30\n0 10:20 11:40\n0 10:30 11:50";
        QCOMPARE(workspaceIn(times)->table->format, "LIBSVM");
        QCOMPARE(workspaceIn(times, "read-as=csv kind=2=nominal header=no label=1")
                     ->table->columns.size(),
                 3U);
    }
};

const Suite<FormatsTest> suite("formats");

} // namespace ballast::test::formats_test

#include "formats_test.moc"
