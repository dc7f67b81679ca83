#include "app/python/typed_rows.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/data/mixed_distance.h"
#include "core/features/dummy_groups.h"
#include "core/features/feature_encoding.h"
#include "core/features/number_kinds.h"
#include "core/features/sums.h"

#include <cmath>

namespace ballast {
namespace {

constexpr double gapInColumn = std::numeric_limits<double>::quiet_NaN();

bool isGap(double value) {
    return std::isnan(value);
}

void encodeColumn(Index number, const TypedColumn& column, FeatureColumns& features) {
    const std::vector<double>& values = column.values;
    if (column.type <= ColumnType::Continuous) {
        if (const auto huge = std::ranges::find_if(
                values, [](double x) { return std::abs(x) > limits::magnitude; });
            huge != values.end()) {
            throw InputError("row {} of column {} holds {}; the limit is {}, and a gap is NaN",
                             huge - values.begin(), inQuotes(column.name), *huge,
                             formatBrief(limits::magnitude));
        }
        addNumberFeatures(number, values, features);
        return;
    }
    const Indices codes =
        transformed(values, [](double x) { return isGap(x) ? -1 : static_cast<Index>(x); });
    const Index count = std::ranges::max(codes) + 1;
    if (count > mostCategories) {
        throw InputError(
            "column {} has {} categories, and the limit is {}; convert it with pd.to_numeric if it "
            "holds numbers, or leave it out if it holds IDs or free text",
            inQuotes(column.name), count, mostCategories);
    }
    std::vector<std::string> names =
        transformed(indexRange(0, count), [](Index code) { return std::to_string(code); });
    column.type != ColumnType::Unordered
        ? addLevelFeature(number, values, std::move(names), features)
        : addCategoryFeatures(number, codes, names, features);
}

/// Of equal classes the last is the smallest, as in the program.
void setClasses(const Indices& labels, const std::vector<std::string>& names, Dataset& data) {
    data.labels = labels;
    const Indices sizes = transformed(indexRange(0, std::ssize(names)),
                                      [&](Index label) { return data.countOf(label); });
    Indices bySize = indexRange(0, std::ssize(names));
    std::ranges::stable_sort(bySize, std::greater(), [&](Index label) { return sizes[label]; });
    data.minorityClasses.assign(names.size(), true);
    data.minorityClasses[bySize.front()] = false;
    for (const Index label : names.size() > 2 ? bySize : Indices()) {
        data.apart.push_back({label, names[label]});
    }
}

} // namespace

ColumnUse useOf(const TypedColumn& column) {
    const std::vector<double>& values = column.values;
    ColumnUse use{.name = column.name, .missing = std::ranges::count_if(values, isGap)};
    const auto first = std::ranges::find_if_not(values, isGap);
    if (first == values.end() ||
        (use.missing < fewestFlaggedGaps &&
         std::ranges::count(values, *first) + use.missing == std::ssize(values))) {
        return use;
    }
    if (column.type != ColumnType::Numbers) {
        constexpr std::array kinds{ColumnKind::Number, ColumnKind::Continuous, ColumnKind::Flag,
                                   ColumnKind::Ordinal, ColumnKind::Nominal};
        use.kind = kinds.at(static_cast<std::size_t>(column.type));
        return use;
    }
    use.codes = guessCodes(values);
    use.kind = kindOfNumbers(keptIf(values, [&](double x) { return !contains(use.codes, x); }));
    return use;
}

TypedRows::TypedRows(std::vector<TypedColumn> columns, const Indices& labels,
                     const std::vector<std::string>& classNames, ScaleKind scale,
                     const std::stop_token& stop)
    : columns_(std::move(columns)), fields_(columns_.size()), featuresOf_(columns_.size()) {
    limits::checkTable(std::ssize(labels), std::ssize(columns_));
    FeatureColumns features;
    for (const TypedColumn& column : columns_) {
        throwIfCancelled(stop);
        if (makesFeatures(features.columns.emplace_back(useOf(column)).kind)) {
            encodeColumn(std::ssize(features.columns) - 1, column, features);
        }
    }
    if (features.features.empty()) {
        throw InputError("no column of X varies");
    }
    groupRunsOfDummies(features);
    addSums(features);
    const Indices rows = indexRange(0, std::ssize(labels));
    addGapFlags(rows, features);
    const FilledCells filled = fillCells(rows, features);
    data_ = pointsOfRows(rows, features, filled, stop);
    setClasses(labels, classNames, data_);
    scaling_ = fitScaling(data_, scale);
    working_ = data_.scaledBy(scaling_);
    features_ = std::move(features.features);
    for (const Field& field : data_.schema->fields) {
        for (const Index feature : field.features) {
            const Index column = features_[feature].column;
            featuresOf_[column].push_back(feature);
            // A number comes before the flags of its codes.
            fields_[column] = fields_[column] ? fields_[column] : &field;
        }
    }
}

double TypedRows::cellOf(Index column, const RowVector& values, Index source) const {
    const Field* const field = fields_[column];
    const double ofSource = columns_[column].values[source];
    if (!field) {
        return ofSource;
    }
    for (const Index code : field->codes) {
        if (values(code) > 0.5) {
            return parseNumber(*features_[code].category).value_or(gapInColumn);
        }
    }
    // A column with only a few gaps has no flag to carry them.
    if (!field->gap && isGap(ofSource)) {
        return gapInColumn;
    }
    if (columns_[column].type == ColumnType::Unordered) {
        return static_cast<double>(data_.schema->categoryOf(*field, values));
    }
    const double value = values(featuresOf_[column][0]);
    return field->decimals ? roundedTo(value, *field->decimals) : value;
}

Matrix TypedRows::rowsOf(const Resampling& resampling) const {
    const StepResult& step = resampling.steps.front();
    const bool needsDonor = !data_.gaps.empty() || contains(fields_, nullptr);
    Matrix rows(resampling.made(), columns_.size());
    for (Index point = 0; point < rows.rows(); ++point) {
        // Measured from a parent, a copy is exact. Finding one in a plan takes a row of it.
        const Index source = needsDonor || !step.transport ? step.donorOf(point) : 0;
        const RowVector values =
            data_.points.row(source) + (resampling.points.row(point) - working_.points.row(source))
                                           .cwiseProduct(scaling_.unit);
        for (Index column = 0; column < rows.cols(); ++column) {
            rows(point, column) = cellOf(column, values, source);
        }
    }
    return rows;
}

Matrix TypedRows::mapOfColumns(const Matrix& map) const {
    Matrix ofColumns = Matrix::Zero(map.rows(), std::ssize(columns_));
    for (Index feature = 0; feature < map.cols(); ++feature) {
        ofColumns.col(features_[feature].column) = map.col(feature) / scaling_.unit(feature);
    }
    return ofColumns;
}

} // namespace ballast
