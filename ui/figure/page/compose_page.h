#pragma once

#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/page.h"

namespace ballast {

/// An animation's frames all have the size and the legend of one page, which is passed as `like`.
/// Throws InputError if the panels have no room.
Page pageOf(const FigureContent& content, const Scene& scene, Index frame = 0,
            const Page* like = nullptr);

/// Throws InputError if so many frames like this page are past the limit on pixels.
void checkAnimatedPixels(const Page& page, Index frames);

/// The page that all of an animation's frames are like. For a still figure it is the only one.
Page modelPageOf(const FigureContent& content, const Scene& scene);

} // namespace ballast
