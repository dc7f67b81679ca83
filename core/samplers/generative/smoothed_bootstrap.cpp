#include "core/base/parameter_makers.h"
#include "core/samplers/generative/drawing.h"

namespace ballast {
namespace {

constexpr Key<double> shrinkageKey{"shrinkage"};

SamplerOutput drawSmoothed(const SamplerInput& input) {
    const Matrix& points = input.data.points;
    const Matrix minority = selectRows(points, input.data.minorityRows());
    const auto n = static_cast<double>(minority.rows());
    const auto d = static_cast<double>(minority.cols());
    const double bandwidth = std::pow(4 / ((d + 2) * n), 1 / (d + 4));
    const RowVector widths = input.arguments[shrinkageKey] * bandwidth *
                             centred(minority).colwise().norm() / std::sqrt(n);

    SamplerOutput result;
    result.figures["bandwidth"] = bandwidth;
    drawAround(input, result,
               [&](Index /*number*/, Index row, Random& random, Eigen::Ref<RowVector> point) {
                   fillNormal(point, random);
                   point = points.row(row) + widths.cwiseProduct(point);
               });
    if (widths.isZero(0)) {
        result.lineage.kinship = Kinship::Average;
        result.notes.push_back(
            Note::warning("the noise has no width, so the new points are copies"));
        return result;
    }
    for (const Index row : firstParents(result)) {
        result.shapes.push_back(
            {"Kernel (1 sd)",
             {},
             [centre = RowVector(points.row(row)),
              widths](const RowVector& direction) -> RowVector {
                 return centre + widths.cwiseProduct(widths.cwiseProduct(direction).normalized());
             }});
    }
    return result;
}

} // namespace

Sampler smoothedBootstrap() {
    return {
        {"smoothed-bootstrap",
         "Smoothed bootstrap",
         "Copies minority points, and adds Gaussian noise to each copy (ROSE).",
         {"The smoothed bootstrap, or ROSE (random oversampling examples), copies minority "
          "points and adds Gaussian noise to each copy. That is a sample from a kernel density "
          "estimate of the minority, with a Gaussian on each real point. The new points spread "
          "wider than the data, whereas interpolated ones spread narrower.",
          "new value = x + shrinkage · h · σ · (standard normal noise), for each feature\n"
          "h = (4 / ((d + 2) n⁺))^(1/(d + 4))\n"
          "x: the real value. h: bandwidth. σ: the minority's standard deviation. d, n⁺: the "
          "numbers of features and minority points.",
          "The noise is as wide for a thin or a scattered class as for a round one, so it "
          "blurs moons and islands into the majority. It ignores correlations.",
          "Menardi and Torelli, Training and Assessing Classification Rules with Imbalanced "
          "Data, Data Mining and Knowledge Discovery 2014."},
         {withFairGrid(linearParameter(
                           shrinkageKey, "Shrinkage",
                           "Multiplies the width of the noise. At 0 this is random oversampling.",
                           1, {0, 3}, {0, 1000}),
                       {1, 0.5, 0.2}),
          ratioParameter()}},
        drawSmoothed,
        {.family = Family::Generative, .shortName = "Smoothed", .staysInHull = false}};
}

} // namespace ballast
