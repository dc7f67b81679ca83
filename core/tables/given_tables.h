#pragma once

#include "core/base/note.h"
#include "core/data/given_rows.h"
#include "core/io/table.h"

#include <map>
#include <memory>

namespace ballast {

struct Workspace;

/// In this column a given file may say on which training part of a cross-validation, from 1, each
/// row was made.
inline constexpr const char* partColumn = "ballast_part";
/// The part of rows that were made from all the data.
constexpr Index wholeTable = 0;

/// Another program's output, in the file's units: its new rows alone, or all that it would train
/// on.
struct GivenPart {
    Matrix points{};
    Indices labels{};
    /// By row: a column marks it as synthetic.
    std::vector<bool> marked{};
};

struct GivenTable {
    std::string name{};
    std::map<Index, GivenPart> parts{};
    /// Those of its columns that are read.
    Indices columns{};
    Notes notes{};
};

/// Reads it with the workspace's features and classes. Throws InputError.
GivenTable readGivenTable(const Table& given, const Workspace& workspace);

/// What that part adds to the points `training` of the whole workspace, in the file's units, and
/// which of those it leaves out. Null if there is no such part. Throws InputError if it has rows
/// that are held out.
std::shared_ptr<GivenRows> compareGiven(const GivenTable& given, Index part, const Workspace& whole,
                                        const Indices& training);

/// It adds to the minority alone, and so is more likely a method's output than other data.
bool looksOversampled(const GivenTable& given, const Workspace& workspace);

} // namespace ballast
