#pragma once

#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/style.h"
#include "ui/figure/model/figure.h"

class QPainter;

namespace ballast {

/// The name of a mark, beside it on the plot.
struct DirectLabel {
    QString text;
    Role role = Role::Other;
    std::optional<Layer> layer;
    MarkStyle look;
    QRectF box;
    /// Its mark is hidden.
    bool struckOut = false;
};

/// Points and straight lines that have a tag. The rest need a legend.
bool getsDirectLabel(const Mark& mark);

/// Each goes near its mark, where it covers no point and none of the `taken` boxes. One of those
/// `before` keeps its place while that is still good, so that labels do not jump about during a
/// drag.
std::vector<DirectLabel> placeDirectLabels(const std::vector<Mark>& marks, const Frame& frame,
                                           const Style& style,
                                           const std::vector<DirectLabel>& before = {},
                                           const std::vector<QRectF>& taken = {});

void paintDirectLabels(QPainter& painter, const std::vector<DirectLabel>& labels,
                       const Style& style);

} // namespace ballast
