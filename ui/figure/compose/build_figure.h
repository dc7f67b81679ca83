#pragma once

#include "ui/figure/compose/panel_view.h"

namespace ballast {

struct Backdrop;
struct PlanePoints;

/// Chosen columns are drawn scaled, as methods see them, and numbered in the file's units.
std::array<AxisUnits, 2> unitsOf(const Workspace& workspace);

/// Which of the slower parts of a view the scene draws.
struct ViewNeeds {
    bool assessment = false;
    bool others = false;
    bool full = false;
    bool slice = false;

    ViewNeeds(const Scene& scene, const PanelResult& result);
};

/// Adds the marks of the scene's panel `number`, and any notes on them.
void addPanelMarks(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                   PlanePoints points, std::size_t number, FigurePanel& panel);

/// What one panel brings to a figure.
struct FigurePart {
    FigurePanel panel;
    /// Its own points that a fitted view takes in.
    std::vector<Points> alsoInView;
    QString footnote;
};

/// Of the scene's other panels it reads only their classifiers, and whether they leak.
FigurePart buildPart(const Scene& scene, const Workspace& workspace, const Backdrop& backdrop,
                     const PanelView& view, std::size_t number);

Figure assembleFigure(const Scene& scene, const Workspace& workspace, const Backdrop& backdrop,
                      std::vector<FigurePart> parts);

/// The picture of a scene, with one view to each of its panels.
Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<PanelView>& views);

} // namespace ballast
