#pragma once

#include "core/scene/shared.h"
#include "ui/figure/figure.h"

namespace ballast {

/// The picture of a scene. A panel whose result is null shows the data alone.
Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<SharedResult>& results);

} // namespace ballast
