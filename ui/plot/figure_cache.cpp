#include "ui/plot/figure_cache.h"

#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/framing.h"

namespace ballast {
namespace {

/// The scene without what cannot change the marks or words of this panel.
Scene seenBy(std::size_t panel, Scene scene) {
    scene.view.reset();
    for (std::size_t other = 0; other < scene.panels.size(); ++other) {
        if (other != panel) {
            scene.panels[other].recipe.steps.clear();
        }
    }
    return scene;
}

} // namespace

Figure FigureCache::figureOf(FigureSources sources) {
    if (!sources.workspace) {
        return {std::vector<FigurePanel>(sources.scene.panels.size())};
    }
    // If anything throws, the next figure is built whole.
    const FigureSources last = std::exchange(last_, {});
    const bool sameData = last.workspace == sources.workspace;
    if (!sameData) {
        backdrop_ = std::make_shared<const Backdrop>(*sources.workspace);
    }
    parts_.resize(sources.views.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (!sameData || i >= last.views.size() || last.views[i] != sources.views[i] ||
            seenBy(i, last.scene) != seenBy(i, sources.scene)) {
            parts_[i] =
                buildPart(sources.scene, *sources.workspace, *backdrop_, sources.views[i], i);
        }
    }
    last_ = std::move(sources);
    Figure figure = assembleFigure(last_.scene, *last_.workspace, *backdrop_, parts_);
    const auto hasRoom = [this](Layer layer) {
        return last_.scene.shows(layer) || last_.keptInView.contains(layer);
    };
    figure.view = last_.scene.view.value_or(
        fitView(hasRoom(Layer::Majority) ? backdrop_->framed
                                         : backdrop_->inBulk(backdrop_->minority.points),
                {hasRoom(Layer::Prior) ? backdrop_->priorRoom : Points()}));
    return figure;
}

} // namespace ballast
