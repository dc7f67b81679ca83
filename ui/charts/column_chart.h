#pragma once

#include "core/results/rows/resemblance.h"
#include "ui/figure/chart/chart.h"

namespace ballast {

/// The ink of each group of a comparison.
inline constexpr std::array comparedInks{Ink::Minority, Ink::Synthetic, Ink::Majority};

/// The real, the synthetic and the majority rows in one column: histograms of a number, or bars for
/// the commonest categories.
Chart columnChart(const ColumnComparison& column, const Resemblance& whole);

} // namespace ballast
