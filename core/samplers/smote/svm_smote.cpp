#include "core/base/limits.h"
#include "core/base/parameter_makers.h"
#include "core/classify/kernel_model.h"
#include "core/classify/rbf_svm.h"
#include "core/samplers/smote/danger_test.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

constexpr Key<double> outwardStepKey{"step"};

const Indices& minoritySupportVectors(const SamplerInput& input) {
    return input.scratch.recall("minority support vectors", "", [&] {
        const Dataset& data = input.data;
        limits::checkKernel(data.points.rows(), data.points.cols(),
                            "use Borderline-SMOTE, which needs no SVM");
        const Classifier svm = rbfSvm();
        const SharedModel model = svm.train({data, Arguments(svm.parameters, {}), {}, input.stop});
        Indices rows = static_cast<const KernelModel&>(*model).support;
        std::erase_if(rows, [&](Index row) { return !data.isMinority(row); });
        std::ranges::sort(rows);
        return rows;
    });
}

SamplerOutput drawSvmSmote(const SamplerInput& input) {
    SamplerOutput result;
    const Quantity tested =
        testDanger(input, "minority support vectors", minoritySupportVectors(input), result);
    result.explainBy(tested);
    const Indices danger = rowsIn(tested, Exposure::Danger);
    Indices seeds = rowsIn(tested, Exposure::Safe);
    seeds.insert(seeds.end(), danger.begin(), danger.end());
    if (seeds.empty()) {
        result.notes.push_back(
            Note::warning("no points made: every minority support vector is noise, with "
                          "only majority neighbours; raise m, or use SMOTE"));
        return result;
    }
    const Indices turns = shuffled(seeds, input.seed, "turns");
    const std::vector<Indices>& neighbours =
        neighboursOfMinority(input, Among::Minority, partnerCount(input, result));
    const double outward = input.arguments[outwardStepKey];
    interpolate(input, result, [&](Index point, Random& random) {
        const Index from = turns[point % std::ssize(turns)];
        return Segment{from, pickOne(neighbours[from], random),
                       std::ranges::binary_search(danger, from) ? 1 : -outward};
    });
    return result;
}

} // namespace

Sampler svmSmote() {
    return {
        {"svm-smote",
         "SVM-SMOTE",
         "Starts from the minority's support vectors, and steps outward where that is safe.",
         {"SVM-SMOTE is a variant of SMOTE (synthetic minority oversampling technique) that is "
          "guided by an SVM (support vector machine) with a Gaussian kernel. It starts from the "
          "minority's support vectors, the points that define the boundary. One that is in danger, "
          "with many majority neighbours, puts new points between itself and a minority neighbour. "
          "One that is safe steps away from that neighbour, and so widens the minority's region.",
          "in danger: x + g·(z − x)\n"
          "safe: x − step·g·(z − x)\n"
          "x: a support vector. z: a minority neighbour. g: uniform on (0, 1).",
          "Outward steps can land among the majority, or outside a column's range. With a rare "
          "class nearly every minority point is a support vector, so the SVM selects little, "
          "and slowly.",
          "Nguyen, Cooper and Kamei, Borderline Over-sampling for Imbalanced Data "
          "Classification, 2009."},
         {dangerTestParameter(), partnersParameter(),
          linearParameter(outwardStepKey, "Outward step",
                          "How far a safe support vector may step away from its neighbour, as a "
                          "share of the distance between them.",
                          0.5, {0, 2}, {0, 100}),
          distanceParameter(), ratioParameter()}},
        withTwoParents<drawSvmSmote>,
        {.family = Family::Smote, .staysInHull = false, .mayMakeNothing = true}};
}

} // namespace ballast
