#pragma once

#include "core/base/note.h"
#include "core/io/categories.h"
#include "core/tables/reading.h"

namespace ballast {

constexpr Index mostClassesApart = 30;

struct ClassSummary {
    std::string name;
    /// Over all rows of the table, in use or not.
    Index rows = 0;
    bool minority = false;
    bool takesPart = true;
};

struct ClassChoice {
    /// One for each of the label's categories.
    std::vector<ClassSummary> classes{};
    /// Those that are kept apart, if more than two are, largest first.
    Indices apart{};
    Notes notes{};
};

/// Throws InputError if the column is no class label, or the reading leaves a side empty.
/// Rows that are `synthetic` do not count toward a class's size.
ClassChoice chooseClasses(const Column& label, const Categories& labels, const Reading& reading,
                          const std::vector<bool>& synthetic);

} // namespace ballast
