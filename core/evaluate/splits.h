#pragma once

#include "core/base/note.h"
#include "core/base/parameter.h"
#include "core/numeric/random.h"
#include "core/tables/shared.h"

namespace ballast {

struct Dataset;
class GroupFolds;
class TimeFolds;

/// Rows of the data, rising. Both parts hold both classes.
struct Split {
    Indices training;
    Indices test;
    /// For the methods' random draws on this split.
    Seed seed = 0;
    /// The test rows are those of the workspace's test file.
    bool testsFile = false;
    /// That of its `Splits`. It says what a threshold is tuned for.
    Settings protocol{};
    /// Set for an evaluation's own splits: its number, from 1, as given rows name it.
    std::optional<Index> part{};
};

/// The splits of a protocol: by time if the rows have an order, by group if they have groups, and
/// otherwise stratified. They depend on the classes, the rows' origins and the seed alone, so every
/// method gets the same ones.
class Splits {
public:
    /// `protocol` is for `protocolParameters`. Throws InputError if the data cannot be split so.
    Splits(const Dataset& data, Settings protocol, Seed seed);
    /// If it has a test file, that makes the one split.
    Splits(const Workspace& workspace, Settings protocol, Seed seed);

    /// One round of up to so many folds. None if the data cannot be split.
    template <typename Data>
    static std::optional<Splits> ifPossible(const Data& data, Index folds, Seed seed,
                                            const Settings& protocol = {});

    Index size() const { return repeats_ * perRepeat_; }
    /// The number of folds, or 1.
    Index perRepeat() const { return perRepeat_; }
    Split operator[](Index number) const;

    /// "10 × 10-fold, stratified", "5 folds, in the order of 'date'".
    const std::string& description() const { return description_; }
    /// Of one repeat, for where room is short: "5 held-out folds by group", "the test file".
    std::string basis() const;
    /// Says if the folds are fewer than were asked for, or very small.
    const Notes& notes() const { return notes_; }

private:
    void plan(const Dataset& data);
    void planStrata(const Dataset& data);
    void planGroups(const Dataset& data);
    void planTimes(const Dataset& data);
    void noteRareClasses(const Dataset& data);
    void dealStrata(Index number, const std::string& purpose, Split& split) const;
    /// The rows of each fold, or the tested and the trained rows of a split.
    std::vector<Indices> dealGroups(Index repeat) const;

    Settings protocol_;
    Seed seed_;
    Index repeats_ = 1;
    Index perRepeat_ = 1;
    /// 0 for folds.
    double trainingShare_ = 0;
    /// One of these four is set. The strata are the rows of each class, the minority's first.
    std::vector<Indices> strata_;
    std::shared_ptr<const GroupFolds> groups_;
    std::shared_ptr<const TimeFolds> times_;
    std::optional<Split> given_;
    /// The numbers of the repeats that part the groups in different ways.
    Indices groupRepeats_;
    std::string description_;
    Notes notes_;
};

} // namespace ballast
