#pragma once

#include "core/base/progress.h"
#include "core/features/feature_columns.h"
#include "core/io/table.h"
#include "core/tables/reading.h"

#include <set>

namespace ballast {

/// Every column but the label becomes features, or is left out with a reason.
FeatureColumns extractFeatures(const Table& table, const Reading& reading, Index labelColumn,
                               const Progress& progress = {}, const std::set<Index>& leaking = {});

} // namespace ballast
