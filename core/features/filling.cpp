#include "core/features/filling.h"

#include "core/base/errors.h"
#include "core/base/lists.h"

#include <algorithm>
#include <cmath>

namespace ballast {

bool lacksValue(const Field& field, const FeatureColumns& columns, Index row) {
    return std::isnan(columns.values[field.features[0]][row]) &&
           std::ranges::none_of(field.codes,
                                [&](Index code) { return columns.values[code][row] == 1; });
}

void addGapFlags(const Indices& rows, FeatureColumns& columns) {
    std::map<Indices, Index> flags;
    const std::size_t fields = columns.fields.size();
    for (std::size_t i = 0; i < fields; ++i) {
        const Indices gaps =
            keptIf(rows, [&](Index row) { return lacksValue(columns.fields[i], columns, row); });
        if (std::ssize(gaps) < fewestFlaggedGaps) {
            continue;
        }
        const auto [entry, isNew] = flags.try_emplace(gaps, std::ssize(columns.features));
        columns.fields[i].gap = entry->second;
        columns.fields[i].codes.push_back(entry->second);
        if (isNew) {
            const std::string name = columns.fields[i].name + " is missing";
            std::vector<double>& values =
                columns.values.emplace_back(columns.values[0].size(), 0.0);
            std::ranges::for_each(gaps, [&](Index row) { values[row] = 1; });
            columns.features.push_back(
                {name, columns.features[columns.fields[i].features[0]].column, ""});
            columns.fields.push_back({name, ColumnKind::Flag, {entry->second}, 0});
        }
    }
}

std::vector<double> fillersOf(const Field& field, std::vector<std::vector<double>> known) {
    std::vector<double> fillers(known.size());
    if (field.kind == ColumnKind::Nominal) {
        const auto commonest =
            std::ranges::max_element(known, {}, [](const std::vector<double>& flags) {
                return std::ranges::count(flags, 1);
            });
        fillers[commonest - known.begin()] = 1;
        return fillers;
    }
    for (std::size_t i = 0; i < known.size() && !known[i].empty(); ++i) {
        std::vector<double>& values = known[i];
        std::ranges::sort(values);
        fillers[i] = values[(values.size() - 1) / 2];
    }
    return fillers;
}

FilledCells fillCells(const Indices& rows, FeatureColumns& columns) {
    FilledCells filled;
    for (const Field& field : columns.fields) {
        const Indices gaps = keptIf(
            rows, [&](Index row) { return std::isnan(columns.values[field.features[0]][row]); });
        if (gaps.empty()) {
            continue;
        }
        const std::vector<double> fillers = fillersOf(
            field, transformed(field.features, [&](Index feature) {
                return keptIf(columns.values[feature], [](double x) { return !std::isnan(x); });
            }));
        for (std::size_t i = 0; i < fillers.size(); ++i) {
            filled[field.features[i]] = gaps;
            for (const Index row : gaps) {
                columns.values[field.features[i]][row] = fillers[i];
            }
        }
    }
    return filled;
}

Dataset pointsOfRows(const Indices& rows, const FeatureColumns& columns, const FilledCells& filled,
                     const std::stop_token& stop) {
    Dataset data{.points = Matrix(rows.size(), columns.features.size()),
                 .schema =
                     std::make_shared<const Schema>(Schema{columns.fields, {}, columns.sums})};
    for (Index number = 0; number < std::ssize(columns.fields); ++number) {
        const auto cells = filled.find(columns.fields[number].features[0]);
        for (const Index row : cells != filled.end() ? cells->second : Indices()) {
            data.gaps.resize(rows.size());
            data.gaps[placeIn(rows, row)].push_back(number);
        }
    }
    for (Index i = 0; i < data.points.rows(); ++i) {
        throwIfCancelled(stop);
        for (Index j = 0; j < data.points.cols(); ++j) {
            data.points(i, j) = columns.values[j][rows[i]];
        }
    }
    return data;
}

} // namespace ballast
