#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/samplers/generative/dependence_tree.h"
#include "core/samplers/generative/drawing.h"
#include "core/samplers/smote/interpolation.h"

#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include <set>
#include <unordered_set>

namespace ballast {
namespace {

constexpr Key<Index> binsKey{"bins"};
constexpr Key<Index> burnInKey{"burn-in"};
constexpr Key<Index> lagKey{"lag"};

/// A column of the minority, as a discrete variable.
struct BinnedColumn {
    Indices features;
    /// By row of the minority.
    Indices binOf{};
    /// By bin, in rising order of value.
    std::vector<Indices> members{};
};

/// Bins hold about as many rows each, and equal values share one. With few values, each has its
/// own.
BinnedColumn binned(const Matrix& minority, Indices features, const Vector& values, Index bins) {
    std::map<double, Indices> byValue;
    for (Index row = 0; row < minority.rows(); ++row) {
        byValue[values(row)].push_back(row);
    }
    BinnedColumn column{std::move(features), Indices(minority.rows())};
    Index before = 0;
    Index lastQuantile = -1;
    for (const auto& [value, rows] : byValue) {
        const Index quantile = before * bins / minority.rows();
        if (quantile != lastQuantile || std::ssize(byValue) <= bins) {
            column.members.emplace_back();
        }
        lastQuantile = quantile;
        for (const Index row : rows) {
            column.binOf[row] = std::ssize(column.members) - 1;
            column.members.back().push_back(row);
        }
        before += std::ssize(rows);
    }
    return column;
}

std::vector<BinnedColumn> binnedColumns(const SamplerInput& input, const Matrix& minority) {
    const Schema* const schema = input.data.schema.get();
    const Index bins = input.arguments[binsKey];
    std::vector<BinnedColumn> columns;
    for (Index feature = 0; !schema && feature < minority.cols(); ++feature) {
        columns.push_back(binned(minority, {feature}, minority.col(feature), bins));
    }
    for (std::size_t i = 0; schema && i < schema->fields.size(); ++i) {
        const Field& field = schema->fields[i];
        Vector values = minority.col(field.features[0]);
        for (Index row = 0; field.isCategorical() && row < minority.rows(); ++row) {
            values(row) = static_cast<double>(schema->categoryOf(field, minority.row(row)));
        }
        columns.push_back(binned(minority, field.features, values,
                                 field.isCategorical() ? field.categoryCount() : bins));
    }
    return columns;
}

/// The boxes of bins that real rows lie in.
std::vector<Shape> occupiedCells(const Matrix& minority, const std::vector<BinnedColumn>& columns) {
    // In a projection of more columns the boxes would lie on top of each other.
    std::set<Indices> seen;
    std::vector<Shape> cells;
    for (Index row = 0; columns.size() == 2 && row < minority.rows() && seen.size() < 100; ++row) {
        if (seen.insert({columns[0].binOf[row], columns[1].binOf[row]}).second) {
            RowVector low(minority.cols());
            RowVector high(minority.cols());
            for (const BinnedColumn& column : columns) {
                const Indices& members = column.members[column.binOf[row]];
                low(column.features) = minority(members.front(), column.features);
                high(column.features) = minority(members.back(), column.features);
            }
            cells.push_back(
                {"Occupied cell", {}, [low, high](const RowVector& direction) -> RowVector {
                     return (direction.array() > 0).select(high, low);
                 }});
        }
    }
    return cells;
}

/// In a table of few categories, a new combination is often one that the majority has.
void noteMajorityTwins(const Dataset& data, SamplerOutput& result) {
    const auto bytesOf = [](const auto& point) {
        return std::string_view(reinterpret_cast<const char*>(point.data()),
                                point.size() * sizeof(double));
    };
    std::unordered_set<std::string_view> theirs;
    std::ranges::for_each(data.majorityRows(),
                          [&](Index row) { theirs.insert(bytesOf(data.points.row(row))); });
    std::ranges::for_each(data.minorityRows(),
                          [&](Index row) { theirs.erase(bytesOf(data.points.row(row))); });
    Index twins = 0;
    for (const auto& point : result.points.rowwise()) {
        twins += theirs.contains(bytesOf(point)) ? 1 : 0;
    }
    if (twins > 0) {
        result.notes.push_back(Note::warning("{} of the {} equal a row that only the majority has",
                                             twins, counted(result.points.rows(), "new point")));
    }
}

SamplerOutput drawRacog(const SamplerInput& input) {
    const Matrix minority =
        selectRows(input.data.points, shuffled(input.data.minorityRows(), input.seed, "turns"));
    const std::vector<BinnedColumn> columns = binnedColumns(input, minority);
    const std::vector<Indices> bins = transformed(columns, &BinnedColumn::binOf);
    const DependenceTree tree(bins, input.stop);

    const Index lag = input.arguments[lagKey];
    const Index burnIn = input.arguments[burnInKey];
    Matrix points(input.count, minority.cols());
    const auto runChain = [&](Index chain) {
        Random random(input.seed, "chain", chain);
        Indices state = transformed(bins, [&](const Indices& column) { return column[chain]; });
        for (Index point = chain; point < input.count; point += minority.rows()) {
            for (Index sweep = point == chain ? -burnIn : 0; sweep < lag; ++sweep) {
                throwIfCancelled(input.stop);
                tree.sweep(state, random);
            }
            for (std::size_t j = 0; j < columns.size(); ++j) {
                points(point, columns[j].features) =
                    minority(pickOne(columns[j].members[state[j]], random), columns[j].features);
            }
        }
    };
    inParallel(minority.rows(), runChain);
    SamplerOutput result;
    adoptGenerated(input, std::move(points), result);
    result.shapes = occupiedCells(minority, columns);
    noteMajorityTwins(input.data, result);
    return result;
}

} // namespace

Sampler racog() {
    return {
        {"racog",
         "RACOG",
         "Learns how the minority's columns depend on each other, and draws rows by Gibbs "
         "sampling.",
         {"RACOG is the rapidly converging Gibbs sampler. It cuts each column of the minority "
          "into bins, and models each column as depending on one other (a Chow–Liu tree). A "
          "Markov chain starts at each minority row, and redraws one column at a time given "
          "the others. Each number is then taken from a real row in its bin.",
          "P(row) = Π P(column | its parent in the tree)\n"
          "P: probability. Π: the product over the columns.",
          "It makes only values that the minority already has, so its points lie on a grid. A "
          "chain cannot cross empty cells. Relations among three columns are lost.",
          "Das, Krishnan and Cook, RACOG and wRACOG, IEEE TKDE 2015."},
         {withFairGrid(linearParameter(binsKey, "Bins",
                                       "How many bins, of about equal counts, a column of numbers "
                                       "is cut into. With many, the new rows are copies.",
                                       5, {1, 30}, {1, 1000}),
                       {5, 3, 10}),
          linearParameter(burnInKey, "Burn-in",
                          "How many Gibbs sweeps are discarded at the start of each chain.", 100,
                          {0, 300}, {0, 1e5}),
          linearParameter(lagKey, "Lag",
                          "How many Gibbs sweeps lie between two points that are kept. With few, a "
                          "point is like the one before.",
                          20, {1, 60}, {1, 1e4}),
          ratioParameter()}},
        drawRacog,
        {.family = Family::Generative, .staysInHull = false, .choosesCategories = true}};
}

} // namespace ballast
