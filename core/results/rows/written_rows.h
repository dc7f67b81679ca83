#pragma once

#include "core/numeric/random.h"
#include "core/pipeline/recipe.h"
#include "core/results/rows/resemblance.h"
#include "core/tables/data_spec.h"

namespace ballast {

/// A panel's resampled data as it would go into a file.
struct WrittenRows {
    Space space = Space::Full;
    Recipe recipe{};
    SharedWorkspace workspace{};
    /// Null if the work is past a limit.
    std::shared_ptr<const Resampling> resampling{};
    std::vector<Resemblance> resemblance{};
    /// Why there is no resampling.
    std::string error{};
    /// Only a share of the synthetic rows was made.
    bool isPreview = false;
};

/// The result's recipe at work in that space, which need not be the result's own.
WrittenRows writtenRowsOf(const SharedResult& result, Space space, Seed seed,
                          const std::stop_token& stop = {}, double share = 1);

} // namespace ballast
