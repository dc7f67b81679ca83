#pragma once

#include "core/scene/scene.h"
#include "ui/figure/compose/panel_view.h"
#include "ui/figure/model/figure.h"

namespace ballast {

struct Backdrop;
struct PlanePoints;

/// As `addPanelMarks`, for the scene's stage of "How it works", with its title and its sentence.
/// The view's result must have a model.
void addStageMarks(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                   const PlanePoints& points, std::size_t number, FigurePanel& panel);

/// The view's `marginless`, worked out here and now. Null unless the scene's stage draws it.
SharedResult marginlessFor(const Scene& scene, const PanelResult& result,
                           const std::stop_token& stop);

} // namespace ballast
