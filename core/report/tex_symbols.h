#pragma once

#include <span>
#include <string>

namespace ballast {

/// A symbol that plain LaTeX has in mathematics, and its letter in Unicode.
struct TexSymbol {
    /// TeX leaves some room around an operator, and more around a relation.
    enum class Kind { Italic, Upright, Operator, Relation };

    /// Without the backslash.
    std::string name;
    char16_t letter;
    Kind kind;
};

/// Where two names have one letter, the usual one comes first.
std::span<const TexSymbol> texSymbols();

} // namespace ballast
