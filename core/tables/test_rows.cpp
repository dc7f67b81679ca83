#include "core/tables/test_rows.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/tables/columns/column_kinds.h"
#include "core/tables/columns/own_columns.h"
#include "core/tables/origins.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <span>

namespace ballast {
namespace {

/// By name, or by position if a table has no names.
Indices matchColumns(const Table& test, const Table& training) {
    const bool byPosition = std::ranges::all_of(test.columns, isUnnamed) !=
                                std::ranges::all_of(training.columns, isUnnamed) &&
                            test.columns.size() == training.columns.size();
    std::map<std::string, Index> places;
    for (Index i = 0; i < std::ssize(test.columns); ++i) {
        places[test.columns[i].name] = i;
        places.try_emplace(folded(test.columns[i].name), i);
    }
    Indices matches;
    for (const Column& column : training.columns) {
        const auto found =
            places.find(places.contains(column.name) ? column.name : folded(column.name));
        matches.push_back(byPosition ? std::ssize(matches)
                                     : (found == places.end() ? -1 : found->second));
    }
    return matches;
}

/// The test files of C4.5's format end each line with a full stop.
Index findLabel(const Categories& known, const std::string& name) {
    const std::string other = name.ends_with('.') ? name.substr(0, name.size() - 1) : name + '.';
    return known.find(name) >= 0 ? known.find(name) : known.find(other);
}

class TestReader {
public:
    TestReader(const Table& test, const Table& training, const Reading& reading,
               const Selection& selection)
        : test_(test), training_(training), reading_(reading),
          selection_(selection), result_{.columns = matchColumns(test, training),
                                         .notes = test.notes} {}

    TestRows readPoints(bool needsLabel) {
        limits::checkTable(test_.rows(), std::ssize(selection_.features));
        const Indices labels =
            needsLabel || result_.columns[selection_.labelColumn] >= 0
                ? readLabels()
                : Indices(test_.rows(),
                          selection_.data.labels[selection_.data.minorityRows().at(0)]);
        values_.setZero(test_.rows(), std::ssize(selection_.features));
        for (Index first = 0; first < values_.cols() && !selection_.features[first].flagsGaps();) {
            first = readColumn(first);
        }
        const std::vector<bool> incomplete = fillGaps();
        for (Index row = 0; row < test_.rows(); ++row) {
            if (labels[row] >= 0 && (!incomplete[row] || reading_.missing != MissingCells::Drop)) {
                result_.rows.push_back(row);
            }
        }
        if (const Index count = std::ranges::count(labels, -1); count > 0) {
            result_.notes.push_back(Note::warning(
                "left out {} without a label, or of other classes", counted(count, "row")));
        }
        if (const Index count = std::count(incomplete.begin(), incomplete.end(), true); count > 0) {
            result_.notes.push_back(
                Note::warning("{} {} with a missing value in {}",
                              reading_.missing == MissingCells::Drop
                                  ? "dropped"
                                  : "filled the training rows' usual values into",
                              counted(count, "row"), listed(gappy_, 4)));
            result_.notes.back().level =
                reading_.missing == MissingCells::Flag ? Note::Level::Info : Note::Level::Warning;
        }
        result_.data = selection_.data.withRows(selectRows(values_, result_.rows),
                                                picked(labels, result_.rows));
        return std::move(result_);
    }

    TestRows read(const Indices& interpolated) {
        result_ = readPoints(true);
        addTestOrigins(interpolated);
        if (const Dataset scored = result_.data.subset(result_.data.scoredRows());
            !scored.hasBothSides()) {
            throw InputError("{}it has no {} row to score",
                             result_.notes.empty() ? ""
                                                   : result_.notes.back().text + "; after that, ",
                             scored.minorityCount() == 0 ? "minority" : "majority");
        }
        noteMismatches();
        return std::move(result_);
    }

private:
    const Column& counterpartOf(Index column) const {
        if (result_.columns[column] < 0) {
            throw InputError("it lacks the column {}, which the training file has",
                             inQuotes(training_.columns[column].name));
        }
        return test_.columns[result_.columns[column]];
    }

    [[noreturn]] void refuse(const Column& column, Index row, const std::string& why) const {
        throw InputError("line {}, column {}: {} {}", test_.lines[row], inQuotes(column.name),
                         inQuotes(column.cells[row]), why);
    }

    /// By row: its class, or −1 if it takes no part.
    Indices readLabels() const {
        const Column& column = counterpartOf(selection_.labelColumn);
        const Categories known = categoriesOf(training_.columns[selection_.labelColumn].cells);
        const Categories own = categoriesOf(column.cells);
        const bool someChosen = reading_.classes && !reading_.classes->empty();
        Indices classes;
        for (const std::string& name : own.names) {
            const Index found = findLabel(known, name);
            if (found < 0 && !someChosen) {
                refuse(column,
                       std::ranges::find(own.ofRow, std::ssize(classes)) - own.ofRow.begin(),
                       "is none of the training file's classes: " + listed(known.names));
            }
            classes.push_back(found >= 0 && selection_.classes[found].takesPart ? found : -1);
        }
        return transformed(own.ofRow, [&](Index label) { return label < 0 ? -1 : classes[label]; });
    }

    /// Reads the features of one column, which follow each other, and returns the next.
    Index readColumn(Index first) {
        const std::vector<Feature>& features = selection_.features;
        const Index column = features[first].column;
        const auto own = std::span(features).subspan(
            first, std::find_if(features.begin() + first, features.end(),
                                [column](const Feature& one) {
                                    return one.column != column || one.flagsGaps();
                                }) -
                       features.begin() - first);
        if (result_.columns[column] < 0 && test_.format == Table::libsvm) {
            // That format leaves zeros out.
            values_.middleCols(first, std::ssize(own)).setZero();
        } else if (own[0].category) {
            readCategories(counterpartOf(column), own, first);
        } else if (!own[0].levels.empty()) {
            readLevels(counterpartOf(column), own[0].levels, first);
        } else {
            readNumbers(counterpartOf(column), own, first);
        }
        return first + std::ssize(own);
    }

    /// After the quantity come the flags of its special codes.
    void readNumbers(const Column& column, std::span<const Feature> features, Index first) {
        const ParsedColumn parsed(column.cells, true);
        if (parsed.texts > 0) {
            refuse(column, parsed.firstText, "is not a number, as it is in the training file");
        }
        for (Index row = 0; row < test_.rows(); ++row) {
            const double value = values_(row, first) = parsed.values[row];
            if (std::abs(value) > limits::magnitude) {
                refuse(column, row, "is too large to compute with");
            }
            for (Index code = 1; code < std::ssize(features); ++code) {
                const bool isCode = value == parseNumber(*features[code].category);
                values_(row, first + code) = isCode ? 1 : 0;
                values_(row, first) = isCode ? std::nan("") : values_(row, first);
            }
        }
    }

    void readLevels(const Column& column, const std::vector<std::string>& levels, Index feature) {
        const Categories own = categoriesOf(column.cells);
        std::map<Index, double> ranks;
        for (std::size_t rank = 0; rank < levels.size(); ++rank) {
            ranks[own.find(levels[rank])] = static_cast<double>(rank);
        }
        ranks[-1] = std::nan("");
        for (Index row = 0; row < test_.rows(); ++row) {
            if (!ranks.contains(own.ofRow[row])) {
                refuse(column, row, "is none of the training file's values: " + listed(levels));
            }
            values_(row, feature) = ranks.at(own.ofRow[row]);
        }
    }

    void readCategories(const Column& column, std::span<const Feature> features, Index first) {
        const Categories own =
            categoriesOf(column.cells, contains(features, "NA", &Feature::category));
        std::vector<std::string> unseen = own.names;
        for (Index i = 0; i < std::ssize(features); ++i) {
            const Index category = own.find(*features[i].category);
            std::erase(unseen, category < 0 ? "" : own.names[category]);
            for (Index row = 0; row < test_.rows(); ++row) {
                values_(row, first + i) = own.ofRow[row] < 0
                                              ? std::nan("")
                                              : static_cast<double>(own.ofRow[row] == category);
            }
        }
        if (!unseen.empty()) {
            result_.notes.push_back(Note::warning(
                "column {} has values that the training file lacks, which count as no category: {}",
                inQuotes(column.name), listed(unseen, 4)));
        }
    }

    /// Returns by row whether a value was missing. A special code is no missing value.
    std::vector<bool> fillGaps() {
        std::vector<bool> incomplete(test_.rows());
        const Indices training = selection_.data.scoredRows();
        for (const Field& field : selection_.data.schema->fields) {
            RowVector fillers;
            bool lacks = false;
            for (Index row = 0; row < test_.rows(); ++row) {
                if (values_(row, field.features).hasNaN()) {
                    fillers =
                        fillers.size() > 0 ? fillers : selection_.fillersFrom(field, training);
                    values_(row, field.features) = fillers;
                    const bool isGap = std::ranges::none_of(field.codes, [&](Index code) {
                        return code != field.gap && values_(row, code) == 1;
                    });
                    lacks = lacks || isGap;
                    incomplete[row] = incomplete[row] || isGap;
                    if (isGap && field.gap) {
                        values_(row, *field.gap) = 1;
                    }
                }
            }
            if (lacks) {
                gappy_.push_back(inQuotes(field.name));
            }
        }
        return incomplete;
    }

    /// Signs that the file was not made as the training file was.
    void noteMismatches() {
        const Dataset own = result_.data.subset(result_.data.scoredRows());
        const Dataset& known = selection_.data;
        if (own.minorityCount() > own.majorityCount() &&
            3 * known.minorityCount() < 2 * known.majorityCount()) {
            result_.notes.push_back(Note::warning(
                "the minority is the larger class, with {} against {}: are the labels swapped?",
                own.minorityCount(), own.majorityCount()));
        }
        const Scaling units = fitScaling(known.points, ScaleKind::Standard);
        const RowVector shift = units.apply(meanRow(own.points));
        std::vector<std::string> far;
        for (const Field& field : known.schema->fields) {
            if (!field.isCategorical() && std::abs(shift(field.features[0])) > 3) {
                far.push_back(inQuotes(field.name));
            }
        }
        if (!far.empty()) {
            result_.notes.push_back(Note::warning("the mean is over 3 standard deviations from the "
                                                  "training file's in {}: are the units the same?",
                                                  listed(far, 4)));
        }
    }

    void leaveUnscored(const std::function<bool(Index)>& isAtFault, std::string_view which) {
        Indices& unscored = result_.data.origins.unscored;
        Index count = 0;
        for (Index point = 0; point < std::ssize(unscored); ++point) {
            if (unscored[point] == 0 && isAtFault(point)) {
                unscored[point] = 1;
                ++count;
            }
        }
        if (count > 0) {
            result_.notes.push_back(Note::warning("left out {} {}", counted(count, "row"), which));
        }
    }

    void addTestOrigins(const Indices& interpolated) {
        result_.data.origins.unscored.resize(result_.rows.size());
        for (const Index point : interpolated) {
            result_.data.origins.unscored[point] = 1;
        }
        const std::vector<bool> synthetic =
            syntheticRowsOf(test_, {}, result_.columns[selection_.labelColumn]);
        const bool isFeature = contains(selection_.features, "synthetic", &Feature::name) &&
                               selection_.data.origins.unscored.empty();
        leaveUnscored([&](Index point) { return !isFeature && synthetic[result_.rows[point]]; },
                      "marked in the column 'synthetic'");
        if (!reading_.grouping.groupColumn().empty()) {
            keepGroupsApart(training_.findColumn(reading_.grouping.groups));
        }
        if (reading_.grouping.duplicates) {
            const Index trained = selection_.data.points.rows();
            const Indices twins = firstTwins(stacked(selection_.data.points, result_.data.points));
            leaveUnscored([&](Index point) { return twins[trained + point] < trained; },
                          "that the training file has too");
        }
    }

    void keepGroupsApart(Index column) {
        counterpartOf(column);
        Cells names = groupNamesIn(training_, column, reading_.grouping.pattern);
        const Cells own = groupNamesIn(test_, result_.columns[column], reading_.grouping.pattern);
        for (const Index row : result_.rows) {
            names.append(own[row]);
        }
        const Indices groups = categoriesOf(names).ofRow;
        const std::set<Index> trained(groups.begin(), groups.begin() + training_.rows());
        for (Index i = training_.rows(); i < std::ssize(groups); ++i) {
            result_.data.origins.groups.push_back(groups[i] < 0 ? -1 - i : groups[i]);
        }
        leaveUnscored(
            [&](Index point) { return trained.contains(result_.data.origins.groups[point]); },
            "of groups that the training file has too");
    }

    const Table& test_;
    const Table& training_;
    const Reading& reading_;
    const Selection& selection_;
    TestRows result_;
    /// By row of the test table. NaN is a missing cell or a special code.
    Matrix values_;
    /// The names of the fields that lack a value.
    std::vector<std::string> gappy_;
};

} // namespace

TestRows readRowsLike(const Table& other, const Table& training, const Reading& reading,
                      const Selection& selection) {
    return TestReader(other, training, reading, selection)
        .readPoints(selection.data.keepsClassesApart() || !selection.data.hasBothSides());
}

TestRows readTestRows(const Table& test, const Table& training, const Reading& reading,
                      const Selection& selection, const Indices& interpolated) {
    try {
        return TestReader(test, training, reading, selection).read(interpolated);
    } catch (const InputError& error) {
        throw InputError("the test file {}: {}", test.name, error.what());
    }
}

} // namespace ballast
