#include "core/samplers/smote/interpolation.h"

#include "core/base/errors.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/numeric/neighbours.h"
#include "core/numeric/products.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ballast {
namespace {

enum class Placement { Line, Box };
constexpr std::array placementChoices{Named<Placement>{Placement::Line, "line", "On the line"},
                                      Named<Placement>{Placement::Box, "box", "In the box"}};
constexpr ChoiceKey<Placement> placementKey{"placement", placementChoices};

enum class Distance { Euclidean, Learned };
constexpr std::array distanceChoices{
    Named<Distance>{Distance::Euclidean, "euclidean", "Euclidean distance"},
    Named<Distance>{Distance::Learned, "learned", "Learned distance"}};
constexpr ChoiceKey<Distance> distanceKey{"distance", distanceChoices};

/// False too for a method that lacks the parameter.
template <typename Enum>
bool isChosen(const SamplerInput& input, ChoiceKey<Enum> key, Enum value) {
    return input.arguments.values().contains(key) && input.arguments[key] == value;
}

} // namespace

Parameter partnersParameter() {
    return withEnds(
        neighboursParameter("How many of a point's nearest minority neighbours may be its "
                            "partner. A high k bridges wider gaps."),
        "short lines", "fills the outline");
}

Parameter placementParameter() {
    return advancedParameter(choiceParameter(
        placementKey, "Placement",
        "On the line between the two parents, or anywhere in the box that they span, "
        "with a separate draw for each feature."));
}

Parameter distanceParameter() {
    return advancedParameter(
        choiceParameter(distanceKey, "Neighbours by",
                        "The ordinary distance, or the panel's distance as learned from the "
                        "real points. If the panel's distance is Euclidean, they are the same."));
}

const Matrix& spaceOf(const SamplerInput& input) {
    if (!isChosen(input, distanceKey, Distance::Learned)) {
        return input.data.points;
    }
    return input.scratch.recall("learned space", input.metricKey, [&] {
        const Matrix map = input.learnMetric({}).map;
        return map.size() > 0 ? productWithTransposed(input.data.points, map) : input.data.points;
    });
}

const std::vector<Indices>& neighboursOfMinority(const SamplerInput& input, Among among, Index k) {
    const bool learned = isChosen(input, distanceKey, Distance::Learned);
    const auto search = [&] {
        const Indices minority = input.data.minorityRows();
        std::vector<Indices> found =
            nearestNeighbours(spaceOf(input), minority,
                              among == Among::All ? input.data.allRows() : minority, k, input.stop);
        std::vector<Indices> byRow(minority.back() + 1);
        for (std::size_t i = 0; i < minority.size(); ++i) {
            byRow[minority[i]] = std::move(found[i]);
        }
        return byRow;
    };
    return input.scratch.recall(fmt::format("{} neighbours among {}", k, among == Among::All),
                                learned ? input.metricKey : "", search);
}

bool hasTwoParents(const SamplerInput& input, SamplerOutput& result) {
    if (input.data.minorityRows().size() >= 2) {
        return true;
    }
    result.notes.push_back(
        Note::warning("this method needs two minority points to go between, and there is "
                      "one: add another, or use ROS"));
    return false;
}

Index partnerCount(const SamplerInput& input, SamplerOutput& result) {
    return lowerToAvailable(neighboursKey, input.arguments[neighboursKey],
                            input.data.minorityCount(), "minority point", true, result);
}

Indices apportion(const std::vector<double>& weights, Index count) {
    // Points of equal weight take turns in order, so only the next of each kind has a claim.
    struct Kind {
        Indices members;
        Index given = 0;
        double claim = 0;
        Index next = 0;
    };
    std::map<double, Kind> kinds;
    for (Index i = 0; i < std::ssize(weights); ++i) {
        kinds[weights[i]].members.push_back(i);
    }
    const auto renew = [&](Kind& kind) {
        const auto [rounds, place] = std::div(kind.given, std::ssize(kind.members));
        kind.next = kind.members[place];
        kind.claim = weights[kind.next] / (static_cast<double>(rounds) + 0.5);
    };
    std::vector<Kind> queue;
    for (auto& entry : kinds) {
        renew(queue.emplace_back(std::move(entry.second)));
    }
    Indices turns(count);
    for (Index& winner : turns) {
        Kind& first = *std::ranges::max_element(
            queue, {}, [](const Kind& kind) { return std::pair(kind.claim, -kind.next); });
        winner = first.next;
        ++first.given;
        renew(first);
    }
    return turns;
}

Index countMajority(const Dataset& data, const Indices& rows) {
    return std::ranges::count_if(rows, [&](Index row) { return !data.isMinority(row); });
}

Index pickOne(const Indices& rows, Random& random) {
    return rows[random.below(std::ssize(rows))];
}

Index pickAnother(const Indices& rows, Index own, Random& random) {
    // The last row stands in for `own`.
    const Index other = rows[random.below(std::ssize(rows) - 1)];
    return other == own ? rows.back() : other;
}

void interpolate(const SamplerInput& input, SamplerOutput& result,
                 const std::function<Segment(Index point, Random& random)>& choose) {
    const Matrix& real = input.data.points;
    const bool inBox = isChosen(input, placementKey, Placement::Box);
    result.points.resize(input.count, real.cols());
    result.lineage.reserve(input.count);
    const Streams streams(input.seed, "interpolate");
    RowVector gaps(real.cols());
    for (Index i = 0; i < input.count; ++i) {
        throwIfCancelled(input.stop);
        Random random = streams[i];
        const Segment segment = choose(i, random);
        const double span = segment.from == segment.to ? 0 : segment.reach - segment.start;
        gaps.setConstant(segment.start + span * random.uniform());
        for (Index j = 1; inBox && j < gaps.size(); ++j) {
            gaps(j) = segment.start + span * random.uniform();
        }
        const auto from = real.row(segment.from);
        result.points.row(i) = from + gaps.cwiseProduct(real.row(segment.to) - from);
        result.lineage.addBetween(segment.from, segment.to, inBox ? gaps.mean() : gaps(0));
    }
}

} // namespace ballast
