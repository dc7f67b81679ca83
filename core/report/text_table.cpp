#include "core/report/text_table.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace ballast {
namespace {

/// A control character would move a terminal's cursor, or end a row.
std::string withoutControls(const std::string& text) {
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return QString::fromStdString(text).replace(control, " ").toStdString();
}

std::string forMarkdown(const std::string& text) {
    static const QRegularExpression markup(R"(([\\|*_`<\[~$]|&(?=[#\w])))");
    return QString::fromStdString(withoutControls(text)).replace(markup, R"(\\1)").toStdString();
}

std::string headingOf(const TextTable& table, const TextReport& report) {
    if (report.caption.empty()) {
        return table.title;
    }
    return report.caption + (report.tables.size() > 1 ? " (" + table.title + ')' : "");
}

std::string wrapped(const std::string& text, std::size_t width) {
    std::string lines;
    std::size_t used = 0;
    for (const std::string& word : split(text, ' ')) {
        const bool fits = used + 1 + lettersIn(word) <= width;
        lines += used == 0 ? "" : (fits ? " " : "\n");
        used = (fits && used > 0 ? used + 1 : 0) + lettersIn(word);
        lines += word;
    }
    return lines;
}

} // namespace

std::vector<TextRow> spelt(const TextTable& table, const Escape& escape, const char* bold) {
    std::vector<TextRow> rows(1);
    std::ranges::transform(table.header, std::back_inserter(rows[0]), escape);
    for (const std::vector<TextTable::Cell>& cells : table.rows) {
        TextRow& row = rows.emplace_back();
        for (const TextTable::Cell& cell : cells) {
            row.push_back(fmt::format(fmt::runtime(cell.best ? bold : "{}"), escape(cell.text)) +
                          (cell.mark.empty() ? "" : ' ' + escape(cell.mark)));
        }
    }
    return rows;
}

std::string boldMeaning(const TextTable& table) {
    const bool hasBold =
        std::ranges::any_of(table.rows, [](const std::vector<TextTable::Cell>& row) {
            return std::ranges::any_of(row, &TextTable::Cell::best);
        });
    return hasBold ? " The best mean is bold." : "";
}

std::string conclusionsOf(const TextReport& report, const Escape& escape) {
    std::string text;
    for (const std::string& paragraph : report.conclusions) {
        text += '\n' + wrapped(escape(paragraph), 100) + '\n';
    }
    return text;
}

std::string asPlainText(const TextReport& report) {
    std::string text;
    for (const TextTable& table : report.tables) {
        const std::vector<TextRow> rows = spelt(table, withoutControls, "{}");
        std::vector<std::size_t> widths(table.header.size());
        for (const TextRow& row : rows) {
            std::ranges::transform(row, widths, widths.begin(), [](const auto& cell, auto width) {
                return std::max(width, lettersIn(cell));
            });
        }
        text += withoutControls(headingOf(table, report)) + '\n';
        for (const TextRow& row : rows) {
            std::string line;
            for (std::size_t i = 0; i < row.size(); ++i) {
                line += row[i] + std::string(widths[i] + 2 - lettersIn(row[i]), ' ');
            }
            text += fmt::format("  {}\n", trimmed(line));
        }
        text += '\n';
    }
    return text + wrapped(withoutControls(report.remarks), 100) + '\n' +
           conclusionsOf(report, withoutControls);
}

std::string asMarkdown(const TextReport& report) {
    std::string text;
    for (const TextTable& table : report.tables) {
        std::vector<TextRow> rows = spelt(table, forMarkdown, "**{}**");
        rows.insert(rows.begin() + 1, TextRow(table.header.size(), "---"));
        text += fmt::format("**{}**\n\n", forMarkdown(headingOf(table, report)));
        for (const TextRow& row : rows) {
            text += fmt::format("| {} |\n", joined(row, " | "));
        }
        text += '\n';
    }
    return text + wrapped(forMarkdown(report.remarks + boldMeaning(report.tables[0])), 100) + '\n' +
           conclusionsOf(report, forMarkdown);
}

} // namespace ballast
