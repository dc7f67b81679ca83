#pragma once

#include "ui/figure/page/page.h"

namespace ballast {

/// Lists the page's parts, and gives them, its marks and its style the author's looks.
void restyle(const FigureSettings& settings, Page& page);

} // namespace ballast
