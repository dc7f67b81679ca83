#include "core/tables/data_spec.h"

#include "core/tables/toys/toys.h"

#include <algorithm>

namespace ballast {

namespace {

/// A toy has no text and no gaps, so the ways with those change nothing.
bool keepsPointsAndClasses(const Reading& reading, const Reading& own) {
    const auto staysANumber = [](const auto& entry) {
        return entry.second.kind <= ColumnKind::Continuous && !entry.second.codes;
    };
    return reading.label == own.label && reading.minority == own.minority &&
           reading.classes == own.classes && reading.grouping == own.grouping &&
           std::ranges::all_of(reading.columns, staysANumber);
}

} // namespace

DataSpec toyData(Component toy) {
    if (findParameter(findToy(toy.id).parameters, middleCountKey.name)) {
        return {.source = std::move(toy), .reading = {.classes = std::vector<std::string>()}};
    }
    if (findToy(toy.id).isGenerated()) {
        return {.source = std::move(toy), .reading = {.minority = {"1"}}};
    }
    return {.source = std::move(toy), .scale = ScaleKind::Standard};
}

std::optional<ToyDensity> densityOf(const DataSpec& spec) {
    const Component* const choice = spec.toy();
    if (!choice || !spec.edits.empty() ||
        !keepsPointsAndClasses(spec.reading, toyData(*choice).reading)) {
        return std::nullopt;
    }
    const Toy& toy = findToy(choice->id);
    return toy.density ? toy.density(Arguments(toy.parameters, choice->settings)) : std::nullopt;
}

DataSpec defaultData() {
    return toyData({toys().front().id});
}

DataSpec tableData(SharedTable table, Reading reading) {
    return {
        .source = std::move(table), .reading = std::move(reading), .scale = ScaleKind::Standard};
}

} // namespace ballast
