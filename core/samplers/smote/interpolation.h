#pragma once

#include "core/samplers/neighbour_count.h"
#include <functional>

// What the SMOTE family shares.
namespace ballast {

/// A new point lies on the line from one row to another, between the shares `start` and `reach` of
/// the way.
struct Segment {
    Index from = 0;
    Index to = 0;
    double reach = 1;
    double start = 0;
};

/// SMOTE's k.
Parameter partnersParameter();
Parameter placementParameter();
Parameter distanceParameter();

/// The real points, in the space where `distance` says to look for neighbours.
const Matrix& spaceOf(const SamplerInput& input);

enum class Among { Minority, All };

/// By row of the data: each minority point's k nearest neighbours. It lasts for the method's run.
const std::vector<Indices>& neighboursOfMinority(const SamplerInput& input, Among among, Index k);

/// Plain SMOTE. The minority must have two points.
SamplerOutput drawSmote(const SamplerInput& input);

/// False, with a note, if the minority has no two points to put a new one between.
bool hasTwoParents(const SamplerInput& input, SamplerOutput& result);

/// Runs a method if the data `hasTwoParents`, and otherwise gives only the note.
template <SamplerOutput (*draw)(const SamplerInput&)>
SamplerOutput withTwoParents(const SamplerInput& input) {
    SamplerOutput refusal;
    return hasTwoParents(input, refusal) ? draw(input) : refusal;
}

/// The method's `k`, lowered with a note if the minority is too small for it.
Index partnerCount(const SamplerInput& input, SamplerOutput& result);

/// Hands out `count` turns one at a time, each to the largest weight/(given + ½), and ties to the
/// lower index. Unlike rounded shares this gives exactly `count`, and one more turn moves none.
Indices apportion(const std::vector<double>& weights, Index count);

Index countMajority(const Dataset& data, const Indices& rows);

Index pickOne(const Indices& rows, Random& random);
/// Another of the rows than `own`, or if there is no other, `own`.
Index pickAnother(const Indices& rows, Index own, Random& random);

/// Makes `input.count` points, asking `choose` for the segment of each in turn.
void interpolate(const SamplerInput& input, SamplerOutput& result,
                 const std::function<Segment(Index point, Random& random)>& choose);

} // namespace ballast
