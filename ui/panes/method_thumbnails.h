#pragma once

#include "core/pipeline/recipe.h"
#include "core/tables/shared.h"
#include "ui/figure/canvas/style.h"

#include <QImage>

#include <stop_token>

namespace ballast {

/// A small picture of what the recipe does to the workspace's data, or to a sample of it if that is
/// large. Only an ensemble's classifier is trained. Any thread may call it.
QImage drawThumbnail(const Workspace& workspace, const Recipe& recipe, Seed seed,
                     const Style& style, QSize size, const std::stop_token& stop);

/// The sample has about this many rows.
constexpr Index thumbnailRows = 1200;

} // namespace ballast
