#include "core/samplers/basic/given.h"

#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/numeric/neighbours.h"

#include <cmath>

namespace ballast {
namespace {

SamplerOutput takeGivenRows(const SamplerInput& input) {
    const Dataset& data = input.data;
    const Index number = input.arguments[givenNumberKey];
    if (number > std::ssize(data.given) || !data.given[number - 1]) {
        throw InputError("given rows were made from the whole table, so they must be the first "
                         "step, and nothing that holds rows out can use them: no cross-validation, "
                         "tuned threshold or calibration. Score them on a test file (--test-data), "
                         "or give the method itself to ballast.compare in Python");
    }
    const GivenRows& given = *data.given[number - 1];
    const Indices taken = evenSample(
        given.points.rows(),
        static_cast<Index>(std::ceil(input.share * static_cast<double>(given.points.rows()))));
    SamplerOutput result;
    result.points = selectRows(given.points, taken);
    result.isVerbatim = true;
    result.makesMinority =
        taken.empty() || std::ranges::any_of(given.labels, [&](Index label) -> bool {
            return data.minorityClasses[label];
        });
    if (!given.removed.empty()) {
        result.remove(given.removed, "the given rows leave it out");
    }

    const Index real = data.points.rows();
    const Matrix all = stacked(data.points, result.points);
    Indices nearest(taken.size());
    for (const Index label : unionOf({given.labels})) {
        const Indices queries = keptIf(indexRange(real, all.rows()), [&](Index row) {
            return given.labels[taken[row - real]] == label;
        });
        const Indices ofClass =
            keptIf(data.allRows(), [&](Index row) { return data.labels[row] == label; });
        if (ofClass.empty()) {
            throw InputError("the given rows have a class of which there is no real row");
        }
        const std::vector<Indices> found = nearestNeighbours(all, queries, ofClass, 1, input.stop);
        for (std::size_t i = 0; i < queries.size(); ++i) {
            nearest[queries[i] - real] = found[i][0];
        }
    }
    std::ranges::for_each(nearest,
                          [&](Index row) { result.lineage.addFrom(row, Kinship::Generated); });
    return result;
}

} // namespace

const Sampler& givenSampler() {
    static const Sampler sampler = [] {
        Parameter number =
            linearParameter(givenNumberKey, "File", "Which of the scene's given files, from 1", 1,
                            {1, mostGivenFiles}, {1, mostGivenFiles});
        number.isPrivate = number.isInternal = true;
        return Sampler{
            {"given",
             "Given rows",
             "Rows that another program has made, as they are.",
             {"These rows come from a file. Ballast draws them beside its own methods, and trains "
              "the classifier on them. The scene holds the rows, and no code.",
              "",
              "They were made from the whole table, so its folds cannot score them. A toy's fresh "
              "points or a test file can.",
              ""},
             {number}},
            takeGivenRows,
            {.isRandom = false}};
    }();
    return sampler;
}

} // namespace ballast
