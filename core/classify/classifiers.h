#pragma once

#include "core/base/parameter.h"

namespace ballast {

/// `id`, which chooses the classifier, and the parameters of each.
const Parameters& classifierParameters();

bool votesByNeighbours(const Settings& classifier);

/// "SVM" or "3-NN".
std::string classifierName(const Settings& classifier);

} // namespace ballast
