#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/data/scaling.h"
#include "core/numeric/neighbours.h"
#include "core/tables/leaks/leak_search.h"
#include "core/tables/test_rows.h"

#include <algorithm>
#include <cmath>
#include <map>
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

Indices rowsOnSegments(const LeakSearch& search) {
    const Dataset& data = search.selection.data;
    const Indices features = fineFeatures(data);
    if (features.size() < 3) {
        return {};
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
        return {};
    }
    return unionOf(made);
}

/// imbalanced-learn appends its rows class by class until each is as large as the largest, and all
/// lie within the range of their class's earlier rows. That shows even in whole numbers.
Indices appendedRows(const LeakSearch& search) {
    constexpr Index shortestRun = 30;
    const Dataset& data = search.selection.data;
    std::map<Index, Indices> byClass;
    Index largest = 0;
    for (const Index point : search.points) {
        byClass[data.labels[point]].push_back(point);
        largest = std::max(largest, std::ssize(byClass[data.labels[point]]));
    }
    // One class of that size is the majority, to which nothing was added.
    Index evenedOut =
        std::ranges::count(byClass, largest,
                           [](const auto& entry) { return std::ssize(entry.second); }) -
        1;
    Index end = std::ssize(search.points);
    for (; end > 0 && evenedOut > 0; --evenedOut) {
        const Indices& own = byClass[data.labels[search.points[end - 1]]];
        Index start = end - 1;
        while (start > 0 && data.labels[search.points[start - 1]] == data.labels[own[0]]) {
            --start;
        }
        const Index before = std::ssize(own) - (end - start);
        if (std::ssize(own) != largest || end - start < shortestRun || before < 5 ||
            own.back() != search.points[end - 1]) {
            break;
        }
        // The run may begin with the last real rows.
        const Matrix real = selectRows(data.points, Indices(own.begin(), own.begin() + before + 5));
        const Matrix run = selectRows(data.points, Indices(own.begin() + before, own.end()));
        const Eigen::ArrayXd beyond =
            (run.colwise().maxCoeff() - real.colwise().maxCoeff())
                .cwiseMax(real.colwise().minCoeff() - run.colwise().minCoeff())
                .transpose();
        if ((beyond > 1e-6 * real.cwiseAbs().colwise().maxCoeff().transpose().array()).any()) {
            break;
        }
        end = start;
    }
    return {search.points.begin() + end, search.points.end()};
}

} // namespace

std::optional<FoundLeak> findInterpolated(const LeakSearch& search) {
    const Indices onSegments = rowsOnSegments(search);
    const Indices appended = appendedRows(search);
    const bool goesByPlace = appended.size() > onSegments.size() + 5;
    if (onSegments.empty() && !goesByPlace) {
        return std::nullopt;
    }
    FoundLeak leak{{{},
                    "--interpolated synthetic leaves them out of the scores",
                    "Take them as synthetic",
                    search.reading},
                   FoundLeak::Kind::Interpolated,
                   {},
                   goesByPlace ? appended : onSegments};
    leak.finding =
        counted(std::ssize(leak.points), "row") +
        (goesByPlace
             ? " at the end of the table even out the classes exactly, within the range of the "
               "rows before them, as an oversampler's do"
             : " lie exactly between two others of their class, as rows that SMOTE has made do");
    leak.mended.doubtsInterpolated = true;
    return leak;
}

} // namespace ballast
