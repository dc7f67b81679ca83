#pragma once

#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/page.h"

namespace ballast {

/// Text that the author typed, with its mathematics marked if that is switched on. What is amiss in
/// it goes into the page's warnings.
QString authorsText(const std::string& typed, const FigureSettings& settings, Page& page);

/// Gives the page its cells, with their titles, labels and notes, its headings and its footnote.
void fillPage(const FigureContent& content, const Scene& scene, Index frame, Page& page);

} // namespace ballast
