#pragma once

#include "core/io/table.h"
#include "core/tables/reading.h"

namespace ballast {

struct LabelGuess {
    /// Columns that could be the label, the likeliest first. There are five at most.
    Indices candidates{};
    /// Those that are nearly as likely as the first. If there are any, the user is asked.
    Indices rivals{};
    /// A column that is named like a label, but has too many values to be one.
    std::optional<Index> continuous{};
};

/// Weighs each column by its name, its place and its values. Those that the reading gives a kind
/// are passed over.
LabelGuess guessLabel(const Table& table, const Reading& reading = {});

/// "the label could be 'a' or 'b'; say which (--label)"
std::string askWhichLabel(const Table& table, const LabelGuess& guess);

} // namespace ballast
