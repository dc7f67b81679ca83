#pragma once

#include "core/results/first_fold.h"
#include "core/results/panel_result.h"
#include "ui/figure/model/backdrop.h"

namespace ballast {

/// Replaces the panel's marks with those of one fold, and its subtitle with what the fold found.
void showFold(const FirstFold& fold, const Scene& scene, const Workspace& workspace,
              const Backdrop& backdrop, FixedThreshold threshold, FigurePanel& panel);

} // namespace ballast
