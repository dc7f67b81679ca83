#pragma once

#include "core/base/note.h"
#include "core/tables/selection.h"

namespace ballast {

/// The rows of a separate test file, in the file's units.
struct TestRows {
    Dataset data{};
    /// For each point, its row of the test table.
    Indices rows{};
    /// For each column of the training table, the test table's, or −1.
    Indices columns{};
    Notes notes{};
};

/// Reads any table as that. Without a label column its rows are of the minority.
TestRows readRowsLike(const Table& other, const Table& training, const Reading& reading,
                      const Selection& selection);

/// Reads the test table with the features, categories, fillers and classes that the training table
/// has under that selection. Rows that are synthetic, or share a group with a training row, are not
/// scored, and nor are the points `interpolated`. Throws InputError.
TestRows readTestRows(const Table& test, const Table& training, const Reading& reading,
                      const Selection& selection, const Indices& interpolated = {});

} // namespace ballast
