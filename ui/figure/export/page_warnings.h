#pragma once

#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/page.h"

namespace ballast {

/// What the user should know before the page is written to `path`. First comes whatever will not
/// look as it should, and then each panel's notes, once for all frames.
Notes warningsOf(const FigureContent& content, const Page& page, const Scene& scene,
                 const std::string& path);

} // namespace ballast
