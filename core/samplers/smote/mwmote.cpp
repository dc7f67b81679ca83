#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/numeric/clustering.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/smote/interpolation.h"

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

constexpr Key<Index> noiseTestKey{"k1"};
constexpr Key<Index> borderKey{"k2"};
constexpr Key<Index> reachKey{"k3"};
constexpr Key<double> clusterSizeKey{"cp"};
constexpr Key<double> closenessCapKey{"cth"};

double distance(const Matrix& points, Index a, Index b) {
    return (points.row(a) - points.row(b)).norm();
}

/// F: the minority points with a minority point among their k1 neighbours.
Indices withoutNoise(const SamplerInput& input, const Indices& minority, Index k1) {
    const std::vector<Indices>& around = neighboursOfMinority(input, Among::All, k1);
    return keptIf(minority, [&](Index row) { return countMajority(input.data, around[row]) < k1; });
}

/// The weight of x is Σ_y c(y, x)² / Σ_q c(y, q) over y in B. The closeness c(y, x) is
/// min(d / dist(y, x), Cth) for the k3 minority points nearest to y, and otherwise 0.
std::vector<double> selectionWeights(const SamplerInput& input, const Indices& minority,
                                     const Indices& border, Index k3) {
    const Matrix& points = spaceOf(input);
    const auto features = static_cast<double>(points.cols());
    const double cap = input.arguments[closenessCapKey];
    Vector byRow = Vector::Zero(points.rows());
    Vector closeness(k3);
    for (const Index y : border) {
        const Indices nearest = nearestNeighbours(points, {y}, minority, k3, input.stop)[0];
        std::ranges::transform(nearest, closeness.begin(), [&](Index x) {
            return std::min(features / distance(points, y, x), cap);
        });
        byRow(nearest) += closeness.cwiseProduct(closeness / closeness.sum());
    }
    const Vector weights = byRow(minority) / byRow.sum();
    return {weights.begin(), weights.end()};
}

double meanNearestDistance(const SamplerInput& input, const Indices& rows, const Indices& among) {
    const std::vector<Indices> nearest =
        nearestNeighbours(spaceOf(input), rows, among, 1, input.stop);
    double sum = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        sum += distance(spaceOf(input), rows[i], nearest[i][0]);
    }
    return sum / static_cast<double>(rows.size());
}

/// Draws a point by weight, and a partner from the rest of its cluster.
void drawWithinClusters(const SamplerInput& input, const Indices& minority,
                        const std::vector<double>& weights, const Indices& clusterOf,
                        SamplerOutput& result) {
    std::vector<Indices> members(std::ranges::max(clusterOf) + 1);
    for (std::size_t i = 0; i < minority.size(); ++i) {
        members[clusterOf[i]].push_back(minority[i]);
    }
    std::vector<double> cumulative(weights.size());
    std::partial_sum(weights.begin(), weights.end(), cumulative.begin());
    interpolate(input, result, [&](Index /*point*/, Random& random) {
        const double draw = (1 - random.uniform()) * cumulative.back();
        const Index chosen = placeIn(cumulative, draw);
        const Index from = minority[chosen];
        return Segment{from, pickAnother(members[clusterOf[chosen]], from, random)};
    });
    result.figures["clusters"] = static_cast<double>(members.size());
}

SamplerOutput drawMwmote(const SamplerInput& input) {
    SamplerOutput result;
    const Arguments& arguments = input.arguments;
    const Indices minority = input.data.minorityRows();
    const Index all = input.data.points.rows();
    const Index half = std::ssize(minority) / 2;
    result.automatic[reachKey] = static_cast<double>(half);
    const Index k1 =
        lowerToAvailable(noiseTestKey, arguments[noiseTestKey], all, "point", true, result);
    const Index k2 = lowerToAvailable(borderKey, arguments[borderKey], all - std::ssize(minority),
                                      "majority point", false, result);
    const Index k3 = lowerToAvailable(reachKey, arguments.given(reachKey).value_or(half),
                                      std::ssize(minority), "minority point", false, result);

    const Indices filtered = withoutNoise(input, minority, k1);
    if (filtered.empty()) {
        result.notes.push_back(
            Note::warning("no points made: all minority points are noise, with only "
                          "majority neighbours; raise k1, or use SMOTE"));
        return result;
    }
    // B: the k2 nearest majority points of each point of F.
    const Indices border = unionOf(
        nearestNeighbours(spaceOf(input), filtered, input.data.majorityRows(), k2, input.stop));
    const std::vector<double> weights = selectionWeights(input, minority, border, k3);
    const double threshold =
        arguments[clusterSizeKey] *
        meanNearestDistance(input, filtered, filtered.size() > 1 ? filtered : minority);
    const Indices clusterOf =
        clusterByAverageLinkage(selectRows(spaceOf(input), minority), threshold, input.stop);

    drawWithinClusters(input, minority, weights, clusterOf, result);
    result.figures["threshold"] = threshold;
    result.quantities = {
        Quantity::members("filtered minority", filtered),
        Quantity::members("border majority", border),
        {Quantity::Kind::Amount, "weight", minority, weights},
        {Quantity::Kind::Group, "cluster", minority, {clusterOf.begin(), clusterOf.end()}}};
    return result;
}

} // namespace

Sampler mwmote() {
    return {
        {"mwmote",
         "MWMOTE",
         "Favours minority points near the majority, and stays within their clusters.",
         {"MWMOTE is the majority weighted minority oversampling technique. Majority points on the "
          "border give weight to the minority points close to them, and those are drawn by weight. "
          "A new point lies between the drawn point and a partner from the same minority cluster, "
          "so no line crosses from one cluster to another.",
          "weight of minority point x = Σ c(y, x)² / Σq c(y, q), over border points y\n"
          "c: closeness, min(number of features / distance, Cth). Cth: its cap. q: the minority "
          "points near y.",
          "A cluster of one gives only copies, and a cluster that is not convex still has majority "
          "inside it.",
          "Barua, Islam, Yao and Murase, MWMOTE, IEEE TKDE 2014."},
         {neighbourCountParameter(
              noiseTestKey, "k1  noise test",
              "A minority point with no other among its k1 nearest neighbours is noise.", 5.0),
          neighbourCountParameter(borderKey, "k2  border",
                                  "The k2 majority points nearest to each minority point that is "
                                  "not noise form the border.",
                                  3.0),
          neighbourCountParameter(reachKey, "k3  reach",
                                  "Each border point gives weight to its k3 nearest minority "
                                  "points. Auto is half the minority.",
                                  std::nullopt),
          logParameter(clusterSizeKey, "Cp  cluster size",
                       "Clusters merge up to Cp times the mean distance between nearest "
                       "neighbours. A high Cp gives few, large clusters.",
                       3, {0.3, 30}, {1e-9, 1e9}),
          logParameter(closenessCapKey, "Cth  closeness cap",
                       "The upper limit on a minority point's closeness to a border point. A low "
                       "cap evens out the weights.",
                       5, {0.1, 100}, {1e-9, 1e9}),
          placementParameter(), distanceParameter(), ratioParameter()}},
        withTwoParents<drawMwmote>,
        {.family = Family::Smote, .mayMakeNothing = true}};
}

} // namespace ballast
