#include "core/base/errors.h"
#include "core/base/parameter_makers.h"
#include "core/metric/pair_loss.h"
#include "core/numeric/minimise.h"
#include "core/numeric/products.h"
#include "core/samplers/smote/interpolation.h"
#include "core/samplers/smote/position_loss.h"

namespace ballast {
namespace {

constexpr Key<double> centreKey{"centre"};
constexpr Key<double> pullInKey{"pull"};
constexpr Key<double> pushAwayKey{"push"};
constexpr Key<Index> roundsKey{"rounds"};

/// SMOTE's points, free to slide along their parents' lines.
struct SlidingPoints {
    Indices from;
    Indices to;
    Vector positions;

    explicit SlidingPoints(const Lineage& lineage) : positions(lineage.pairs().size()) {
        for (const std::array<Parent, 2>& pair : lineage.pairs()) {
            positions(std::ssize(from)) = pair[1].weight;
            from.push_back(pair[0].row);
            to.push_back(pair[1].row);
        }
    }

    Matrix pointsAt(const Matrix& real, const Vector& shares) const {
        const Matrix origins = selectRows(real, from);
        return origins + shares.asDiagonal() * (selectRows(real, to) - origins);
    }
};

void slide(const SamplerInput& input, SlidingPoints& sliding, SamplerOutput& result) {
    constexpr Index iterations = 30;
    const Arguments& arguments = input.arguments;
    const Matrix& real = input.data.points;
    const LearnedMetric metric = input.learnMetric(sliding.pointsAt(real, sliding.positions));
    result.automatic[marginKey] = metric.margin;
    const PositionLoss loss(
        input.data.mapped(metric.map.size() > 0 ? productWithTransposed(real, metric.map) : real),
        sliding.from, sliding.to, sliding.positions,
        {arguments[centreKey], arguments[pullInKey], arguments[pushAwayKey],
         arguments.given(marginKey).value_or(metric.margin)},
        input.stop);
    const auto observe = [&](const Descent& now) {
        throwIfCancelled(input.stop);
        if (input.observer) {
            input.observer({Stage::Positions, sliding.pointsAt(real, now.x), metric.map, now.steps,
                            now.loss, now.slope});
        }
    };
    sliding.positions = minimise(std::cref(loss), sliding.positions, iterations, observe).x;
}

SamplerOutput drawLearned(const SamplerInput& input) {
    SamplerOutput result = drawSmote(input);
    SlidingPoints sliding(result.lineage);
    for (Index round = 0; round < input.arguments[roundsKey]; ++round) {
        slide(input, sliding, result);
    }
    result.points = sliding.pointsAt(input.data.points, sliding.positions);
    result.lineage = {};
    for (Index i = 0; i < sliding.positions.size(); ++i) {
        result.lineage.addBetween(sliding.from[i], sliding.to[i], sliding.positions(i));
    }
    result.figures["beyond parents"] =
        static_cast<double>(((sliding.positions.array() - 0.5).abs() > 0.5).count());
    return result;
}

} // namespace

Sampler learnedSmote() {
    Parameter margin = marginParameter(1);
    margin.help = "New points are pushed to a squared distance of 1 + m from the majority. Auto is "
                  "the learned distance's own margin, or else 1.";
    margin.defaultValue.reset();
    margin.grid.clear();
    margin.widens = false;
    return {
        {"learned-smote",
         "Learned SMOTE",
         "SMOTE that learns where on its parents' line each new point goes.",
         {"Learned SMOTE is a variant of SMOTE (synthetic minority oversampling technique) that "
          "optimises where each new point goes. A point starts at a random place on the line "
          "between two minority neighbours, its parents. It then slides along that line, toward "
          "the real minority and away from the majority, as the chosen distance measures them.",
          "minimise a·(α − ½)² + b·[d²(minority) − 1]₊ + c·[1 + m − d²(majority)]₊\n"
          "α: position on the line. d: distance to the nearest points of a class. a, b, c: "
          "weights. m: margin. [t]₊: max(t, 0).",
          "Points with the same parents end in the same place, so there is less variety than with "
          "plain SMOTE. Its paper found no gain.",
          "Klingelhoefer, SMOTE and Metric Learning, internship report, 2019."},
         {termParameter(centreKey, "a  hold to centre",
                        "Holds each point near the middle of its parents. With a low weight, "
                        "points move beyond their parents.",
                        10, {0.1, 1, 10, 100, 1000}),
          termParameter(pullInKey, "b  pull in",
                        "Pulls a point toward its three nearest real minority points."),
          termParameter(pushAwayKey, "c  push away",
                        "Pushes a point from its three nearest majority points.", 1,
                        {0.01, 0.1, 1, 10}),
          margin,
          linearParameter(roundsKey, "Rounds",
                          "With 1 the positions are learned once. With more, the distance and the "
                          "positions are learned in turn.",
                          1, {1, 8}, {1, 100}),
          neighboursParameter(
              "How many of a point's nearest minority neighbours may be its partner."),
          distanceParameter(), ratioParameter()}},
        withTwoParents<drawLearned>,
        {.family = Family::Smote,
         .shortName = "Learned",
         .staysInHull = false,
         .drawsPointByPoint = false}};
}

} // namespace ballast
