#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/numeric/k_means.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

constexpr Key<Index> clusterCountKey{"clusters"};
constexpr Key<double> leastShareKey{"share"};
constexpr Key<double> sparsityExponentKey{"exponent"};

struct MixedCluster {
    Indices rows;
    Indices minority;

    double share() const {
        return static_cast<double>(minority.size()) / static_cast<double>(rows.size());
    }
};

std::vector<MixedCluster> clusterBothSides(const SamplerInput& input, Index count) {
    std::vector<MixedCluster> clusters;
    for (const Indices& rows : clusterByKMeans(input.data.points, count, input.seed, input.stop)) {
        clusters.push_back(
            {rows, keptIf(rows, [&](Index row) { return input.data.isMinority(row); })});
    }
    return clusters;
}

/// ½, as in imbalanced-learn. Where no cluster is that pure, half the share of the purest.
double automaticShare(const std::vector<MixedCluster>& clusters, Index k) {
    double best = 0;
    for (const MixedCluster& cluster : clusters) {
        best = std::max(best, std::ssize(cluster.minority) > k ? cluster.share() : 0);
    }
    return best > 0 && best < 0.5 ? best / 2 : 0.5;
}

/// The logarithm of (mean distance)^e / count, since the power overflows.
double logSparsity(const SamplerInput& input, const Indices& rows) {
    // An even sample of a large cluster gives the mean well enough.
    const Index stride = std::ssize(rows) / 2000 + 1;
    const Matrix& points = input.data.points;
    double sum = 0;
    double pairs = 0;
    for (Index i = 0; i < std::ssize(rows); i += stride) {
        throwIfCancelled(input.stop);
        for (Index j = 0; j < i; j += stride, ++pairs) {
            sum += (points.row(rows[i]) - points.row(rows[j])).norm();
        }
    }
    const auto count = static_cast<double>(rows.size());
    const double exponent = input.arguments.given(sparsityExponentKey)
                                .value_or(0.16 * std::pow(std::log(count) / std::log(1.6), 1.8));
    return exponent * std::log(std::max(sum / pairs, anyPositive.low)) - std::log(count);
}

void drawInClusters(const SamplerInput& input, const std::vector<Indices>& used, Index k,
                    SamplerOutput& result) {
    Vector logs(used.size());
    std::vector<std::vector<Indices>> neighbours;
    for (Index c = 0; c < logs.size(); ++c) {
        logs(c) = logSparsity(input, used[c]);
        neighbours.push_back(nearestNeighbours(input.data.points, used[c], used[c], k, input.stop));
    }
    const Vector weights = (logs.array() - logs.maxCoeff()).exp();
    const Indices turns = apportion({weights.begin(), weights.end()}, input.count);
    interpolate(input, result, [&](Index point, Random& random) {
        const Index c = turns[point];
        const Index member = random.below(std::ssize(used[c]));
        return Segment{used[c][member], pickOne(neighbours[c][member], random)};
    });
    Quantity& shares =
        result.quantities.emplace_back(Quantity{Quantity::Kind::Amount, "cluster's weight"});
    for (Index c = 0; c < weights.size(); ++c) {
        shares.rows.insert(shares.rows.end(), used[c].begin(), used[c].end());
        shares.values.resize(shares.rows.size(), weights(c) / weights.sum());
    }
}

SamplerOutput drawKMeansSmote(const SamplerInput& input) {
    SamplerOutput result;
    const Index k = partnerCount(input, result);
    const std::vector<MixedCluster> clusters =
        clusterBothSides(input, lowerToAvailable(clusterCountKey, input.arguments[clusterCountKey],
                                                 input.data.points.rows(), "point", false, result));
    const double automatic = automaticShare(clusters, k);
    result.automatic[leastShareKey] = automatic;
    const double least = input.arguments.given(leastShareKey).value_or(automatic);
    std::vector<Indices> used;
    for (const MixedCluster& cluster : clusters) {
        const bool isUsed = cluster.share() >= least && std::ssize(cluster.minority) > k;
        result.shapes.push_back(
            {isUsed ? "Cluster used" : "Cluster passed over", cluster.rows, {}, !isUsed});
        if (isUsed) {
            used.push_back(cluster.minority);
        }
    }
    result.figures["clusters used"] = static_cast<double>(used.size());
    if (used.empty()) {
        result.notes.push_back(
            input.arguments.given(leastShareKey)
                ? Note::warning(
                      "no points made: no cluster has {} minority points and a minority "
                      "share of {}; lower the share or k, or change the number of clusters",
                      k + 1, formatPercent(least))
                : Note::warning(
                      "no points made: no cluster has {} minority points; lower k, or the "
                      "number of clusters",
                      k + 1));
        return result;
    }
    if (least < 0.5 && !input.arguments.given(leastShareKey)) {
        result.notes.push_back(
            Note::info("no cluster is half minority, so those with {} or more are used",
                       formatPercent(least)));
    }
    drawInClusters(input, used, k, result);
    return result;
}

} // namespace

Sampler kMeansSmote() {
    return {
        {"kmeans-smote",
         "k-means SMOTE",
         "SMOTE inside only those clusters that have enough minority, and most in the sparse ones.",
         {"k-means SMOTE clusters both classes together by k-means, and runs SMOTE (synthetic "
          "minority oversampling technique) inside the clusters: it puts new points between "
          "minority neighbours. Clusters with too little minority are skipped, so noise is not "
          "multiplied. Of the others, those whose minority is sparse get the most new points.",
          "weight of a cluster = (mean distance between its minority points)^e / their number\n"
          "e: the exponent, which favours sparse clusters.",
          "With a rare class no cluster is mostly minority. The result depends on the number of "
          "clusters and on their random start, and one cluster may get nearly all the points.",
          "Douzas, Bacao and Last, Improving Imbalanced Learning Through a Heuristic Oversampling "
          "Method Based on k-means and SMOTE, Information Sciences 2018."},
         {withFairGrid(linearParameter(clusterCountKey, "Clusters",
                                       "More clusters can find smaller pockets of the minority.", 8,
                                       {1, 40}, {1, 1e4}),
                       {8, 20, 50}),
          withFixedSlider(
              linearParameter(leastShareKey, "Least minority share",
                              "A cluster with a smaller share of minority is skipped. Auto is ½, "
                              "or where no cluster has that, half the share of the purest.",
                              std::nullopt, {0, 1}, {0, 1})),
          ownNeighbourCount("How many of a point's nearest minority neighbours in its cluster may "
                            "be its partner.",
                            2.0),
          advancedParameter(withFixedSlider(linearParameter(
              sparsityExponentKey, "e  exponent",
              "A high e favours the sparsest cluster. Auto grows with a cluster's size, as in "
              "imbalanced-learn; the paper takes the number of features.",
              std::nullopt, {0, 20}, {0, 1e5}))),
          ratioParameter()}},
        withTwoParents<drawKMeansSmote>,
        {.family = Family::Smote, .shortName = "k-means", .mayMakeNothing = true}};
}

} // namespace ballast
