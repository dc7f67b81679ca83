#include "core/base/parameter_makers.h"
#include "core/samplers/generative/drawing.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

constexpr Key<double> covarianceScaleKey{"covariance"};

/// The Gaussian with this mean and the covariance spokesᵀ·spokes, which need never be formed.
struct LocalGaussian {
    RowVector mean;
    Matrix spokes;

    LocalGaussian(const Matrix& points, Index row, Indices neighbours, double scale) {
        neighbours.push_back(row);
        spokes = selectRows(points, neighbours);
        mean = meanRow(spokes);
        spokes.rowwise() -= mean;
        spokes *= std::sqrt(scale / static_cast<double>(spokes.rows()));
    }

    RowVector at(const RowVector& weights) const { return mean + weights.lazyProduct(spokes); }

    /// On its ellipsoid of two standard deviations.
    RowVector operator()(const RowVector& direction) const {
        return at(2 * RowVector(direction.lazyProduct(spokes.transpose())).normalized());
    }
};

SamplerOutput drawGaussianSmote(const SamplerInput& input) {
    SamplerOutput result;
    const Index minority = input.data.minorityCount();
    const Index automatic = std::min(input.data.points.cols() + 1, minority - 1);
    result.automatic[neighboursKey] = static_cast<double>(automatic);
    const Index k =
        lowerToAvailable(neighboursKey, input.arguments.given(neighboursKey).value_or(automatic),
                         minority, "minority point", true, result);
    const std::vector<Indices>& neighbours = neighboursOfMinority(input, Among::Minority, k);
    const auto around = [&, scale = input.arguments[covarianceScaleKey]](Index row) {
        return LocalGaussian(input.data.points, row, neighbours[row], scale);
    };
    drawAround(input, result,
               [&](Index /*number*/, Index row, Random& random, Eigen::Ref<RowVector> point) {
                   RowVector weights(k + 1);
                   fillNormal(weights, random);
                   point = around(row).at(weights);
               });
    for (const Index row : firstParents(result)) {
        result.shapes.push_back({"Gaussian (2 sd)", {}, around(row)});
    }
    return result;
}

} // namespace

Sampler gaussianSmote() {
    return {{"gaussian-smote",
             "Gaussian SMOTE",
             "Draws from a Gaussian fitted to a minority point and its neighbours.",
             {"Gaussian SMOTE is a variant of SMOTE (synthetic minority oversampling technique) "
              "that draws each new point from a Gaussian fitted to a minority point and its "
              "neighbours. Plain SMOTE's points lie on the lines between neighbours, and never "
              "past the outermost real points. The Gaussian fills the space between those lines, "
              "follows the local shape, and reaches past the edge.",
              "new point ~ N(mean, scale · covariance) of a minority point and its k minority "
              "neighbours\n"
              "N: the Gaussian distribution.",
              "It never looks at the majority. An outlier's neighbours are far away, so its "
              "Gaussian is large and overlaps the majority.",
              "Sakho, Malherbe and Scornet, Do We Need Rebalancing Strategies?, arXiv 2402.03819."},
             {ownNeighbourCount("How many minority neighbours each Gaussian is fitted to. Auto is "
                                "one more than the number of features.",
                                std::nullopt),
              withFairGrid(
                  linearParameter(
                      covarianceScaleKey, "Covariance scale",
                      "Multiplies each covariance. At 0 the points are the neighbourhoods' means.",
                      1, {0, 4}, {0, 1000}),
                  {1, 0.5, 2}),
              distanceParameter(), ratioParameter()}},
            withTwoParents<drawGaussianSmote>,
            {.family = Family::Generative, .shortName = "Gaussian", .staysInHull = false}};
}

} // namespace ballast
