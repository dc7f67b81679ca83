#include "core/results/rows/resemblance.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/base/sorting.h"
#include "core/evaluate/outcome.h"
#include "core/numeric/neighbours.h"
#include "core/pipeline/class_by_class.h"
#include "core/results/rows/relations.h"
#include "core/results/rows/synthetic_rows.h"
#include "core/tables/selection.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ballast {
namespace {

struct ComparedRows {
    /// Points of the selection.
    Indices real;
    /// In the file's units.
    Matrix synthetic;
    Indices majority;
};

using Group = ColumnComparison::Group;
/// By group, each rising. A category is its number.
using Samples = std::array<std::vector<double>, 3>;

Samples samplesOf(const Selection& selection, const Field& field, const ComparedRows& rows) {
    const Schema& schema = *selection.data.schema;
    const Index feature = field.features[0];
    const auto valueOf = [&](const Matrix& points, Index row) {
        return field.kind == ColumnKind::Nominal
                   ? static_cast<double>(schema.categoryOf(field, points.row(row)))
                   : points(row, feature);
    };
    const bool hasGaps = selection.filled.contains(feature);
    Samples samples;
    for (const Group group : {Group::Real, Group::Majority}) {
        const Indices& points = group == Group::Real ? rows.real : rows.majority;
        samples.at(group).reserve(points.size());
        for (const Index point : points) {
            if (!hasGaps || !selection.isFilled(point, feature)) {
                samples.at(group).push_back(valueOf(selection.data.points, point));
            }
        }
    }
    samples[Group::Synthetic].reserve(rows.synthetic.rows());
    for (Index row = 0; row < rows.synthetic.rows(); ++row) {
        if (std::ranges::none_of(field.codes,
                                 [&](Index code) { return rows.synthetic(row, code) > 0.5; })) {
            samples[Group::Synthetic].push_back(valueOf(rows.synthetic, row));
        }
    }
    std::ranges::for_each(samples, sortRising);
    return samples;
}

template <typename BinOf>
void countShares(const Samples& samples, Index bins, ColumnComparison& result, BinOf binOf) {
    for (std::size_t group = 0; group < samples.size(); ++group) {
        const std::vector<double>& values = samples.at(group);
        auto first = values.begin();
        for (Index bin = 0; bin < bins; ++bin) {
            const auto end = std::partition_point(first, values.end(),
                                                  [&](double x) { return binOf(x) <= bin; });
            result.shares.at(group).push_back(
                static_cast<double>(end - first) /
                static_cast<double>(std::max<std::size_t>(values.size(), 1)));
            first = end;
        }
    }
}

std::string nameOfValue(const Selection& selection, const Field& field, double value) {
    if (field.kind == ColumnKind::Nominal) {
        const Feature& feature = selection.features[field.features[static_cast<Index>(value)]];
        return feature.category.value_or(feature.name);
    }
    const std::vector<std::string>& levels = selection.features[field.features[0]].levels;
    return levels.empty() ? formatExact(value) : levels[static_cast<Index>(value)];
}

/// A share has moved far if it is 5 points off, or a quarter of what it was, and that is more than
/// three standard errors of drawing so many rows.
std::string findMovedShare(const ColumnComparison& result, const Samples& samples) {
    std::string finding;
    double furthest = 0;
    for (std::size_t i = 0; i < result.categories.size(); ++i) {
        const double real = result.shares[Group::Real][i];
        const double made = result.shares[Group::Synthetic][i];
        const double moved = std::abs(made - real);
        const double error = std::sqrt(std::abs(real * (1 - real)) /
                                       static_cast<double>(samples[Group::Synthetic].size()));
        if (moved > furthest && moved > 3 * error &&
            (moved >= 0.05 || (real >= 0.01 && made < real / 4))) {
            furthest = moved;
            finding = fmt::format("{} is {} of the synthetic rows and {} of the real ones",
                                  inQuotes(result.categories[i]), formatPercent(made),
                                  formatPercent(real));
        }
    }
    return finding;
}

void compareCategories(const Selection& selection, const Field& field, const Samples& samples,
                       ColumnComparison& result) {
    std::set<double> seen(samples[Group::Real].begin(), samples[Group::Real].end());
    seen.insert(samples[Group::Majority].begin(), samples[Group::Majority].end());
    seen.insert(samples[Group::Synthetic].begin(), samples[Group::Synthetic].end());
    const std::vector<double> levels(seen.begin(), seen.end());
    for (const double level : levels) {
        result.categories.push_back(nameOfValue(selection, field, level));
    }
    countShares(samples, std::ssize(levels), result, [&](double x) { return placeIn(levels, x); });
    if (samples[Group::Real].empty() || samples[Group::Synthetic].empty()) {
        return;
    }
    for (std::size_t i = 0; i < result.categories.size(); ++i) {
        result.distortion +=
            std::abs(result.shares[Group::Real][i] - result.shares[Group::Synthetic][i]) / 2;
    }
    result.finding = findMovedShare(result, samples);
}

/// The gap is widest at a step of `a`, or just before one.
double largestGapOfDistributions(const std::vector<double>& a, const std::vector<double>& b) {
    const auto gapAt = [&](auto inA, auto inB) {
        return std::abs(static_cast<double>(inA - a.begin()) / static_cast<double>(a.size()) -
                        static_cast<double>(inB - b.begin()) / static_cast<double>(b.size()));
    };
    double gap = 0;
    for (auto step = a.begin(); step != a.end();) {
        const auto next = std::upper_bound(step, a.end(), *step);
        const auto [below, upTo] = std::equal_range(b.begin(), b.end(), *step);
        gap = std::max({gap, gapAt(step, below), gapAt(next, upTo)});
        step = next;
    }
    return gap;
}

/// A mean has moved far at 0.3 real standard deviations, and a spread at a factor of 0.7.
std::string findMovedSpread(const Samples& samples) {
    const Estimate real = estimate(samples[Group::Real]);
    const Estimate made = estimate(samples[Group::Synthetic]);
    const auto count = static_cast<double>(samples[Group::Synthetic].size());
    std::vector<std::string> parts;
    if (real.sd > 0 &&
        std::abs(made.mean - real.mean) > real.sd * std::max(0.3, 3 / std::sqrt(count))) {
        parts.push_back(fmt::format("the synthetic mean is {} and the real one {}",
                                    formatBrief(made.mean), formatBrief(real.mean)));
    }
    if (real.sd > 0 && count >= 20 && (made.sd < 0.7 * real.sd || real.sd < 0.7 * made.sd)) {
        parts.push_back(fmt::format("the synthetic spread is {} of the real one",
                                    formatPercent(made.sd / real.sd)));
    }
    return joined(parts, "; ");
}

void compareNumbers(const Field& field, const Samples& samples, ColumnComparison& result) {
    // A few far values must not squeeze all the others into one bin.
    Range range{largestNumber, -largestNumber};
    for (const std::vector<double>& values : samples) {
        if (const std::size_t tail = values.size() / 100; !values.empty()) {
            range = {std::min(range.low, values[tail]),
                     std::max(range.high, values[values.size() - 1 - tail])};
        }
    }
    range = range.low > range.high ? Range() : range;
    double bins = 20;
    double width = range.high > range.low ? (range.high - range.low) / bins
                                          : std::max(1e-6 * std::abs(range.low), 1 / bins);
    if (field.decimals == 0) {
        // Each bin holds equally many whole numbers.
        width = std::ceil((range.high - range.low + 1) / bins);
        bins = std::ceil((range.high - range.low + 1) / width);
        range.low -= 0.5;
    }
    result.range = {range.low, range.low + bins * width};
    countShares(samples, static_cast<Index>(bins), result, [&](double x) {
        return static_cast<Index>(std::clamp((x - range.low) / width, 0.0, bins - 1));
    });
    if (!samples[Group::Real].empty() && !samples[Group::Synthetic].empty()) {
        result.distortion =
            largestGapOfDistributions(samples[Group::Real], samples[Group::Synthetic]);
        // A few rows tell no spread.
        result.finding = samples[Group::Real].size() < 5 ? "" : findMovedSpread(samples);
    }
}

ColumnComparison compareField(const Selection& selection, const Field& field,
                              const ComparedRows& rows) {
    const Samples samples = samplesOf(selection, field, rows);
    ColumnComparison result{field.name};
    field.isDiscrete() ? compareCategories(selection, field, samples, result)
                       : compareNumbers(field, samples, result);
    return result;
}

/// Real rows times synthetic cells. Past this, the search for near copies would take minutes.
constexpr double mostCompared = 3e11;

/// Both are scaled as methods see them in the full space.
Index countNearCopies(const Matrix& real, const Matrix& synthetic, const std::stop_token& stop) {
    const Matrix all = stacked(real, synthetic);
    const Indices rows = indexRange(0, all.rows());
    const std::vector<Indices> nearest =
        nearestNeighbours(all, rows, indexRange(0, real.rows()), 1, stop);
    std::vector<double> distances = transformed(rows, [&](Index row) {
        return nearest[row].empty() ? 0 : (all.row(row) - all.row(nearest[row][0])).norm();
    });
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
    const Index cells = rows.synthetic.cols();
    RowBlocks(rows.synthetic.rows(), 100 * cells).run([&](Index /*block*/, Index first, Index end) {
        // It remembers what it has worked out, so each thread needs a copy.
        const SyntheticRows own = synthetic; // NOLINT(performance-unnecessary-copy-initialization)
        for (Index i = first; i < end; ++i) {
            throwIfCancelled(stop);
            rows.synthetic.row(i) = own.valuesOf(kept[i] - resampling.realRows);
        }
    });
    Resemblance result{one ? one->name : "", std::ssize(rows.real), std::ssize(kept)};
    const std::vector<Field>& fields = data.schema->fields;
    result.columns.resize(fields.size());
    RowBlocks(std::ssize(fields), 10 * data.points.rows())
        .run([&](Index /*block*/, Index first, Index end) {
            for (Index i = first; i < end; ++i) {
                throwIfCancelled(stop);
                result.columns[i] = compareField(workspace.selection, fields[i], rows);
            }
        });
    std::ranges::stable_sort(result.columns, std::greater(), [](const ColumnComparison& column) {
        return std::pair(!column.finding.empty(), column.distortion);
    });
    result.brokenRelation = findBrokenRelation(workspace.selection, rows.synthetic);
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
        if (!one.brokenRelation.empty()) {
            notes.push_back(Note::warning("{}{}", whose, one.brokenRelation));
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
        if (finding.column != findings[0].column && !contains(others, finding.column)) {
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
