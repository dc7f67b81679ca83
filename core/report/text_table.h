#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ballast {

/// A table for people. Its first column names the rows, and the rest hold figures.
struct TextTable {
    struct Cell {
        std::string text{};
        bool best = false;
        /// Stands after the text: • or ◦.
        std::string mark{};
    };

    std::string title{};
    std::vector<std::string> header{};
    std::vector<std::vector<Cell>> rows{};
    /// The remarks on means and tests do not apply to it.
    bool isOfCounts = false;
};

struct TextReport {
    std::vector<TextTable> tables;
    /// Sentences on how to read them.
    std::string remarks;
    /// Why the scores may mislead. They stay visible where the remarks do not.
    std::string caveats{};
    /// Paragraphs that come last.
    std::vector<std::string> conclusions{};
    /// The author's, in place of the tables' titles, and in LaTeX of the remarks too.
    std::string caption{};
    /// For LaTeX: the first table's label, whether the caption may hold mathematics, and the width
    /// that a table may take.
    std::string label{};
    bool maths = false;
    std::optional<double> millimetres{};
};

std::string asPlainText(const TextReport& report);
std::string asMarkdown(const TextReport& report);
/// Needs the package booktabs. A table that is too wide goes on beneath itself.
std::string asLatex(const TextReport& report);

// What the formats share.

using TextRow = std::vector<std::string>;
using Escape = std::function<std::string(const std::string&)>;

/// The header and the rows, as `escape` and the format `bold` spell them.
std::vector<TextRow> spelt(const TextTable& table, const Escape& escape, const char* bold);
std::string boldMeaning(const TextTable& table);
std::string conclusionsOf(const TextReport& report, const Escape& escape);

} // namespace ballast
