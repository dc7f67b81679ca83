#include "core/report/tex_text.h"
#include "core/report/text_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ballast {
namespace {

/// In points, the text of LaTeX's article class, and one of its two columns.
constexpr double narrowPage = 345;
constexpr double narrowColumn = 229;

std::string forLatex(const std::string& text) {
    return textForTex(QString::fromStdString(text)).toStdString();
}

std::string captionForLatex(const std::string& caption, bool maths) {
    const QString text = QString::fromStdString(caption);
    const QStringList pieces =
        (maths ? splitAtMaths(text) : std::nullopt).value_or(QStringList{text});
    QString tex;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        tex += i % 2 == 0 ? textForTex(pieces[i]) : mathsForTex(pieces[i]);
    }
    return tex.toStdString();
}

/// In points: about what each column takes in \small, with the room beside it.
std::vector<double> columnWidths(const TextTable& table) {
    const auto widthOf = [](const std::string& text, bool bold) {
        double width = 0;
        for (const QChar letter : QString::fromStdString(text)) {
            const bool wide = letter.isUpper() || QStringView(u"±×+=mw").contains(letter);
            width += wide ? 7 : (QStringView(u" .,()-ilrtf").contains(letter) ? 3 : 4.7);
        }
        return width * (bold ? 1.12 : 1) + 8;
    };
    std::vector<double> widths;
    for (const std::string& heading : table.header) {
        const std::size_t column = widths.size();
        widths.push_back(widthOf(heading, false));
        for (const std::vector<TextTable::Cell>& row : table.rows) {
            const TextTable::Cell& cell = row[column];
            widths.back() = std::max(widths.back(), widthOf(cell.text + cell.mark, cell.best));
        }
    }
    return widths;
}

/// The columns after the first, in as few blocks as fit the room, about as many to each.
struct ColumnBlocks {
    std::size_t each = 1;
    double widest = 0;

    ColumnBlocks(const std::vector<double>& widths, double room) {
        const std::size_t count = widths.size() - 1;
        for (std::size_t blocks = 1; blocks <= count && (blocks == 1 || widest > room); ++blocks) {
            each = (count + blocks - 1) / blocks;
            widest = 0;
            double sum = 0;
            for (std::size_t i = 0; i < count; ++i) {
                sum = (i % each == 0 ? widths[0] - 8 : sum) + widths[i + 1];
                widest = std::max(widest, sum);
            }
        }
    }
};

/// The first column, and those from `first` to before `end`. Several blocks are all of one width.
std::string tabularOf(const std::vector<TextRow>& rows, std::size_t first, std::size_t end) {
    const bool alone = end - first + 1 == rows[0].size();
    const std::string columns(end - first + 1, 'l');
    std::string text = alone
                           ? fmt::format("\\begin{{tabular}}{{@{{}}{}@{{}}}}\n\\toprule\n", columns)
                           : fmt::format("\\begin{{tabular*}}{{\\linewidth}}{{@{{\\extracolsep{{"
                                         "\\fill}}}}{}@{{}}}}\n\\toprule\n",
                                         columns);
    for (const TextRow& row : rows) {
        text += row[0];
        for (std::size_t column = first; column < end; ++column) {
            text += " & " + row[column];
        }
        text += &row == rows.data() ? " \\\\\n\\midrule\n" : " \\\\\n";
    }
    return text + (alone ? "\\bottomrule\n\\end{tabular}\n" : "\\bottomrule\n\\end{tabular*}\n");
}

std::string floatOf(const TextReport& report, std::size_t number) {
    const TextTable& table = report.tables[number];
    const std::string caveats = report.caveats.empty() ? "" : ' ' + report.caveats;
    const std::string own =
        forLatex(table.title + '.' +
                 (table.isOfCounts ? caveats : ' ' + report.remarks + boldMeaning(table)));
    const std::string whose = report.tables.size() > 1 ? " (" + forLatex(table.title) + ')' : "";
    const double room = report.millimetres ? *report.millimetres * 72.27 / 25.4 : narrowPage;
    const ColumnBlocks blocks(columnWidths(table), room);
    const bool spans = blocks.widest > narrowColumn && report.millimetres.value_or(200) > 100;

    std::string text = spans ? "\\begin{table*}[tp]\n" : "\\begin{table}[htbp]\n";
    text += report.caption.empty() ? fmt::format("\\caption{{{}}}\n", own)
                                   : fmt::format("% {}\n\\caption{{{}{}}}\n", own,
                                                 captionForLatex(report.caption, report.maths),
                                                 whose + forLatex(caveats));
    if (!report.label.empty()) {
        text += fmt::format("\\label{{{}{}}}\n", report.label,
                            number > 0 ? fmt::format("-{}", number + 1) : "");
    }
    text += "\\centering\\small\\setlength{\\tabcolsep}{4pt}\n";
    const std::vector<TextRow> rows = spelt(table, forLatex, "\\textbf{{{}}}");
    for (std::size_t first = 1; first < table.header.size(); first += blocks.each) {
        text += "\\medskip\n" +
                tabularOf(rows, first, std::min(first + blocks.each, table.header.size()));
        text += first + blocks.each < table.header.size() ? "\\par" : "";
    }
    return text + (spans ? "\\end{table*}\n" : "\\end{table}\n");
}

} // namespace

std::string asLatex(const TextReport& report) {
    std::string text = "% Needs \\usepackage{booktabs}.\n";
    for (std::size_t number = 0; number < report.tables.size(); ++number) {
        text += floatOf(report, number);
    }
    return text + conclusionsOf(report, forLatex);
}

} // namespace ballast
