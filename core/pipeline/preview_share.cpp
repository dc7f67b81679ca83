#include "core/pipeline/preview_share.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr double fewestPreviewed = 500;

} // namespace

bool needsPreviews(const Dataset& data) {
    return data.points.rows() > 5000;
}

double previewShare(const Dataset& data, PreviewOf what) {
    const auto rows = static_cast<double>(data.points.rows());
    if (!needsPreviews(data)) {
        return 1;
    }
    if (what == PreviewOf::Scores) {
        return (rows > 50'000 ? 8 : 2) * fewestPreviewed / rows;
    }
    return (what == PreviewOf::Drag ? 1 : 3) * fewestPreviewed / rows;
}

double previewShare(double seconds, Index points, PreviewOf what) {
    constexpr double frame = 0.012;
    if (seconds < (what == PreviewOf::Drag ? 4 * frame : 0.5)) {
        return 1;
    }
    const double share = std::max(frame / seconds, fewestPreviewed / static_cast<double>(points));
    return share < 0.5 ? share : 1;
}

RunOptions asPreview(RunOptions options, double share) {
    if (share < 1) {
        options.share = share;
        options.tolerance = 1e-2;
    }
    return options;
}

} // namespace ballast
