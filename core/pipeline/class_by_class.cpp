#include "core/pipeline/class_by_class.h"

#include <algorithm>

namespace ballast {
namespace {

void mergeQuantity(std::vector<Quantity>& all, const Quantity& added) {
    const auto same = std::ranges::find(all, added.name, &Quantity::name);
    if (same == all.end()) {
        all.push_back(added);
        return;
    }
    if (added.categories.size() > same->categories.size()) {
        same->categories = added.categories;
    }
    std::map<Index, double> values;
    for (const Quantity* const part : std::array<const Quantity*, 2>{&*same, &added}) {
        for (std::size_t i = 0; i < part->rows.size(); ++i) {
            values.emplace(part->rows[i], part->values[i]);
        }
    }
    same->rows.clear();
    same->values.clear();
    for (const auto& [row, value] : values) {
        same->rows.push_back(row);
        same->values.push_back(value);
    }
}

/// The plans lie side by side, and each class holds the share of the mass that its points are.
void mergeTransport(SamplerOutput& all, const SamplerOutput& turn) {
    if (!all.transport || !turn.transport) {
        all.transport = all.transport ? all.transport : turn.transport;
        return;
    }
    std::map<Index, double> masses;
    for (const SamplerOutput* const part : std::array<const SamplerOutput*, 2>{&all, &turn}) {
        for (Index j = 0; j < part->transport->mass.size(); ++j) {
            masses[part->lineage.planRows()[j]] =
                part->transport->mass(j) * static_cast<double>(part->points.rows());
        }
    }
    TransportDetails& merged = *all.transport;
    merged.mass.resize(std::ssize(masses));
    std::ranges::transform(masses, merged.mass.begin(),
                           [](const auto& entry) { return entry.second; });
    merged.mass /= merged.mass.sum();
    merged.prior = stacked(merged.prior, turn.transport->prior);
    for (const auto term :
         {&TransportObjective::margin, &TransportObjective::transport, &TransportObjective::blur}) {
        merged.objective.*term += turn.transport->objective.*term;
    }
    const SolverReport& solver = turn.transport->solver;
    merged.solver.converged = merged.solver.converged && solver.converged;
    merged.solver.iterations += solver.iterations;
    merged.solver.marginalError = std::max(merged.solver.marginalError, solver.marginalError);
}

} // namespace

std::vector<ClassTurn> turnsFor(const Dataset& data, Effect effect, bool takesAmount) {
    if (!data.keepsClassesApart() || !takesAmount) {
        return {{std::nullopt, data.minorityCount(), data.majorityCount()}};
    }
    std::vector<ClassTurn> turns;
    for (const NamedClass& one : data.apart) {
        if (const Index size = data.countOf(one.label); size > 0) {
            turns.push_back({one, size, size});
        }
    }
    std::ranges::stable_sort(turns, std::greater(), &ClassTurn::minority);
    const Index largest = turns.front().minority;
    const Index smallest = turns.back().minority;
    for (ClassTurn& turn : turns) {
        if (effect == Effect::Removes) {
            turn.minority = smallest;
        } else {
            turn.majority = largest;
        }
    }
    if (effect != Effect::Weighs) {
        turns.erase(effect == Effect::Removes ? turns.end() - 1 : turns.begin());
    }
    return turns;
}

void mergeTurn(SamplerOutput& all, SamplerOutput turn, const std::string& className, Index rows) {
    for (Quantity& quantity : turn.quantities) {
        std::ranges::for_each(quantity.rows,
                              [&](Index& row) { row += row < rows ? 0 : all.points.rows(); });
        mergeQuantity(all.quantities, quantity);
    }
    mergeTransport(all, turn);
    for (const Removal& removal : turn.removals) {
        all.remove(removal.rows, removal.why);
    }
    all.fellShort = all.fellShort || turn.fellShort;
    all.lineage.append(turn.lineage);
    all.shapes.insert(all.shapes.end(), turn.shapes.begin(), turn.shapes.end());
    all.explainedBy = turn.explainedBy.empty() ? all.explainedBy : turn.explainedBy;
    all.points = stacked(all.points, std::move(turn.points));
    all.makesMinority = turn.makesMinority;
    for (const auto& [name, value] : turn.figures) {
        all.figures[fmt::format("{}, class {}", name, className)] = value;
    }
    all.automatic.merge(turn.automatic);
    all.guideWasFlat = all.guideWasFlat || turn.guideWasFlat;
    // A k that is lowered for one class is not the method's k. Its note tells of it.
    std::erase_if(turn.adjusted,
                  [](const auto& entry) { return std::holds_alternative<double>(entry.second); });
    all.adjusted.merge(turn.adjusted);
    append(all.notes, turn.notes, fmt::format("class {}: ", inQuotes(className)));
}

} // namespace ballast
