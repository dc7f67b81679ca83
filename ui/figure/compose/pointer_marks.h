#pragma once

#include "core/scene/annotations.h"
#include "ui/figure/model/figure.h"

namespace ballast {

/// Marks the places that a lesson's text points at.
void addPointerMarks(const std::vector<Annotation>& pointers, const std::array<AxisUnits, 2>& units,
                     FigurePanel& panel);

} // namespace ballast
