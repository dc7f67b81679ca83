#pragma once

#include "core/data/dataset.h"
#include "core/samplers/run_options.h"

// A preview is the usual work on a share of the points, with a loose tolerance. On a large table it
// stands in for the exact result until that arrives. All its sizes are set here.
namespace ballast {

enum class PreviewOf { Drag, Picture, Scores };

/// Whether the data is so large that work on it starts with a preview.
bool needsPreviews(const Dataset& data);

/// The share of the points that a preview takes. It is 1 for data that needs none.
double previewShare(const Dataset& data, PreviewOf what);
/// The same for a picture whose exact work on so many points is known to take so long.
double previewShare(double seconds, Index points, PreviewOf what);

/// For a share of 1 the options stay as they are.
RunOptions asPreview(RunOptions options, double share);

} // namespace ballast
