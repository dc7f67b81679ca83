#pragma once

#include "core/base/key.h"

#include <array>

namespace ballast {

enum class Layer {
    Minority,
    Majority,
    Synthetic,
    Prior,
    TransportLines,
    ParentSegments,
    Boundary,
    Margins,
    Shading,
    Ghost,
    Counts,
    Legend,
    Scores,
    Ellipse,
    Pairs,
    Disagreement,
    Reasons,
    Missed,
    Bands,
    Unseen,
    Best,
    Density,
    OtherSamples,
    Loadings,
    Means,
    EveryLine,
    NamedScores,
    FirstFold
};

/// A scene lists those of these that it shows, and those of the others that it hides.
constexpr bool isExtra(Layer layer) {
    return layer >= Layer::Bands;
}

inline constexpr std::array layerChoices{
    Named<Layer>{Layer::Minority, "minority", "Minority"},
    Named<Layer>{Layer::Majority, "majority", "Majority"},
    Named<Layer>{Layer::Synthetic, "synthetic", "Synthetic"},
    Named<Layer>{Layer::Prior, "prior", "Prior points"},
    Named<Layer>{Layer::TransportLines, "transport", "Transport lines"},
    Named<Layer>{Layer::ParentSegments, "parents", "Parent segments"},
    Named<Layer>{Layer::Boundary, "boundary", "Boundary"},
    Named<Layer>{Layer::Margins, "margins", "Margins"},
    Named<Layer>{Layer::Shading, "shading", "Shaded side"},
    Named<Layer>{Layer::Ghost, "ghost", "Boundary before"},
    Named<Layer>{Layer::Counts, "counts", "Stack counts"},
    Named<Layer>{Layer::Legend, "legend", "Legend"},
    Named<Layer>{Layer::Scores, "scores", "Scores"},
    Named<Layer>{Layer::Ellipse, "ellipse", "Distance's ellipse"},
    Named<Layer>{Layer::Pairs, "pairs", "Distance's pairs"},
    Named<Layer>{Layer::Disagreement, "disagreement", "Misdrawn points"},
    Named<Layer>{Layer::Reasons, "reasons", "Method's reasons"},
    Named<Layer>{Layer::Missed, "missed", "Missed points"},
    Named<Layer>{Layer::Bands, "bands", "Probability bands"},
    Named<Layer>{Layer::Unseen, "unseen", "Unseen points"},
    Named<Layer>{Layer::Best, "best", "Best boundary"},
    Named<Layer>{Layer::Density, "density", "True density"},
    Named<Layer>{Layer::OtherSamples, "other-samples", "Other samples"},
    Named<Layer>{Layer::Loadings, "loadings", "Loadings"},
    Named<Layer>{Layer::Means, "means", "Means"},
    Named<Layer>{Layer::EveryLine, "every-line", "Every transport line"},
    Named<Layer>{Layer::NamedScores, "named-scores", "Scores by name"},
    Named<Layer>{Layer::FirstFold, "fold", "One fold"}};

} // namespace ballast
