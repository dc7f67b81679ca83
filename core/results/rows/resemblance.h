#pragma once

#include "core/base/note.h"
#include "core/base/parameter.h"
#include "core/data/column_kind.h"
#include "core/tables/shared.h"

#include <array>
#include <stop_token>

// How far the synthetic rows, as they would be written, are like the real ones.

namespace ballast {

struct Resampling;

/// One column, or one group of dummies, in the file's units.
struct ColumnComparison {
    enum Group { Real, Synthetic, Majority };

    std::string name{};
    /// Empty for a number, whose bins divide `range` evenly. The outer bins hold all beyond it too.
    std::vector<std::string> categories{};
    Range range{};
    /// By group, and then by category or bin. Cells that were missing are not counted.
    std::array<std::vector<double>, 3> shares{};
    /// From 0 to 1, between the real and the synthetic rows: the total variation distance of
    /// categories, or the Kolmogorov-Smirnov distance of numbers.
    double distortion = 0;
    /// What has moved far, if anything has: "'smokes' is 1% of the synthetic rows, and 17% of the
    /// real ones".
    std::string finding{};
};

/// Of the minority, or of one class that is kept apart.
struct Resemblance {
    /// Empty for the minority.
    std::string className{};
    Index realRows = 0;
    Index syntheticRows = 0;
    /// The synthetic rows that lie within a tenth of the usual distance between real neighbours of
    /// a real row. None if they were not looked for.
    std::optional<Index> nearCopies{};
    /// Those with a finding first, and within each part the most distorted.
    std::vector<ColumnComparison> columns{};
    /// A relation between columns that many synthetic rows break, if there is one.
    std::string brokenRelation{};
};

enum class NearCopies { Count, Skip };

/// One for the minority, or one for each class but the largest.
std::vector<Resemblance> compareWithReal(const Workspace& workspace, const Resampling& resampling,
                                         NearCopies nearCopies, const std::stop_token& stop = {});

/// "312 of the 4612 synthetic rows (7%) are near copies of a real row"
std::string describeNearCopies(const Resemblance& resemblance);

/// A warning of the column that has moved furthest, which names the others, and one of the near
/// copies if they are over a fifth of the rows.
Notes notesOn(const std::vector<Resemblance>& all);

} // namespace ballast
