#pragma once

#include "core/data/dataset.h"
#include "core/features/feature_columns.h"

#include <map>
#include <stop_token>

namespace ballast {

/// Fewer would teach a classifier nothing.
constexpr Index fewestFlaggedGaps = 5;

/// The cells that hold a filler in place of a gap or a special code: rows of the table, by feature.
using FilledCells = std::map<Index, Indices>;

/// A special code is a value.
bool lacksValue(const Field& field, const FeatureColumns& columns, Index row);

/// Gives each field with some gaps in these rows a flag for them. Fields that lack the same rows
/// share one.
void addGapFlags(const Indices& rows, FeatureColumns& columns);

/// What stands in for a missing value in each feature of a field, given the values that each has:
/// a real value, which is the lower median or the commonest category.
std::vector<double> fillersOf(const Field& field, std::vector<std::vector<double>> known);

FilledCells fillCells(const Indices& rows, FeatureColumns& columns);

/// The points of these rows, with their schema and their gaps. The classes are left to the caller.
Dataset pointsOfRows(const Indices& rows, const FeatureColumns& columns, const FilledCells& filled,
                     const std::stop_token& stop);

} // namespace ballast
