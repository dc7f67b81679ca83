#pragma once

#include "ui/figure/compose/build_figure.h"

namespace ballast {

/// All that a live figure is made from. It can go to another thread.
struct FigureSources {
    Scene scene;
    SharedWorkspace workspace;
    std::vector<PanelView> views;
    /// Hidden layers that the view still has room for.
    std::set<Layer> keptInView{};
};

/// Builds one figure after another, and of each only the panels that have changed. Panning builds
/// none. For one thread at a time.
class FigureCache {
public:
    /// A fitted view depends on the data and the layers alone. Without a workspace the panels are
    /// empty.
    Figure figureOf(FigureSources sources);

private:
    FigureSources last_;
    std::shared_ptr<const Backdrop> backdrop_;
    std::vector<FigurePart> parts_;
};

} // namespace ballast
