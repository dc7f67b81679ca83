#include "core/base/lists.h"
#include "core/samplers/cleaning/tomek_links.h"
#include "core/samplers/undersampling/condensing.h"

namespace ballast {
namespace {

SamplerOutput selectOneSide(const SamplerInput& input) {
    SamplerOutput result;
    const RowClasses classes(input.whole);
    condense(input, classes, Store::Fixed, result);
    removeLinksAmong(input, classes, allBut(input.data.allRows(), result.removed), false, result);
    return result;
}

} // namespace

Sampler oneSidedSelection() {
    return {
        {"one-sided-selection",
         "One-sided selection",
         "Drops redundant majority points, and then those in Tomek links.",
         {"One-sided selection (OSS) undersamples the majority in two passes, and keeps the whole "
          "minority. It picks a random majority point, and drops the others that are nearer to it "
          "than to any minority point. It then removes the majority point of each Tomek link: two "
          "points of different classes that are each other's nearest neighbour.",
          "keep a majority point if it is nearer to a minority point than to every starting "
          "point;\n"
          "then remove Tomek links",
          "It cuts one hole around a random point, so the seed decides how much is removed, and "
          "where.",
          "Kubat and Matwin, Addressing the Curse of Imbalanced Training Sets: One-Sided "
          "Selection, ICML 1997."},
         {startsParameter()}},
        selectOneSide,
        {.family = Family::Undersampling, .effect = Effect::Removes, .shortName = "OSS"}};
}

} // namespace ballast
