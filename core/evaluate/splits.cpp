#include "core/evaluate/splits.h"

#include "core/evaluate/group_folds.h"
#include "core/evaluate/protocol.h"
#include "core/evaluate/time_folds.h"
#include "core/io/case_folding.h"
#include "core/tables/test_rows.h"
#include "core/tables/workspace.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace ballast {
namespace {

std::string purposeOf(Index repeat) {
    return repeat == 0 ? "folds" : fmt::format("folds {}", repeat);
}

Index smallerSide(const Dataset& data) {
    const Indices rows = data.scoredRows();
    const Index minority =
        std::ranges::count_if(rows, [&](Index row) { return data.isMinority(row); });
    return std::min(minority, std::ssize(rows) - minority);
}

/// A date of birth tells of the person, and not of when the row was taken down.
bool datesTheRow(const ColumnUse& column) {
    static const QRegularExpression birth(R"(birth|\b(dob|born)\b)");
    return column.kind == ColumnKind::Date &&
           !QString::fromStdString(inWords(column.name)).contains(birth);
}

std::string describeGrouping(const Workspace& workspace) {
    const Grouping& grouping = workspace.reading.grouping;
    const auto nameOf = [&](const std::string& column) {
        return inQuotes(workspace.selection.columns[workspace.table->findColumn(column)].name);
    };
    std::string text = grouping.order.empty() ? "" : ", in the order of " + nameOf(grouping.order);
    if (!grouping.groupColumn().empty()) {
        text += ", grouped by " + (grouping.pattern.empty() ? "" : grouping.pattern + " in ") +
                nameOf(grouping.groups);
    }
    if (!grouping.groupColumn().empty() && !workspace.test &&
        workspace.working.origins.groups == workspace.working.allRows()) {
        text += " (where NO TWO ROWS SHARE A GROUP)";
    }
    return text + (grouping.duplicates ? ", with duplicates on one side" : "");
}

} // namespace

Splits::Splits(const Dataset& data, Settings protocol, Seed seed)
    : protocol_(std::move(protocol)), seed_(seed) {
    plan(data);
}

Splits::Splits(const Workspace& workspace, Settings protocol, Seed seed)
    : protocol_(std::move(protocol)), seed_(seed) {
    if (!workspace.test) {
        plan(workspace.working);
        const std::vector<ColumnUse>& columns = workspace.selection.columns;
        if (const auto date = std::ranges::find_if(columns, datesTheRow);
            date != columns.end() && !times_) {
            notes_.push_back(Note::warning(
                "the rows have dates, and are shuffled; to test on later rows than are "
                "trained on, give --order {}",
                forShell(workspace.table->columns[date - columns.begin()].name)));
        }
    } else if (smallerSide(workspace.working) == 0) {
        throw InputError("a class has no real row to train on");
    } else {
        given_ = {workspace.working.scoredRows(), workspace.test->data.scoredRows(), 0, true};
        description_ =
            fmt::format("tested on the {} of {}", counted(std::ssize(given_->test), "row"),
                        workspace.spec.testTable->name);
    }
    description_ += describeGrouping(workspace);
}

template <typename Data>
std::optional<Splits> Splits::ifPossible(const Data& data, Index folds, Seed seed,
                                         const Settings& protocol) {
    try {
        return Splits(data, oneRoundOfFolds(folds, protocol), seed);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

template std::optional<Splits> Splits::ifPossible(const Dataset&, Index, Seed, const Settings&);
template std::optional<Splits> Splits::ifPossible(const Workspace&, Index, Seed, const Settings&);

void Splits::plan(const Dataset& data) {
    const Index fewest = smallerSide(data);
    if (fewest < 2) {
        throw InputError("a class has {}, and scores need one to train on and one to test",
                         counted(fewest, data.origins.unscored.empty() ? "point" : "real point"));
    }
    const Arguments arguments(protocolParameters(), protocol_);
    const bool byFolds = arguments[schemeKey] == HoldOut::Folds;
    repeats_ = arguments[repeatsKey];
    perRepeat_ = byFolds ? arguments[foldsKey] : 1;
    trainingShare_ = byFolds ? 0 : arguments[splitKey];
    if (!data.origins.times.empty()) {
        planTimes(data);
    } else if (!data.origins.groups.empty()) {
        planGroups(data);
    } else {
        planStrata(data);
    }
    if (byFolds && fewest < 3 * perRepeat_) {
        notes_.push_back(Note::warning(
            "some folds test fewer than 3 points of a class, which makes F1 and G-mean "
            "coarse and low: use fewer folds, or read the summed counts"));
    }
    noteRareClasses(data);
    const std::string folds =
        times_ ? counted(perRepeat_, "fold") : fmt::format("{} × {}-fold", repeats_, perRepeat_);
    description_ =
        (byFolds ? folds
                 : fmt::format("{} at {:.3g}%", counted(repeats_, "split"), 100 * trainingShare_)) +
        (times_ ? "" : ", stratified");
}

void Splits::planStrata(const Dataset& data) {
    if (const Index fewest = smallerSide(data); fewest < perRepeat_) {
        perRepeat_ = fewest;
        notes_.push_back(Note::info("folds lowered to {0}: the smaller class has {0} points, and "
                                    "each fold needs one",
                                    fewest));
    }
    strata_.resize(std::max<std::size_t>(data.apart.size(), 2));
    for (const Index row : data.scoredRows()) {
        const Index side = data.isMinority(row) ? 1 : 0;
        strata_.rbegin()[data.keepsClassesApart() ? data.placeOf(data.labels[row]) : side]
            .push_back(row);
    }
    std::erase(strata_, Indices());
}

void Splits::planGroups(const Dataset& data) {
    groups_ = std::make_shared<const GroupFolds>(data);
    const Index fewest = groups_->fewestOfASide();
    if (fewest < 2) {
        throw InputError("all the rows of a class are in one group, and scores need a group to "
                         "train on and another to test; --groups none lets the folds go by row");
    }
    if (fewest < perRepeat_) {
        perRepeat_ = fewest;
        notes_.push_back(Note::info(
            "folds lowered to {0}: a class is in only {0} groups, and each fold needs one",
            fewest));
    }
    // With a few groups many repeats are the same, and would be taken for more evidence.
    std::set<std::set<Indices>> seen;
    for (Index repeat = 0; repeat < repeats_; ++repeat) {
        std::vector<Indices> parts = dealGroups(repeat);
        std::ranges::for_each(parts, std::ranges::sort);
        // Of a split, only the tested part tells one from another.
        if (seen.emplace(parts.begin(), parts.begin() + perRepeat_).second) {
            groupRepeats_.push_back(repeat);
        }
    }
    if (std::ssize(groupRepeats_) < repeats_) {
        repeats_ = std::ssize(groupRepeats_);
        notes_.push_back(Note::info(
            "repeats lowered to {}: the others would part the groups in the same way", repeats_));
    }
}

void Splits::planTimes(const Dataset& data) {
    // As in TimeSeriesSplit, the first period takes what is left over from the equal ones.
    const Index rows = std::ssize(data.scoredRows());
    std::vector<double> cuts;
    for (Index later = perRepeat_; later > 0; --later) {
        const Index cut = rows - later * std::max<Index>(rows / (perRepeat_ + 1), 1);
        cuts.push_back(trainingShare_ > 0 ? trainingShare_
                                          : static_cast<double>(cut) / static_cast<double>(rows));
    }
    times_ = std::make_shared<const TimeFolds>(data, cuts);
    if (times_->size() == 0) {
        throw InputError("in that order, the earlier or the later rows{} lack a class, and scores "
                         "need both in each",
                         data.origins.groups.empty() ? "" : " of new groups");
    }
    if (times_->size() < perRepeat_) {
        notes_.push_back(Note::info("folds lowered to {}: a period must have both classes, and "
                                    "rows of one time stay together",
                                    times_->size()));
    }
    perRepeat_ = times_->size();
    // No shuffle makes another order.
    repeats_ = 1;
}

void Splits::noteRareClasses(const Dataset& data) {
    std::vector<std::string> rare;
    for (const NamedClass& one : data.apart) {
        if (data.countOf(one.label) < std::max<Index>(perRepeat_, 2)) {
            rare.push_back(inQuotes(one.name));
        }
    }
    if (!rare.empty()) {
        notes_.push_back(Note::warning(
            "there are too few rows of {} for every test part to have one, so a part is "
            "scored on all parts' rows of a class that it lacks: read the summed counts, or choose "
            "classes (--classes)",
            listed(rare)));
    }
}

std::string Splits::basis() const {
    if (given_) {
        return "the test file";
    }
    return (perRepeat_ == 1 ? "one split" : counted(perRepeat_, "held-out fold")) +
           (times_ ? " by time" : "") + (groups_ ? " by group" : "");
}

void Splits::dealStrata(Index number, const std::string& purpose, Split& split) const {
    Index dealt = 0;
    for (const Indices& stratum : strata_) {
        const Indices rows = shuffled(stratum, seed_, purpose);
        // Classes of one row go to the two parts in turn.
        const Index trained =
            rows.size() == 1 && perRepeat_ == 1
                ? dealt++ % 2
                : std::clamp<Index>(std::lround(trainingShare_ * static_cast<double>(rows.size())),
                                    1, std::max<Index>(std::ssize(rows) - 1, 1));
        for (Index i = 0; i < std::ssize(rows); ++i) {
            const bool tested =
                perRepeat_ == 1 ? i >= trained : dealt++ % perRepeat_ == number % perRepeat_;
            (tested ? split.test : split.training).push_back(rows[i]);
        }
    }
}

std::vector<Indices> Splits::dealGroups(Index repeat) const {
    const std::vector<double> shares =
        perRepeat_ == 1 ? std::vector{1 - trainingShare_, trainingShare_}
                        : std::vector(perRepeat_, 1 / static_cast<double>(perRepeat_));
    return groups_->deal(shares, seed_, purposeOf(repeat));
}

Split Splits::operator[](Index number) const {
    const Index repeat = number / perRepeat_;
    Split split = given_.value_or(Split());
    if (times_) {
        split = {times_->training(number), times_->test(number)};
    } else if (groups_) {
        const std::vector<Indices> parts = dealGroups(groupRepeats_[repeat]);
        for (Index part = 0; part < std::ssize(parts); ++part) {
            std::ranges::copy(
                parts[part],
                std::back_inserter(part == number % perRepeat_ ? split.test : split.training));
        }
    } else {
        dealStrata(number, purposeOf(repeat), split);
    }
    split.seed = static_cast<Seed>(Random(seed_, "split", number).bits());
    split.protocol = protocol_;
    std::ranges::sort(split.training);
    std::ranges::sort(split.test);
    return split;
}

} // namespace ballast
