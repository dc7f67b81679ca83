#include "core/io/case_folding.h"
#include "core/io/csv_cell.h"
#include "core/io/readers/cell_grid.h"
#include "core/io/readers/lines.h"
#include "core/io/readers/number_spelling.h"
#include "core/io/readers/read_table.h"
#include "core/io/readers/records.h"

#include <map>

namespace ballast {
namespace {

struct Fitness {
    /// The share of the rows that have the commonest width.
    double evenness = 0;
    /// The right separator gives rows of one width whose cells are numbers.
    double overall = 0;
};

Fitness fitOf(std::string_view text, char separator, bool singleQuotesBind) {
    struct Tally {
        double rows = 0;
        double cells = 0;
        double numbers = 0;
    };
    std::map<Index, Tally> byWidth;
    double rows = 0;
    Records records(text, separator, singleQuotesBind);
    try {
        for (bool more = true; more && rows < 200 && records.offset() < 2'000'000;) {
            Index width = 0;
            Tally row;
            more = records.next([&](std::string_view cell) {
                ++width;
                row.cells += trimmed(cell).empty() ? 0 : 1;
                row.numbers += spellsNumber(trimmed(cell)) ? 1 : 0;
            });
            if (row.cells > 0) {
                Tally& tally = byWidth[width];
                tally = {tally.rows + 1, tally.cells + row.cells, tally.numbers + row.numbers};
                ++rows;
            }
        }
    } catch (const InputError&) {
        // The rows before the unclosed quote decide. Reading the file in earnest reports it.
        ++rows;
    }
    Fitness best;
    for (const auto& [width, tally] : byWidth) {
        if (width > 1) {
            best = {
                std::max(best.evenness, tally.rows / rows),
                std::max(best.overall, tally.rows / rows * (0.1 + tally.numbers / tally.cells))};
        }
    }
    return best;
}

char guessSeparator(std::string_view text) {
    char best = ',';
    Fitness bestFit;
    for (const Named<char>& choice : separatorChoices) {
        Fitness fit = fitOf(text, choice.value, true);
        // Spaces occur inside cells too, and parting a date from its time proves nothing.
        if (choice.value == ' ') {
            fit.overall *= fit.evenness < bestFit.evenness ? 0 : 0.8;
        }
        if (fit.overall > bestFit.overall) {
            best = choice.value;
            bestFit = fit;
        }
    }
    return best;
}

/// Removes Excel's first line "sep=;", and returns its separator.
std::optional<char> takeSeparatorLine(std::string_view& text) {
    const std::string_view first = text.substr(0, text.find('\n'));
    const std::string_view line = first.substr(first.starts_with('"') ? 1 : 0);
    if (line.size() < 5 || folded(line.substr(0, 4)) != "sep=" || line[4] == '"') {
        return std::nullopt;
    }
    // The line's end stays, so that the others keep their numbers.
    text.remove_prefix(first.size());
    return line[4];
}

/// C4.5 ends a row with a full stop, and takes what follows a bar for a comment: "sick.|123".
void dropRecordNumbers(Table& table) {
    Cells& cells = table.columns.back().cells;
    Cells labels;
    for (Index row = 0; row < cells.size(); ++row) {
        const std::size_t end = cells[row].rfind(".|");
        if (end == std::string_view::npos) {
            return;
        }
        labels.append(cells[row].substr(0, end));
    }
    cells = labels;
    table.notes.push_back(Note::info("the record numbers after the last column are passed over"));
}

} // namespace

Table readDelimited(std::string_view text, const Dialect& dialect, const Progress& progress) {
    Dialect settled = dialect;
    const std::optional<char> declared = takeSeparatorLine(text);
    if (!settled.separator) {
        settled.separator = declared ? *declared : guessSeparator(text);
    }

    Grid grid;
    grid.reserve(std::ssize(text));
    // In '90s,1.5,5' the apostrophes quote nothing. The widths of the rows tell.
    const bool singleQuotesBind = fitOf(text, *settled.separator, true).evenness >=
                                  fitOf(text, *settled.separator, false).evenness;
    Records records(text, *settled.separator, singleQuotesBind);
    const std::function<void(std::string_view)> addCell = [&](std::string_view cell) {
        cell.find('\'') == std::string_view::npos ? grid.addCell(cell)
                                                  : grid.addCell(withoutFormulaGuards(cell));
    };
    while (records.next(addCell)) {
        grid.endRow(records.line());
        if (grid.rows() % 256 == 0) {
            progress.report(records.offset(), 2 * std::ssize(text));
        }
    }
    Table table = tableFromGrid(grid, settled, true, progress.part(0.5, 1));
    if (table.columns.size() < 2) {
        throw InputError("there is only one column, and a table needs a label and a feature, "
                         "separated by commas, semicolons, tabs or spaces");
    }
    if (table.rows() > 0) {
        dropRecordNumbers(table);
    }
    table.format = settled.separator == '\t' ? "TSV" : (settled.separator == ' ' ? "text" : "CSV");
    return table;
}

} // namespace ballast
