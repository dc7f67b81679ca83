#pragma once

#include "core/numeric/random.h"
#include "core/pipeline/recipe.h"
#include "core/tables/shared.h"
#include "ui/figure/canvas/style.h"

#include <QImage>

#include <stop_token>

namespace ballast {

/// A thumbnail of large data is of a sample with about this many rows.
constexpr Index thumbnailRows = 1200;

enum class ThumbnailOf { AllPoints, Minority };

/// A small picture of what the recipe does to the workspace's data. Only an ensemble's classifier
/// is trained. Any thread may call it.
QImage drawThumbnail(const Workspace& workspace, const Recipe& recipe, Seed seed,
                     const Style& style, QSize size, ThumbnailOf what, const std::stop_token& stop);

} // namespace ballast
