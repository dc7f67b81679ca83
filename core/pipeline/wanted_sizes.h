#pragma once

#include "core/pipeline/resample.h"

#include <functional>
#include <optional>

namespace ballast {

bool takesAmount(const Component& step);
/// What a method's `count` is at this ratio, or 0 if it has nothing to do.
Index amountFor(Effect effect, double ratio, Index minority, Index majority);
/// How many rows some classes should come to together. None if the user has not said.
std::optional<double> wantedSize(const Dataset& real, const std::function<bool(Index)>& isOfIt);
/// Warns if the chain has left the classes at sizes that the user did not ask for.
void noteSizes(const Dataset& real, const Recipe& recipe, Resampling& chain);

} // namespace ballast
