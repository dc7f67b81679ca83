#pragma once

#include "core/results/assessment.h"
#include "ui/figure/model/figure.h"

namespace ballast {

/// The scene's figure from its results, with all the slower parts that it shows. They are worked
/// out here and now, on any thread.
Figure stillOf(const Scene& scene, const std::vector<SharedResult>& results,
               const std::stop_token& stop = {});

} // namespace ballast
