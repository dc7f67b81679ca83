#include "core/tables/leaks/leak_search.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace ballast {
namespace {

/// With fewer rows a column can part the classes by luck.
constexpr Index fewestOfSide = 5;
constexpr Index fewestInAll = 30;
/// The share of each side that must be told right.
constexpr double nearlyAll = 0.97;

/// How calling each value by its commoner side fares, in shares of the smaller side.
struct Tally {
    Index values = 0;
    double missed = 1;
    double mistaken = 1;
    /// How often the commoner side changes, from the lowest value to the highest.
    Index changes = 0;
    /// How many of the values are the class's.
    Index ownValues = 0;

    bool tellsAll() const { return missed + mistaken <= 1 - nearlyAll; }
    /// Each side has several values, and they lie in a run or two.
    bool isMeasurement() const { return changes <= 2 && ownValues > 1 && values - ownValues > 1; }
    bool tellsNearlyAll() const { return missed <= 1 - nearlyAll && mistaken <= 0.1; }
};

/// Why a field tells the class.
struct Giveaway {
    /// Null if it does not.
    const char* why = nullptr;
    /// Otherwise it may be an honest measurement.
    bool isStructural = true;
};

/// The features of one class and of the rest, from a sample of each.
class Sides {
public:
    Sides(const LeakSearch& search, const std::function<bool(Index)>& isOfClass)
        : selection_(search.selection) {
        for (const Index point : search.points) {
            points_.at(isOfClass(point) ? 1 : 0).push_back(point);
        }
        for (std::size_t side = 0; side < 2; ++side) {
            Indices& points = points_.at(side);
            points = picked(points, evenSample(std::ssize(points), 2000));
            values_.at(side) = selectRows(selection_.data.points, points);
        }
        for (Index feature = 0; areLargeEnough() && feature < values_[0].cols(); ++feature) {
            const double gap = values_[0].col(feature).mean() - values_[1].col(feature).mean();
            if (gap * gap > 2 * (varianceOf(0, feature) + varianceOf(1, feature))) {
                strong_.push_back(feature);
            }
        }
    }

    bool areLargeEnough() const {
        return std::min(size(0), size(1)) >= fewestOfSide && size(0) + size(1) >= fewestInAll;
    }

    Giveaway giveawayIn(const Field& field) const {
        const Index feature = field.features[0];
        // Where classes are simply far apart, several measurements show it.
        const bool standsAlone =
            std::ranges::all_of(strong_, [&](Index other) { return areTheSame(feature, other); }) &&
            values_[0].cols() >= 3;
        const Tally tally = tallyOf(field, false);
        const bool isTied = field.isCategorical() || !tally.isMeasurement();
        if (tally.tellsAll() && (standsAlone || tally.values <= 10)) {
            return {"each of its values belongs to one class", isTied};
        }
        if (selection_.filled.contains(feature) && tallyOf(field, true).tellsAll()) {
            return {"it is missing in just one class"};
        }
        if (standsAlone && tally.tellsNearlyAll()) {
            return {"nearly each of its values belongs to one class", isTied && tally.values <= 10};
        }
        if (field.features.size() > 1) {
            return {};
        }
        if (field.kind == ColumnKind::Whole && countsThroughClasses(feature)) {
            return {"it looks like a row number, and the rows are sorted by class",
                    fillsItsRange(feature)};
        }
        const bool isConstantInOne = varianceOf(0, feature) == 0 || varianceOf(1, feature) == 0;
        if (separates(feature) && (standsAlone || isConstantInOne)) {
            return {"one cut of it separates the classes", isConstantInOne};
        }
        return {marksMostOfTheClass(feature)
                    ? "it is constant in one class, and differs in most rows of the other"
                    : nullptr};
    }

    /// Flags that are set only on that side, and between them in nearly all its rows. Those of the
    /// larger side must also exclude each other, as the indicators of classes do, since by luck
    /// many flags are never set in a few rows.
    Indices indicatorsOf(std::size_t side) const {
        Indices flags;
        Vector set = Vector::Zero(size(side));
        for (Index feature = 0; feature < values_[0].cols(); ++feature) {
            const auto own = values_.at(side).col(feature).array();
            if (!selection_.features[feature].category && (own == 0 || own == 1).all() &&
                (values_.at(1 - side).col(feature).array() == 0).all() &&
                own.sum() >= std::max(2.0, 0.01 * static_cast<double>(size(side)))) {
                flags.push_back(feature);
                set += own.matrix();
            }
        }
        const auto covered = static_cast<double>((set.array() > 0).count());
        const bool exclusive = set.sum() * nearlyAll <= covered;
        return flags.size() <= 30 && covered >= nearlyAll * static_cast<double>(size(side)) &&
                       (exclusive || size(side) < size(1 - side))
                   ? flags
                   : Indices();
    }

private:
    Index size(std::size_t side) const { return values_.at(side).rows(); }

    double varianceOf(std::size_t side, Index feature) const {
        const auto values = values_.at(side).col(feature).array();
        return values.minCoeff() == values.maxCoeff() ? 0
                                                      : (values - values.mean()).square().mean();
    }

    /// They are of one column, or one is the other in other units, as 1 − p is.
    bool areTheSame(Index a, Index b) const {
        if (selection_.features[a].column == selection_.features[b].column) {
            return true;
        }
        Matrix pair = stacked(values_[0](Eigen::indexing::all, Indices{a, b}),
                              values_[1](Eigen::indexing::all, Indices{a, b}));
        pair = centred(pair);
        return std::abs(pair.col(0).normalized().dot(pair.col(1).normalized())) > 1 - 1e-6;
    }

    bool separates(Index feature) const {
        return values_[0].col(feature).maxCoeff() < values_[1].col(feature).minCoeff() ||
               values_[1].col(feature).maxCoeff() < values_[0].col(feature).minCoeff();
    }

    /// As a counter does, where a measurement in fine units leaves most numbers out.
    bool fillsItsRange(Index feature) const {
        const auto values = selection_.data.points.col(feature);
        return values.maxCoeff() - values.minCoeff() < 3 * static_cast<double>(values.size());
    }

    double valueOf(const Field& field, std::size_t side, Index i, bool byGaps) const {
        if (byGaps) {
            return selection_.isFilled(points_.at(side)[i], field.features[0]) ? 1 : 0;
        }
        double value = 0;
        for (std::size_t place = 0; place < field.features.size(); ++place) {
            value += static_cast<double>(place + 1) * values_.at(side)(i, field.features[place]);
        }
        return value;
    }

    bool marksMostOfTheClass(Index feature) const {
        const Index marked = (values_[1].col(feature).array() != values_[0](0, feature)).count();
        return size(0) > size(1) && marked >= 10 && 4 * marked >= 3 * size(1) &&
               varianceOf(0, feature) == 0;
    }

    Tally tallyOf(const Field& field, bool byGaps) const {
        const auto most = static_cast<std::size_t>(std::min<Index>((size(0) + size(1)) / 5, 200));
        std::map<double, std::array<Index, 2>> counts;
        for (std::size_t side = 0; side < 2; ++side) {
            for (Index i = 0; i < size(side); ++i) {
                ++counts[valueOf(field, side, i, byGaps)].at(side);
                if (counts.size() > most) {
                    return {};
                }
            }
        }
        const auto smaller = static_cast<double>(std::min(size(0), size(1)));
        Tally tally{std::ssize(counts), 0, 0};
        std::optional<bool> wasOwn;
        for (const auto& entry : counts) {
            const auto [rest, own] = entry.second;
            tally.changes += std::exchange(wasOwn, own > rest) == (own <= rest) ? 1 : 0;
            tally.ownValues += own > rest ? 1 : 0;
            // A value that occurs once tells nothing of another row.
            const bool callsOwn = own > std::max<Index>(rest, 1);
            (callsOwn ? tally.mistaken : tally.missed) +=
                static_cast<double>(callsOwn ? rest : own) / smaller;
        }
        return tally;
    }

    /// Whether the feature's values hardly repeat, and in their order each class has a run or two.
    bool countsThroughClasses(Index feature) const {
        std::map<double, std::size_t> sides;
        for (std::size_t side = 0; side < 2; ++side) {
            for (const double value : values_.at(side).col(feature)) {
                sides[value] = side;
            }
        }
        Index changes = 0;
        std::size_t last = sides.begin()->second;
        for (const auto& entry : sides) {
            changes += entry.second != last ? 1 : 0;
            last = entry.second;
        }
        return static_cast<double>(sides.size()) >=
                   nearlyAll * static_cast<double>(size(0) + size(1)) &&
               changes <= std::max<Index>(2, std::min(size(0), size(1)) / 10);
    }

    const Selection& selection_;
    /// The rest, then the class.
    std::array<Indices, 2> points_;
    /// By columns, since that is how they are read.
    std::array<Eigen::MatrixXd, 2> values_;
    /// The columns whose two means differ by two standard deviations or more.
    /// The features whose class means are far apart.
    Indices strong_;
};

class GiveawayList {
public:
    GiveawayList(const LeakSearch& search, const Indices& known)
        : search_(search), named_(known.begin(), known.end()) {}

    void searchIn(const std::function<bool(Index)>& isOfClass) {
        const Sides sides(search_, isOfClass);
        if (!sides.areLargeEnough()) {
            return;
        }

        for (const Field& field : search_.selection.data.schema->fields) {
            throwIfCancelled(search_.stop);
            if (const Giveaway found = sides.giveawayIn(field); found.why) {
                add(field.features, columnsOf(field.features).size() > 1
                                        ? Giveaway{"they are the dummies of its classes"}
                                        : found);
            }
        }
        for (std::size_t side = 0; side < 2; ++side) {
            add(sides.indicatorsOf(side),
                {"they are set in one class alone, and in all of its rows"});
        }
    }

    std::vector<FoundLeak> leaks() const { return leaks_; }

private:
    std::set<Index> columnsOf(const Indices& features) const {
        std::set<Index> columns;
        for (const Index feature : features) {
            columns.insert(search_.selection.features[feature].column);
        }
        return columns;
    }

    void add(const Indices& features, Giveaway found) {
        // Where many columns tell the class, the classes are simply far apart.
        constexpr std::size_t mostTold = 12;
        const std::set<Index> columns = columnsOf(features);
        if (std::ranges::includes(named_, columns) || leaks_.size() == mostTold) {
            return;
        }
        FoundLeak leak{{.mended = search_.reading}};
        if (found.isStructural) {
            leak.columns.assign(columns.begin(), columns.end());
        }
        std::vector<std::string> names;
        std::vector<std::string> typed;
        for (const Index column : columns) {
            named_.insert(column);
            names.push_back(inQuotes(search_.nameOf(column)));
            typed.push_back(search_.typed(column));
            leak.mended.columns[search_.table.columns[column].name].kind = ColumnKind::Unused;
        }
        const bool one = names.size() == 1;
        leak.remedy = "Leave out " + (one ? names[0] : counted(std::ssize(names), "column"));
        leak.finding = fmt::format("{} {} {} the label away: {}", one ? "column" : "the columns",
                                   joined(names), one ? "gives" : "together give", found.why);
        leak.advice = "unless that is known before the outcome, give --drop " + joined(typed, ",");
        leaks_.push_back(std::move(leak));
    }

    const LeakSearch& search_;
    std::set<Index> named_;
    std::vector<FoundLeak> leaks_;
};

} // namespace

std::vector<FoundLeak> findGiveaways(const LeakSearch& search, const Indices& known) {
    const Dataset& data = search.selection.data;
    GiveawayList list(search, known);
    if (!data.keepsClassesApart()) {
        list.searchIn([&](Index point) { return data.isMinority(point); });
    }
    for (const NamedClass& one : data.apart) {
        list.searchIn([&](Index point) { return data.labels[point] == one.label; });
    }
    return list.leaks();
}

} // namespace ballast
