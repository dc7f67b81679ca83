#pragma once

#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/page.h"

namespace ballast {

/// A caption for a paper: the data, each panel's method and parameters, the marks, the chart, and
/// the seed.
QString captionOf(const FigureContent& content, const Page& page, const Scene& scene);

} // namespace ballast
