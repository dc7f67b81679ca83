#pragma once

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
};

/// Each takes tables, and sentences to put beneath them.
std::string asPlainText(const std::vector<TextTable>& tables, const std::string& remarks);
std::string asMarkdown(const std::vector<TextTable>& tables, const std::string& remarks);
/// Needs the package booktabs.
std::string asLatex(const std::vector<TextTable>& tables, const std::string& remarks);

} // namespace ballast
