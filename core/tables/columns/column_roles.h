#pragma once

#include "core/io/table.h"
#include "core/tables/reading.h"

#include <optional>

// Guesses at what each column of a table is for.

namespace ballast {

/// Enough rows, evenly spread, to tell what a column is for.
struct ColumnSample {
    Index present = 0;
    Index distinct = 0;
    /// How many rows have the rarest value, and the commonest.
    Index rarest = 0;
    Index commonest = 0;
    Index numbers = 0;
    Index wholeNumbers = 0;
    double smallest = std::numeric_limits<double>::infinity();
    double largest = -std::numeric_limits<double>::infinity();

    explicit ColumnSample(const Cells& cells);
    /// A few values that repeat.
    bool holdsClasses() const;
};

/// Why the column only identifies rows, or none if it may be a feature.
std::optional<std::string> whyIdentifier(const Table& table, Index column);

/// The same by its place and its values alone, which tell only of a leading column.
std::optional<std::string> whyRowIndex(const Table& table, Index column);
/// Such as patient, or customer_no.
bool isNamedLikeSubject(const std::string& name);

/// One for each column of the table. Throws InputError if the reading names a column that it lacks.
std::vector<ColumnChoice> choicesByColumn(const Table& table, const Reading& reading);

} // namespace ballast
