#pragma once

#include "core/base/index.h"

#include <string_view>

namespace ballast::limits {

constexpr Index fileBytes = Index{1} << 30;
constexpr Index rows = 5'000'000;
constexpr Index columns = 20'000;
constexpr Index cells = 60'000'000;
/// Sums of squares of such numbers still fit a double.
constexpr double magnitude = 1e100;

/// Throws InputError if a table of this shape is past a limit.
void checkTable(Index rowCount, Index columnCount);

/// Throws InputError if cells with this much text, once unpacked, are past the limit on a file.
void checkText(Index bytes);

/// Throws InputError if an archive unpacks to this much, and that is past the limit on a file.
void checkUnpacked(Index bytes);

/// One piece of work may take 8 GB, or the memory budget if that is less.
bool fitsInMemory(double doubles);

/// Throws InputError, with the remedy, if `what` does not fit in memory.
void checkMemory(double doubles, std::string_view what, std::string_view remedy);

/// Throws InputError if a transport plan of that shape, between points of so many features, fits
/// no memory and would take too long to work out row by row.
void checkPlan(Index rowCount, Index columnCount, Index featureCount);

/// Throws InputError, with the remedy, if an RBF SVM would take too long to train on such data.
void checkKernel(Index rowCount, Index featureCount, std::string_view remedy);

} // namespace ballast::limits
