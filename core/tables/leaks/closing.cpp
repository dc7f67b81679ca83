#include "core/tables/leaks/closing.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/data/mixed_distance.h"
#include "core/tables/class_counts.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/leaks/leak_search.h"
#include "core/tables/origins.h"
#include "core/tables/test_rows.h"

namespace ballast {
namespace {

/// All that has been done against leaks so far.
struct Closures {
    Reading reading;
    SetAside aside{};
    /// Points of the test file that are synthetic.
    Indices testPoints{};
    std::vector<Leak> done{};
};

LeakSearch searchIn(const Workspace& workspace, const std::stop_token& stop) {
    return {*workspace.table,     workspace.reading,
            workspace.selection,  workspace.spec.testTable.get(),
            workspace.test.get(), stop};
}

void readWith(const Closures& closures, Workspace& workspace, const Progress& progress) {
    const DataSpec& spec = workspace.spec;
    const Table& table = *workspace.table;
    Selection& selection = workspace.selection;
    workspace.reading = closures.reading;
    workspace.closedLeaks = closures.done;
    if (!std::holds_alternative<BlankCanvas>(spec.source)) {
        selection = select(table, closures.reading, progress, closures.aside);
    }
    // Fitted before the edits, or every point would shift under the brush.
    workspace.scaling = fitScaling(selection.data, spec.scale);
    applyEdits(spec.edits, table, selection);
    addOrigins(table, closures.reading, selection);
    applyCounts(closures.reading.counts, selection);
    if (spec.testTable) {
        workspace.test = std::make_shared<const TestRows>(
            readTestRows(*spec.testTable, table, closures.reading, selection, closures.testPoints));
    }
}

/// Closes what it may of the leaks that one search has found.
class Closer {
public:
    Closer(const Workspace& workspace, Closures& closures)
        : workspace_(workspace), search_(searchIn(workspace, {})), given_(workspace.spec.reading),
          choices_(choicesByColumn(*workspace.table, given_)), closures_(closures) {}

    void close(const FoundLeak& leak) {
        if (leak.kind == FoundLeak::Kind::Interpolated) {
            takeAsSynthetic(leak);
        } else if (leak.kind == FoundLeak::Kind::Duplicates) {
            groupDuplicates(leak);
        } else if (leak.kind != FoundLeak::Kind::RepeatedId || !groupById(leak)) {
            leaveOut(leak);
        }
    }

private:
    /// The user has given it no kind, and has put no axis or painting on it.
    bool mayLeaveOut(Index column) const {
        const std::vector<Feature>& features = workspace_.selection.features;
        const auto isOfColumn = [&](const std::string& axis) {
            const auto feature = std::ranges::find(features, axis, &Feature::name);
            return (feature == features.end() ? workspace_.table->findColumn(axis)
                                              : feature->column) == column;
        };
        return !choices_[column].kind && workspace_.spec.edits.empty() &&
               std::ranges::none_of(workspace_.spec.axes, isOfColumn);
    }

    bool isFeature(Index column) const {
        return contains(workspace_.selection.features, column, &Feature::column);
    }

    Reading byRow() const {
        Reading reading = given_;
        reading.grouping.groups = Grouping::byRow;
        return reading;
    }

    void takeAsSynthetic(const FoundLeak& leak) {
        if (!given_.doubtsInterpolated || !closures_.aside.syntheticRows.empty() ||
            !closures_.testPoints.empty()) {
            return;
        }
        const Indices& rows = workspace_.selection.rows;
        for (const Index point : leak.points) {
            point < std::ssize(rows) ? closures_.aside.syntheticRows.push_back(rows[point])
                                     : closures_.testPoints.push_back(point - std::ssize(rows));
        }
        Leak& done = closures_.done.emplace_back(
            Leak{leak.finding + ", so scores leave them out, in training too",
                 "--interpolated real keeps them", "Take them as real", given_,
                 "without " + counted(std::ssize(leak.points), "interpolated row")});
        done.mended.doubtsInterpolated = false;
    }

    void groupDuplicates(const FoundLeak& leak) {
        // Grouping by an ID may have put them together already, which the next search will tell.
        if (given_.grouping.groups != Grouping::byRow &&
            closures_.reading.grouping == workspace_.reading.grouping &&
            !closures_.reading.grouping.duplicates) {
            closures_.reading.grouping.duplicates = true;
            closures_.done.push_back(
                {leak.finding + (search_.test ? ", so they are not tested"
                                              : ", so each stays in one fold with its copies"),
                 "--groups none undoes that", "Let the folds go by row", byRow()});
        }
    }

    bool groupById(const FoundLeak& leak) {
        Grouping& grouping = closures_.reading.grouping;
        const Index column = leak.columns[0];
        if (!grouping.groups.empty() ||
            (isFeature(column) && !choices_[column].kind && !mayLeaveOut(column))) {
            return false;
        }
        grouping.groups = leak.mended.grouping.groups;
        grouping.pattern = leak.mended.grouping.pattern;
        if (!choices_[column].kind) {
            closures_.aside.columns.insert(column);
        }
        closures_.done.push_back(
            {leak.finding +
                 (search_.test ? ", so those rows are not tested" : ", so the folds go by it") +
                 (choices_[column].kind ? "" : ", and it is no feature"),
             "--groups none undoes that", "Let the folds go by row", byRow()});
        return true;
    }

    void leaveOut(const FoundLeak& leak) {
        const Indices columns = keptIf(leak.columns, [this](Index column) {
            return isFeature(column) && mayLeaveOut(column);
        });
        if (columns.empty()) {
            return;
        }
        Leak done{leak.finding +
                      (columns.size() == 1 ? ", so it is no feature" : ", so they are no features"),
                  {},
                  {},
                  given_};
        std::vector<std::string> names;
        std::vector<std::string> options;
        for (const Index column : columns) {
            const ColumnKind kind = workspace_.selection.columns[column].kind;
            closures_.aside.columns.insert(column);
            done.mended.columns[workspace_.table->columns[column].name].kind = kind;
            names.push_back(inQuotes(search_.nameOf(column)));
            options.push_back(
                fmt::format("--kind {}={}", search_.typed(column), idOf(kindChoices, kind)));
        }
        done.advice =
            fmt::format(fmt::runtime(columns.size() == 1
                                         ? "if it is known before the outcome, {} keeps it"
                                         : "if they are known before the outcome, {} keeps them"),
                        joined(options, " "));
        done.remedy = "Keep " + listed(names, 2);
        done.brief = "without " + listed(names, 12);
        closures_.done.push_back(done);
    }

    const Workspace& workspace_;
    LeakSearch search_;
    const Reading& given_;
    std::vector<ColumnChoice> choices_;
    Closures& closures_;
};

} // namespace

void readAndCloseLeaks(Workspace& workspace, const Progress& progress) {
    Closures closures{workspace.spec.reading};
    readWith(closures, workspace, progress);
    if (workspace.spec.toy()) {
        return;
    }
    // Closing one leak may bring another to light, or close it too.
    for (int round = 0;; ++round) {
        const std::vector<FoundLeak> found = findLeaks(searchIn(workspace, progress.stop));
        workspace.leaks.assign(found.begin(), found.end());
        Closures next = closures;
        Closer closer(workspace, next);
        for (const FoundLeak& leak : found) {
            closer.close(leak);
        }
        if (next.done.size() == closures.done.size() || round == 5) {
            return;
        }
        try {
            readWith(next, workspace, {progress.stop});
            closures = next;
        } catch (const InputError&) {
            // No feature, or no row to test, would be left. The leaks stay, with their warnings.
            readWith(closures, workspace, {progress.stop});
            return;
        }
    }
}

} // namespace ballast
