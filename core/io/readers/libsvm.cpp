// One row to a line: label index:value index:value … # comment. Absent features are 0.
#include "core/base/limits.h"
#include "core/io/readers/lines.h"
#include "core/io/readers/read_table.h"

#include <charconv>

namespace ballast {
namespace {

struct Entry {
    Index index;
    std::string_view value;
};

std::string_view withoutComment(std::string_view line) {
    return trimmed(line.substr(0, line.find('#')));
}

std::optional<Entry> parseEntry(std::string_view word) {
    const std::size_t colon = word.find(':');
    if (colon == 0 || colon == std::string_view::npos ||
        word.find_first_not_of("0123456789") != colon) {
        return std::nullopt;
    }
    // An index too long for an Index stays at the maximum, and so is refused as past the limit.
    Entry entry{std::numeric_limits<Index>::max(), word.substr(colon + 1)};
    std::from_chars(word.data(), word.data() + colon, entry.index);
    const bool readable =
        parseNumber(entry.value) || (!entry.value.empty() && isMissingNumber(entry.value));
    return readable ? std::optional(entry) : std::nullopt;
}

/// One label, or several numbers as a multi-label file has them, but not the cells of a CSV row.
bool isLibsvmLabel(std::string_view word) {
    return word.find_first_of(",;|") == std::string_view::npos ||
           word.find_first_not_of("0123456789,") == std::string_view::npos;
}

/// Returns the label of a line, and passes on each of its entries.
template <typename OnEntry>
std::string_view parseLine(std::string_view line, Index number, OnEntry onEntry) {
    std::string_view rest = withoutComment(line);
    const std::string_view label = takeWord(rest);
    const auto column = [&](std::string_view word) { return word.data() - line.data() + 1; };
    if (label.find_first_of(":,") != std::string_view::npos) {
        throw InputError("line {}, column 1: expected one label, not {}", number, inQuotes(label));
    }
    while (!rest.empty()) {
        const std::string_view word = takeWord(rest);
        if (word.starts_with("qid:")) {
            continue;
        }
        const std::optional<Entry> entry = parseEntry(word);
        if (!entry) {
            throw InputError("line {}, column {}: expected index:number, not {}", number,
                             column(word), inQuotes(word));
        }
        if (entry->index >= limits::columns) {
            throw InputError("line {}, column {}: the feature index in {} is past the limit of {} "
                             "columns",
                             number, column(word), inQuotes(word), limits::columns);
        }
        if (!onEntry(*entry)) {
            throw InputError("line {}, column {}: feature {} is given twice", number, column(word),
                             entry->index);
        }
    }
    return label;
}

} // namespace

bool looksLikeLibsvm(std::string_view text) {
    Lines lines(text);
    Index votes = 0;
    for (int seen = 0; seen < 20; ++seen) {
        std::string_view rest = withoutComment(lines.nextContent("#").value_or(""));
        const std::string_view label = takeWord(rest);
        // A time of day looks like an entry, but it does not come straight after a label.
        std::string_view ahead = rest;
        const std::string_view second = takeWord(ahead);
        const bool labelled =
            isLibsvmLabel(label) && (parseEntry(second) || second.starts_with("qid:"));
        if (seen == 0 && !parseNumber(label) && rest.find(':') == std::string_view::npos &&
            !(rest.empty() && isLibsvmLabel(label))) {
            return false;
        }
        Index entries = 0;
        Index others = 0;
        while (!rest.empty()) {
            const std::string_view word = takeWord(rest);
            ++(parseEntry(word) || word.starts_with("qid:") ? entries : others);
        }
        if (entries + others > 0) {
            votes += labelled && entries > others ? 2 : -1;
        }
    }
    return votes > 0;
}

Table readLibsvm(std::string_view text, const Progress& progress) {
    // The shape comes first, so that a tiny file cannot ask for a huge table.
    Index rows = 0;
    Index first = 1;
    Index last = 0;
    for (Lines lines(text); const auto line = lines.nextContent("#"); ++rows) {
        progress.report(lines.offset(), 2 * std::ssize(text));
        parseLine(*line, lines.number(), [&](const Entry& entry) {
            first = std::min(first, entry.index);
            last = std::max(last, entry.index);
            return true;
        });
    }
    limits::checkTable(rows, last - first + 2);

    Table table{.format = Table::libsvm, .columns = {{"label", Column::Declared::Label}}};
    for (Index index = first; index <= last; ++index) {
        table.columns.push_back({"x" + std::to_string(index), Column::Declared::Numeric});
    }
    std::vector<std::string_view> values;
    for (Lines lines(text); const auto line = lines.nextContent("#");) {
        progress.report(rows + table.rows(), 2 * rows);
        values.assign(table.columns.size(), {});
        values[0] = parseLine(*line, lines.number(), [&](const Entry& entry) {
            return std::exchange(values[entry.index - first + 1], entry.value).empty();
        });
        for (std::size_t i = 0; i < values.size(); ++i) {
            table.columns[i].cells.append(values[i].empty() ? "0" : values[i]);
        }
        table.lines.push_back(lines.number());
    }
    return table;
}

} // namespace ballast
