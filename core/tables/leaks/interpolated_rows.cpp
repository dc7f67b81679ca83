#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/data/scaling.h"
#include "core/numeric/neighbours.h"
#include "core/tables/leaks/leak_search.h"
#include "core/tables/test_rows.h"

#include <cmath>
#include <set>

namespace ballast {
namespace {

/// Up to a dozen of the features that are written so finely that no rows line up by chance.
Indices fineFeatures(const Dataset& data) {
    const Indices sample = evenSample(data.points.rows(), 1000);
    const RowVector deviations =
        fitScaling(selectRows(data.points, sample), ScaleKind::Standard).unit;
    Indices features;
    for (const Field& field : data.schema->fields) {
        const Index feature = field.features[0];
        const Vector values = data.points(sample, feature);
        const bool isFine =
            (!field.decimals || deviations(feature) * std::pow(10, *field.decimals) > 500) &&
            5 * std::ssize(std::set(values.begin(), values.end())) > values.size();
        if (field.kind <= ColumnKind::Continuous && isFine && features.size() < 12) {
            features.push_back(feature);
        }
    }
    return features;
}

/// Those of the queries that have two neighbours among the rows in opposite directions.
Indices betweenTwo(const Matrix& points, const Indices& queries, const Indices& rows,
                   const std::stop_token& stop) {
    const std::vector<Indices> near = nearestNeighbours(points, queries, rows, 60, stop);
    Indices between;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        throwIfCancelled(stop);
        Matrix directions = selectRows(points, near[i]).rowwise() - points.row(queries[i]);
        // Rounding blurs the direction of a parent that is all but the same row.
        const Vector slack = (directions.rowwise().norm().array() < 1e-3)
                                 .select(1e-3, Vector::Constant(directions.rows(), 1e-6));
        for (Index j = 0; j < directions.rows(); ++j) {
            directions.row(j).normalize();
        }
        const Matrix cosines = directions.lazyProduct(directions.transpose());
        if (directions.rows() > 1 && (cosines.colwise() - slack).minCoeff() < -1) {
            between.push_back(queries[i]);
        }
    }
    return between;
}

double shareBetweenTwo(const Matrix& points, const Indices& rows, const std::stop_token& stop) {
    const Indices sample = picked(rows, evenSample(std::ssize(rows), 100));
    return static_cast<double>(betweenTwo(points, sample, rows, stop).size()) /
           static_cast<double>(sample.size());
}

/// Once the first are gone, the parents of others come among their neighbours.
Indices allBetweenTwo(const Matrix& points, const Indices& rows, const std::stop_token& stop) {
    Indices left = rows;
    for (int round = 0; round < 10; ++round) {
        const Indices found = betweenTwo(points, left, left, stop);
        if (found.empty()) {
            break;
        }
        left = allBut(left, found);
    }
    return allBut(rows, left);
}

} // namespace

std::optional<FoundLeak> findInterpolated(const LeakSearch& search) {
    const Dataset& data = search.selection.data;
    const Indices features = fineFeatures(data);
    if (features.size() < 3) {
        return std::nullopt;
    }
    Matrix points = data.points(Eigen::indexing::all, features);
    std::map<Index, Indices> byClass;
    for (const Index point : search.points) {
        byClass[data.labels[point]].push_back(point);
    }
    if (const TestRows* const test = search.test) {
        for (const Index point : test->data.scoredRows()) {
            byClass[test->data.labels[point]].push_back(points.rows() + point);
        }
        points = stacked(points, test->data.points(Eigen::indexing::all, features));
    }
    points = fitScaling(points, ScaleKind::Standard).apply(points);
    std::erase_if(byClass, [](const auto& entry) { return entry.second.size() < 20; });

    // Oversampling leaves a class no larger than the others, give or take.
    std::vector<Indices> made;
    for (const auto& [label, rows] : byClass) {
        if (3 * std::ssize(rows) < 2 * points.rows() &&
            shareBetweenTwo(points, rows, search.stop) >= 0.1) {
            made.push_back(allBetweenTwo(points, rows, search.stop));
        }
    }
    // Where rows line up in every class, they do so by nature, as along a path in time.
    if (made.empty() || std::ranges::none_of(byClass, [&](const auto& entry) {
            return shareBetweenTwo(points, entry.second, search.stop) <= 0.02;
        })) {
        return std::nullopt;
    }
    FoundLeak leak{{{},
                    "--interpolated synthetic leaves them out of the scores",
                    "Take them as synthetic",
                    search.reading},
                   FoundLeak::Kind::Interpolated,
                   {},
                   unionOf(made)};
    leak.finding = fmt::format(
        "{} lie exactly between two others of their class, as rows that SMOTE has made do",
        counted(std::ssize(leak.points), "row"));
    leak.mended.doubtsInterpolated = true;
    return leak;
}

} // namespace ballast
