#include "core/pipeline/gap_draws.h"

#include <algorithm>
#include <map>

namespace ballast {

Matrix withGapsDrawn(const Dataset& data, Seed seed) {
    Matrix drawn = data.points;
    // By field and class: the rows that have a value.
    std::map<std::pair<Index, Index>, Indices> known;
    const Streams streams(seed, "gaps");
    for (Index row = 0; row < drawn.rows(); ++row) {
        Random random = streams[row];
        for (const Index field : data.gaps[row]) {
            const auto [entry, isNew] = known.try_emplace({field, data.labels[row]});
            Indices& rows = entry->second;
            for (Index other = 0; isNew && other < drawn.rows(); ++other) {
                if (data.labels[other] == data.labels[row] &&
                    !std::ranges::binary_search(data.gaps[other], field)) {
                    rows.push_back(other);
                }
            }
            if (!rows.empty()) {
                const Indices& features = data.schema->fields[field].features;
                drawn(row, features) = data.points(rows[random.below(std::ssize(rows))], features);
            }
        }
    }
    return drawn;
}

void followDraws(const Dataset& data, const Matrix& drawn, const Lineage& lineage, Matrix& points) {
    Indices moved;
    for (const Field& field : data.schema->fields) {
        if (const Index feature = field.features[0];
            !field.isDiscrete() && drawn.col(feature) != data.points.col(feature)) {
            moved.push_back(feature);
        }
    }
    if (moved.empty()) {
        return;
    }
    const Matrix shifts =
        drawn(Eigen::indexing::all, moved) - data.points(Eigen::indexing::all, moved);
    if (lineage.plan().size() > 0) {
        points(Eigen::indexing::all, moved) +=
            lineage.plan().times(selectRows(shifts, lineage.planRows()));
        return;
    }
    for (Index point = 0; point < points.rows(); ++point) {
        for (const Parent& parent : lineage.parentsOf(point)) {
            points(point, moved) += parent.weight * shifts.row(parent.row);
        }
    }
}

} // namespace ballast
