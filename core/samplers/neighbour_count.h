#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

// The k of the methods that look at neighbours.

namespace {
inline constexpr Key<Index> neighboursKey{"k"};
} // namespace

Parameter neighbourCountParameter(Key<Index> key, std::string label, std::string help,
                                  std::optional<double> usual);

/// The `k` of SMOTE and its variants, which keeps its value from one to the next.
Parameter neighboursParameter(std::string help, std::optional<double> usual = 5);

/// A `k` whose value is not carried over from SMOTE's, or to it.
Parameter ownNeighbourCount(std::string help, std::optional<double> usual);

/// `wanted`, or if there are too few `kind` points to find that many among, as many as there are,
/// with a note. A point is no neighbour of its own, so `includesSelf` leaves one fewer.
Index lowerToAvailable(Key<Index> key, Index wanted, Index points, std::string_view kind,
                       bool includesSelf, SamplerOutput& result);

} // namespace ballast
