#pragma once

#include "core/numeric/matrix.h"

#include <memory>

namespace ballast {

/// The k nearest of the rows offered so far, nearest first. Ties go to the lower row.
class Shortlist {
public:
    /// A squared distance and a row.
    using Entry = std::pair<double, Index>;

    explicit Shortlist(Index k) : k_(k) {}

    void clear() {
        entries_.clear();
        reach_ = std::numeric_limits<double>::infinity();
    }

    /// False if it does not enter.
    bool offer(double squaredDistance, Index row) {
        const Entry entry(squaredDistance, row);
        if (std::ssize(entries_) < k_) {
            entries_.reserve(k_);
            entries_.push_back(entry);
        } else if (entries_.back() < entry) {
            return false;
        }
        auto place = entries_.end() - 1;
        for (; place != entries_.begin() && entry < place[-1]; --place) {
            *place = place[-1];
        }
        *place = entry;
        if (std::ssize(entries_) == k_) {
            reach_ = entries_.back().first;
        }
        return true;
    }

    /// Nothing further away than this can enter.
    double reach() const { return reach_; }
    const std::vector<Entry>& entries() const { return entries_; }

private:
    Index k_;
    std::vector<Entry> entries_;
    double reach_ = std::numeric_limits<double>::infinity();
};

/// Finds exact neighbours quickly in a few dimensions. Searches may run at the same time.
class KdTree {
public:
    /// Holds a copy of the chosen rows. Larger leaves are quicker to build, and slower to search.
    KdTree(const Matrix& points, const Indices& rows, Index leafSize = 12);
    KdTree(KdTree&& other) noexcept;
    ~KdTree();

    /// Offers the list the rows of `points` that could enter it, other than `skipped` and those
    /// that are marked as gone.
    void search(const double* query, Shortlist& nearest, Index skipped = -1,
                const std::vector<bool>* gone = nullptr) const;

private:
    struct Nodes;
    std::unique_ptr<Nodes> nodes_;
};

} // namespace ballast
