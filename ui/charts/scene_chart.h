#pragma once

#include "core/base/progress.h"
#include "core/evaluate/outcome.h"
#include "core/tables/shared.h"
#include "ui/figure/chart/chart.h"

namespace ballast {

/// The scene's panels under its protocol.
EvaluationResults crossValidate(const Scene& scene, const Progress& progress);

/// Whether `chartOf` needs the panels' results for it. The others take far longer.
bool isOfResults(const ChartSource& source);

/// Works out one of a scene's charts, here and now and on any thread. Throws InputError if the
/// scene has no such chart.
Chart chartOf(const ChartSource& source, const Scene& scene,
              const std::vector<SharedResult>& results, const Progress& progress);

} // namespace ballast
