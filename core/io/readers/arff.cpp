#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/io/categories.h"
#include "core/io/readers/lines.h"
#include "core/io/readers/read_table.h"

#include <cmath>
#include <map>
#include <set>

namespace ballast {
namespace {

char unescaped(char letter) {
    const std::size_t found = std::string_view("tnr").find(letter);
    return found == std::string_view::npos ? letter : "\t\n\r"[found];
}

/// Removes and returns the first value of trimmed text: in quotes, or up to one of `ends`.
/// Throws InputError, naming `line`, on an open quote.
std::string takeValue(std::string_view& text, std::string_view ends, Index line) {
    if (!text.starts_with('\'') && !text.starts_with('"')) {
        return std::string(trimmed(takeWord(text, ends)));
    }
    std::string value;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == text[0]) {
            text = trimmed(text.substr(i + 1));
            return std::string(trimmed(value));
        }
        value += text[i] == '\\' && i + 1 < text.size() ? unescaped(text[++i]) : text[i];
    }
    throw InputError("line {}: the quote at {} is never closed", line, inQuotes(text));
}

void skipComma(std::string_view& text) {
    text = text.starts_with(',') ? trimmed(text.substr(1)) : text;
}

/// What ends a value in this list: a comma, or if it has none outside quotes, a blank.
std::string separatorsOf(std::string_view list) {
    char quote = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const bool startsValue = i == 0 || list[i - 1] == ' ' || list[i - 1] == '\t';
        if (quote != 0) {
            quote = list[i] == quote ? '\0' : quote;
            i += list[i] == '\\' ? 1 : 0;
        } else if (list[i] == ',') {
            return ",";
        } else if (startsValue && list[i] == '%') {
            break;
        } else if (startsValue && (list[i] == '\'' || list[i] == '"')) {
            quote = list[i];
        }
    }
    return " \t";
}

/// The values of a list, up to its end, a closing brace or a comment.
std::vector<std::string> valuesIn(std::string_view list, std::string separators, Index line) {
    separators += '}';
    std::vector<std::string> values;
    for (list = trimmed(list); !list.empty() && list[0] != '}' && list[0] != '%'; skipComma(list)) {
        values.push_back(takeValue(list, separators, line));
    }
    return values;
}

using Declared = Column::Declared;

/// Removes a row's weight, such as {2}, from its end, and says whether there was one.
bool takeWeight(std::string_view& row) {
    const std::size_t brace = row.rfind('{');
    if (!row.ends_with('}') || brace == std::string_view::npos ||
        !parseNumber(trimmed(row.substr(brace + 1, row.size() - brace - 2)))) {
        return false;
    }
    row = trimmed(row.substr(0, brace));
    return true;
}

/// A value that is not declared is a slip if it is rare, and is then made missing. If it is common,
/// the header is what is wrong.
void checkDeclaredValues(Table& table, Column& column, const std::vector<std::string>& declared) {
    constexpr Index mostSlips = 2;
    Cells listing;
    std::ranges::for_each(declared, [&](const std::string& value) { listing.append(value); });
    const std::vector<std::string> names = transformed(categoriesOf(listing).names, folded);
    const std::set known(names.begin(), names.end());
    const Categories found = categoriesOf(column.cells);
    const std::vector<bool> undeclared = transformed(
        found.names, [&](const std::string& name) { return !known.contains(folded(name)); });
    Cells mended;
    bool notedCommon = false;
    for (Index row = 0; row < table.rows(); ++row) {
        const Index value = found.ofRow[row];
        const bool stray = value >= 0 && undeclared[value];
        const bool slip = stray && found.counts[value] <= mostSlips;
        // Each slip gets a note, but only the first of the common values does.
        const bool getsNote = slip || (stray && !notedCommon);
        notedCommon = notedCommon || (stray && !slip);
        if (getsNote && table.notes.size() < 10) {
            table.notes.push_back(Note::warning(
                "line {}, column {}: {} is not among the declared values ({}){}", table.lines[row],
                inQuotes(column.name), inQuotes(column.cells[row]), listed(declared, 4),
                slip ? ", so it is taken as missing" : ", but is used since several rows have it"));
        }
        mended.append(slip ? "?" : column.cells[row]);
    }
    column.cells = std::move(mended);
}

class ArffReader {
public:
    explicit ArffReader(std::string_view text) : lines_(text), size_(std::ssize(text)) {}

    Table read(const Progress& progress) {
        readHeader();
        Index rows = 0;
        for (Lines ahead = lines_; ahead.nextContent("%"); ++rows) {
        }
        limits::checkTable(rows, std::ssize(table_.columns));

        while (const std::optional<std::string_view> line = lines_.nextContent("%")) {
            progress.report(lines_.offset(), size_);
            addRow(line->starts_with('{') ? sparseRow(line->substr(1)) : denseRow(*line));
        }
        for (const auto& [column, values] : declaredValues_) {
            checkDeclaredValues(table_, table_.columns[column], values);
        }
        if (weighted_) {
            table_.notes.push_back(Note::warning("the weights of rows are not used"));
        }
        return std::move(table_);
    }

private:
    void readHeader() {
        std::string_view inputs;
        std::string_view outputs;
        for (;;) {
            std::optional<std::string_view> line = lines_.nextContent("%");
            if (!line) {
                throw InputError("there is no @data line");
            }
            const std::string keyword = folded(takeWord(*line));
            if (keyword == "@data") {
                break;
            }
            if (keyword == "@attribute") {
                addAttribute(*line);
            } else if (keyword == "@inputs" || keyword == "@input") {
                inputs = *line;
            } else if (keyword == "@outputs" || keyword == "@output") {
                outputs = *line;
            } else if (keyword != "@relation") {
                throw InputError("line {}, column 1: expected @attribute or @data, not {}",
                                 lines_.number(), inQuotes(keyword));
            }
        }
        if (table_.columns.empty()) {
            throw InputError("line {}: @data comes before any @attribute", lines_.number());
        }
        table_.format = inputs.empty() && outputs.empty() ? "ARFF" : "KEEL";
        declareRoles(inputs, outputs);
    }

    void addAttribute(std::string_view text) {
        limits::checkTable(0, std::ssize(table_.columns) + 1);
        Column& column = table_.columns.emplace_back();
        column.name = takeValue(text, " \t{", lines_.number());
        column.declared = Declared::Nominal;
        // A sparse row leaves out zeros, and the first value of a nominal attribute is its zero.
        if (text.starts_with('{')) {
            text = trimmed(text.substr(1));
            const std::vector<std::string>& values = declaredValues_[std::ssize(zeros_)] =
                valuesIn(text, separatorsOf(text), lines_.number());
            zeros_.push_back(values.empty() ? "" : values[0]);
            return;
        }
        const std::string type = folded(takeWord(text, " \t[%"));
        if (type == "numeric" || type == "real" || type == "integer") {
            column.declared = Declared::Numeric;
        } else if (type != "string" && type != "date") {
            throw InputError("line {}: attribute {} has the type {}, which cannot be read",
                             lines_.number(), inQuotes(column.name), inQuotes(type));
        }
        zeros_.emplace_back(column.declared == Declared::Numeric ? "0" : "");
    }

    void declareRoles(std::string_view inputs, std::string_view outputs) {
        std::set<std::string> used;
        for (const std::string& name : valuesIn(inputs, ",", lines_.number())) {
            used.insert(folded(name));
        }
        const std::vector<std::string> labels = valuesIn(outputs, ",", lines_.number());
        const Index label = labels.empty() ? -1 : table_.findColumn(labels[0]);
        for (Index i = 0; i < std::ssize(table_.columns); ++i) {
            Column& column = table_.columns[i];
            if (i == label) {
                column.declared = Declared::Label;
            } else if (label >= 0 && !used.empty() && !used.contains(folded(column.name))) {
                column.declared = Declared::Unused;
            }
        }
    }

    std::vector<std::string> denseRow(std::string_view text) {
        const std::size_t width = table_.columns.size();
        weighted_ = takeWeight(text) || weighted_;
        const std::string ends = separatorsOf(text);
        std::vector<std::string> values;
        while (!text.empty() && !text.starts_with('%') && values.size() <= width) {
            values.push_back(
                takeValue(text, values.size() + 1 == width ? ",%" : ends, lines_.number()));
            skipComma(text);
        }
        if (values.size() == width + 1 && values.back().starts_with('{')) {
            values.pop_back();
            weighted_ = true;
        }
        if (values.size() != width) {
            throw InputError("line {}, column {}: the row has too {} values for the {} declared",
                             lines_.number(), std::min(values.size(), width) + 1,
                             values.size() < width ? "few" : "many",
                             counted(std::ssize(table_.columns), "attribute"));
        }
        return values;
    }

    std::vector<std::string> sparseRow(std::string_view text) {
        std::vector<std::string> values = zeros_;
        for (text = trimmed(text); !text.starts_with('}'); skipComma(text)) {
            if (text.empty()) {
                throw InputError("line {}: the row lacks its closing brace", lines_.number());
            }
            const std::string_view word = takeWord(text);
            const double index = parseNumber(word).value_or(-1);
            if (index < 0 || index >= static_cast<double>(values.size()) ||
                index != std::floor(index)) {
                throw InputError("line {}: {} is not an attribute index from 0 to {}",
                                 lines_.number(), inQuotes(word), values.size() - 1);
            }
            values[static_cast<std::size_t>(index)] = takeValue(text, ",}", lines_.number());
        }
        weighted_ = weighted_ || text.find('{') != std::string_view::npos;
        return values;
    }

    void addRow(const std::vector<std::string>& values) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            Column& column = table_.columns[i];
            if (column.declared == Declared::Numeric && !parseNumber(values[i]) &&
                !isMissingNumber(values[i])) {
                throw InputError("line {}, column {}: {} is not a number", lines_.number(),
                                 inQuotes(column.name), inQuotes(values[i]));
            }
            // A few bytes of sparse row can stand for any amount of text.
            bytes_ += std::ssize(values[i]);
            limits::checkText(bytes_);
            column.cells.append(values[i]);
        }
        table_.lines.push_back(lines_.number());
    }

    Lines lines_;
    Index size_;
    Table table_;
    std::vector<std::string> zeros_;
    /// By nominal column.
    std::map<Index, std::vector<std::string>> declaredValues_;
    Index bytes_ = 0;
    bool weighted_ = false;
};

} // namespace

bool looksLikeArff(std::string_view text) {
    std::string_view first = Lines(text).nextContent("%").value_or("");
    const std::string keyword = folded(takeWord(first).substr(0, 16));
    return keyword == "@relation" || keyword == "@attribute";
}

Table readArff(std::string_view text, const Progress& progress) {
    return ArffReader(text).read(progress);
}

} // namespace ballast
