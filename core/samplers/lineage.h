#pragma once

#include "core/transport/plan.h"

#include <array>

namespace ballast {

struct Parent {
    /// A row of the Dataset.
    Index row = 0;
    double weight = 0;
};

/// How a method's points are related to their parents.
enum class Kinship {
    /// Each is their weighted average.
    Average,
    /// Each is one parent, moved.
    Moved,
    /// They are drawn from a model. The nearest row of the class stands in as a parent, where one
    /// is needed for a class or a category.
    Generated
};

/// The rows that each synthetic point comes from.
class Lineage {
public:
    Kinship kinship = Kinship::Average;

    Lineage() = default;
    /// Point i averages the Dataset's `rows`, which rise, with the weights in row i of the plan.
    Lineage(Plan plan, Indices rows) : plan_(std::move(plan)), rows_(std::move(rows)) {}

    /// Makes room for so many points of one or two parents.
    void reserve(Index points) { pairs_.reserve(points); }
    /// Adds a point that lies the share `gap` of the way from one row to another.
    void addBetween(Index from, Index to, double gap);

    /// Adds a point that is no average, and has this one row as its parent.
    void addFrom(Index row, Kinship how) {
        kinship = how;
        addBetween(row, row, 0);
    }
    /// Adds a point that is the mean of these rows, which rise.
    void addMeanOf(const Indices& rows) { groups_.push_back(rows); }

    /// Heaviest first. The weights sum to 1, less those under 1e-12. One is negative if the point
    /// lies beyond its parents. If a plan gives it more than `most`, only the heaviest is listed.
    std::vector<Parent> parentsOf(Index point,
                                  Index most = std::numeric_limits<Index>::max()) const;

    /// The first of `parentsOf`.
    Index heaviestParent(Index point) const;

    /// The one parent that a point takes its categories from: the start of its segment, or else one
    /// drawn by weight, given a uniform number. Either way rare categories keep their share.
    Index donorOf(Index point, double uniform) const;
    /// Adds the points of the same method on another class.
    void append(const Lineage& other);
    /// Row i of the Dataset is called `rows[i]` from now on. These rise.
    void renumber(const Indices& rows);

    /// The weight of one row in one point.
    double weightOf(Index point, Index row) const;

    /// nʳ×n⁺, with a column for each minority row. Empty unless the points come from a plan.
    const Plan& plan() const { return plan_; }
    /// The row that each column of the plan stands for.
    const Indices& planRows() const { return rows_; }

    /// The two ends of each point's segment; none for a transport plan.
    const std::vector<std::array<Parent, 2>>& pairs() const { return pairs_; }

private:
    std::vector<std::array<Parent, 2>> pairs_;
    std::vector<Indices> groups_;
    Plan plan_;
    Indices rows_;
};

} // namespace ballast
