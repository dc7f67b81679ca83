#include "core/pipeline/output_checks.h"

#include "core/base/text.h"

#include <algorithm>

namespace ballast {
namespace {

/// How many of the points have parents of two classes. In a plan, a class needs 1% of the weight to
/// count.
Index countMixed(const SamplerOutput& output, const Dataset& data) {
    const Lineage& lineage = output.lineage;
    Index mixed = std::ranges::count_if(lineage.pairs(), [&](const std::array<Parent, 2>& pair) {
        return data.labels[pair[0].row] != data.labels[pair[1].row];
    });
    for (Index point = 0; point < lineage.plan().rows(); ++point) {
        const RowVector weights = lineage.plan().row(point);
        Vector byClass = Vector::Zero(std::ssize(data.minorityClasses));
        for (Index j = 0; j < weights.size(); ++j) {
            byClass(data.labels[lineage.planRows()[j]]) += weights(j);
        }
        mixed += byClass.maxCoeff() <= 0.99 ? 1 : 0;
    }
    return mixed;
}

} // namespace

std::string emptiedBy(const SamplerOutput& output, const Dataset& data) {
    const auto losesAll = [&](const auto& isMember, Index size) {
        return size > 0 && std::ranges::count_if(output.removed, isMember) == size;
    };
    // New points take the place of those that the same step removes.
    if (output.points.rows() > 0) {
        return {};
    }
    for (const NamedClass& one : data.apart) {
        if (losesAll([&](Index row) { return data.labels[row] == one.label; },
                     data.countOf(one.label))) {
            return "point of class " + inQuotes(one.name);
        }
    }
    for (const bool minority : {true, false}) {
        if (losesAll([&](Index row) { return data.isMinority(row) == minority; },
                     minority ? data.minorityCount() : data.majorityCount())) {
            return minority ? "minority point" : "majority point";
        }
    }
    return {};
}

void noteMixedClasses(const Dataset& data, SamplerOutput& output) {
    if (std::count(data.minorityClasses.begin(), data.minorityClasses.end(), true) < 2) {
        return;
    }
    if (const Index mixed = countMixed(output, data); mixed > 0) {
        output.notes.push_back(Note::info(
            "{} of the {} have parents of two classes{}", mixed,
            counted(output.points.rows(), "new point"),
            data.keepsClassesApart()
                ? ""
                : ", since the minority is several classes; --classes all keeps them apart"));
    }
}

} // namespace ballast
