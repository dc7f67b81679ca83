#include "core/pipeline/resampling.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <algorithm>

namespace ballast {
namespace {

std::optional<Value> valueOfStep(const Resampling& resampling, Settings StepResult::*settings,
                                 const RecipeParameter& entry) {
    if (entry.slot.part != Part::Step) {
        return std::nullopt;
    }
    const Settings& values = resampling.steps[entry.slot.step].*settings;
    const auto found = values.find(entry.parameter->key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::optional<Value> StepResult::multipleOf(const Parameter& parameter) const {
    if (!parameter.multiples || !automatic.contains(parameter.key)) {
        return std::nullopt;
    }
    const double factor = std::get<double>(parameters.at(parameter.key)) /
                          std::get<double>(automatic.at(parameter.key));
    return asMultiple(roundedBriefly(std::clamp(factor, 1e-300, 1e300)));
}

std::vector<std::string> StepResult::settingsInWords(const Sampler& sampler) const {
    std::vector<std::string> words;
    for (const Parameter& parameter : sampler.parameters) {
        if (const auto value = parameters.find(parameter.key); value != parameters.end()) {
            const std::optional<Value> multiple = multipleOf(parameter);
            words.push_back(describeValue(parameter, value->second) +
                            (multiple ? " = " + formatValue(*multiple) : ""));
        }
    }
    return words;
}

bool StepResult::isComplete() const {
    return (made == requested || isVerbatim) && !refused && !fellShort &&
           (!transport || transport->solver.converged);
}

Index Resampling::requested() const {
    Index sum = 0;
    for (const StepResult& step : steps) {
        sum += step.requested;
    }
    return sum;
}

bool Resampling::isComplete() const {
    return std::ranges::all_of(steps, &StepResult::isComplete);
}

bool Resampling::hadFlatGuide() const {
    return std::ranges::any_of(steps, &StepResult::guideWasFlat);
}

bool Resampling::hasGeneratedPoints() const {
    return std::ranges::any_of(
        steps, [](const StepResult& step) { return step.lineage.kinship == Kinship::Generated; });
}

bool Resampling::changesAnything() const {
    return made() > 0 || !removed.empty() || weighsClasses();
}

bool Resampling::isRemoved(Index row) const {
    return std::ranges::binary_search(removed, row);
}

Indices Resampling::keptRows() const {
    return allBut(indexRange(0, realRows + made()), removed);
}

Dataset Resampling::rowsOf(const Dataset& real, const Indices& rows) const {
    Dataset part = real.withRows(Matrix(rows.size(), real.points.cols()), Indices(rows.size()));
    for (Index i = 0; i < std::ssize(rows); ++i) {
        const Index point = rows[i] - realRows;
        part.points.row(i) = point < 0 ? real.points.row(rows[i]) : points.row(point);
        if (!real.gaps.empty()) {
            part.gaps.push_back(point < 0 ? real.gaps[rows[i]] : Indices());
        }
        part.labels[i] = labelOf(real, rows[i]);
    }
    return part;
}

bool Resampling::isMinority(const Dataset& real, Index row) const {
    return real.minorityClasses[labelOf(real, row)];
}

Matrix Resampling::keptMinority(const Dataset& real) const {
    const auto isNewMinority = [&](Index row) { return row >= realRows && isMinority(real, row); };
    return rowsOf(real, keptIf(keptRows(), isNewMinority)).points;
}

const StepResult& Resampling::stepOf(Index point) const {
    return *std::ranges::find_if(
        steps, [point](const StepResult& step) { return point < step.firstPoint + step.made; });
}

std::vector<Parent> Resampling::parentsOf(Index point) const {
    const StepResult& step = stepOf(point);
    return step.lineage.parentsOf(point - step.firstPoint);
}

const StepResult* Resampling::transportStep() const {
    const auto found = std::ranges::find_if(
        steps, [](const StepResult& step) { return step.transport.has_value(); });
    return found == steps.end() ? nullptr : &*found;
}

std::optional<Value> Resampling::resolved(const RecipeParameter& entry) const {
    return valueOfStep(*this, &StepResult::parameters, entry);
}

std::optional<Value> Resampling::multiple(const RecipeParameter& entry) const {
    return entry.slot.part == Part::Step ? steps[entry.slot.step].multipleOf(*entry.parameter)
                                         : std::nullopt;
}

std::optional<double> Resampling::automatic(const RecipeParameter& entry) const {
    const std::optional<Value> value = valueOfStep(*this, &StepResult::automatic, entry);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

} // namespace ballast
