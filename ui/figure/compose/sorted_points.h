#pragma once

#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/boundary_marks.h"

namespace ballast {

/// The layer of Minority, Majority or Synthetic points.
Layer layerOfKind(Ink kind);

/// The points of a panel, by how they are drawn.
struct SortedPoints {
    Points minority;
    Points majority;
    Points synthetic;
    Points centres;
    /// By what they were.
    std::map<Ink, Points> removed;

    /// With no result, they are the data alone.
    SortedPoints(const Backdrop& backdrop, const PanelResult* result, const PlanePoints& points);

    LayeredMarks removedMarks(const PanelResult& result) const;
    std::vector<Mark> meanMarks() const;
    /// "×7" by each stack of those points that the scene shows.
    std::vector<Mark> countMarks(const Scene& scene, const Backdrop& backdrop,
                                 const PanelResult* result) const;
};

} // namespace ballast
