#pragma once

#include "ui/figure/panel_view.h"

namespace ballast {

/// The picture of a scene, with one view to each of its panels.
Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<PanelView>& views);

} // namespace ballast
