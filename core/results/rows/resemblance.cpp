#include "core/results/rows/resemblance.h"

#include "core/numeric/neighbours.h"
#include "core/pipeline/class_by_class.h"
#include "core/results/rows/column_comparison.h"
#include "core/results/rows/synthetic_rows.h"

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

/// Real rows times synthetic cells. Past this, the search for near copies would take minutes.
constexpr double mostCompared = 3e11;

/// Both are scaled as methods see them in the full space.
Index countNearCopies(const Matrix& real, const Matrix& synthetic, const std::stop_token& stop) {
    const Matrix all = stacked(real, synthetic);
    Indices rows(all.rows());
    std::iota(rows.begin(), rows.end(), 0);
    const std::vector<Indices> nearest =
        nearestNeighbours(all, rows, {rows.begin(), rows.begin() + real.rows()}, 1, stop);
    std::vector<double> distances;
    for (const Index row : rows) {
        distances.push_back(
            nearest[row].empty() ? 0 : (all.row(row) - all.row(nearest[row][0])).norm());
    }
    const auto firstSynthetic = distances.begin() + real.rows();
    const auto median = distances.begin() + real.rows() / 2;
    std::nth_element(distances.begin(), median, firstSynthetic);
    return std::count_if(firstSynthetic, distances.end(),
                         [&](double distance) { return distance <= *median / 10; });
}

Resemblance compareClass(const Workspace& workspace, const Resampling& resampling,
                         const SyntheticRows& synthetic, const std::optional<NamedClass>& one,
                         NearCopies nearCopies, const std::stop_token& stop) {
    const Dataset& data = workspace.selection.data;
    Indices kept = resampling.keptRows();
    std::erase_if(kept, [&](Index row) {
        return row < resampling.realRows || (one ? resampling.labelOf(data, row) != one->label
                                                 : !resampling.isMinority(data, row));
    });
    ComparedRows rows{data.minorityRows(), Matrix(kept.size(), data.points.cols()),
                      data.majorityRows()};
    std::erase_if(rows.real, [&](Index row) { return one && data.labels[row] != one->label; });
    for (Index i = 0; i < rows.synthetic.rows(); ++i) {
        throwIfCancelled(stop);
        rows.synthetic.row(i) = synthetic.valuesOf(kept[i] - resampling.realRows);
    }
    Resemblance result{one ? one->name : "", std::ssize(rows.real), std::ssize(kept)};
    for (const Field& field : data.schema->fields) {
        throwIfCancelled(stop);
        result.columns.push_back(compareField(workspace.selection, field, rows));
    }
    std::ranges::stable_sort(result.columns, std::greater(), [](const ColumnComparison& column) {
        return std::pair(!column.finding.empty(), column.distortion);
    });
    const double work =
        static_cast<double>(rows.real.size()) * static_cast<double>(rows.synthetic.size());
    if (nearCopies == NearCopies::Count && work > 0 && work < mostCompared) {
        // A copy is one still when its gaps have been filled.
        for (Index i = 0; !data.gaps.empty() && i < rows.synthetic.rows(); ++i) {
            const Index source = synthetic.sourceOf(kept[i] - resampling.realRows);
            for (const Index field : data.gaps[source]) {
                const Indices& features = data.schema->fields[field].features;
                rows.synthetic(i, features) = data.points(source, features);
            }
        }
        result.nearCopies =
            countNearCopies(workspace.scaling.apply(selectRows(data.points, rows.real)),
                            workspace.scaling.apply(rows.synthetic), stop);
    }
    return result;
}

} // namespace

std::vector<Resemblance> compareWithReal(const Workspace& workspace, const Resampling& resampling,
                                         NearCopies nearCopies, const std::stop_token& stop) {
    const SyntheticRows synthetic(workspace, resampling);
    const std::vector<NamedClass>& apart = workspace.selection.data.apart;
    if (apart.empty()) {
        return {compareClass(workspace, resampling, synthetic, std::nullopt, nearCopies, stop)};
    }
    std::vector<Resemblance> all;
    for (auto one = apart.begin() + 1; one != apart.end(); ++one) {
        all.push_back(compareClass(workspace, resampling, synthetic, *one, nearCopies, stop));
    }
    return all;
}

std::string describeNearCopies(const Resemblance& resemblance) {
    if (!resemblance.nearCopies) {
        return "there are too many rows to look for near copies";
    }
    const Index copies = *resemblance.nearCopies;
    return fmt::format(
        "{} of the {} ({}) {} of a real row", copies,
        counted(resemblance.syntheticRows, "synthetic row"),
        formatPercent(static_cast<double>(copies) / static_cast<double>(resemblance.syntheticRows)),
        copies == 1 ? "is a near copy" : "are near copies");
}

Notes notesOn(const std::vector<Resemblance>& all) {
    struct Finding {
        double distortion;
        std::string column;
        std::string text;
    };
    Notes notes;
    std::vector<Finding> findings;
    for (const Resemblance& one : all) {
        const std::string whose =
            one.className.empty() ? "" : fmt::format("class {}: ", inQuotes(one.className));
        for (const ColumnComparison& column : one.columns) {
            if (!column.finding.empty()) {
                findings.push_back(
                    {column.distortion, inQuotes(column.name),
                     fmt::format("{}in {}, {}", whose, inQuotes(column.name), column.finding)});
            }
        }
        if (5 * one.nearCopies.value_or(0) > one.syntheticRows) {
            notes.push_back(Note::warning("{}{}", whose, describeNearCopies(one)));
        }
    }
    if (findings.empty()) {
        return notes;
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::distortion);
    std::vector<std::string> others;
    for (const Finding& finding : findings) {
        if (finding.column != findings[0].column &&
            std::ranges::count(others, finding.column) == 0) {
            others.push_back(finding.column);
        }
    }
    const std::string more =
        others.empty() ? ""
                       : fmt::format("; {} moved far too, as the window's Features chart shows",
                                     listed(others, 3));
    notes.insert(notes.begin(), Note::warning("{}{}", findings[0].text, more));
    return notes;
}

} // namespace ballast
