#pragma once

#include "ui/figure/model/figure.h"

namespace ballast {

/// A box with a margin around the real points, and around the others unless they are far away.
ViewBox fitView(const Points& real, const std::vector<Points>& others);

/// A box around the bulk of each of these classes. None unless the points beyond it would make the
/// view a quarter wider or taller.
std::optional<QRectF> bulkOf(const std::vector<const Points*>& classes);

/// The view without what lies above and below all of `kept` and all but a fortieth of `crowd`.
ViewBox flattened(const ViewBox& view, const Points& crowd, const std::vector<Points>& kept);

/// The points in the box, or those outside it.
Points within(Points points, const QRectF& box, bool inside = true);

} // namespace ballast
