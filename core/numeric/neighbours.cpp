#include "core/numeric/neighbours.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/numeric/kd_tree.h"
#include "core/numeric/nearest/distance_screen.h"

#include <algorithm>

namespace ballast {
namespace {

/// Beyond this k, sorting is quicker than keeping a Shortlist.
constexpr Index largestShortlist = 64;

void checkLists(const Indices& queries, Index k) {
    limits::checkMemory(static_cast<double>(std::ssize(queries) * k), "the lists of neighbours",
                        "ask for fewer neighbours");
}

struct Search {
    const Matrix& points;
    const Indices& queries;
    const Indices& candidates;
    Index k;
    const std::stop_token& stop;
    std::vector<Indices> found{queries.size()};

    double distance(Index query, Index candidate) const {
        return (points.row(candidate) - points.row(queries[query])).squaredNorm();
    }

    void keep(Index query, const std::vector<Shortlist::Entry>& nearest) {
        found[query].resize(std::min(k, std::ssize(nearest)));
        std::transform(nearest.begin(), nearest.begin() + std::ssize(found[query]),
                       found[query].begin(), [](const auto& entry) { return entry.second; });
    }

    /// For a few queries, or a large k.
    void bySorting() {
        std::vector<Shortlist::Entry> ranked;
        for (Index i = 0; i < std::ssize(queries); ++i) {
            throwIfCancelled(stop);
            ranked.clear();
            for (const Index candidate : candidates) {
                if (candidate != queries[i]) {
                    ranked.emplace_back(distance(i, candidate), candidate);
                }
            }
            const auto last = ranked.begin() + std::min(k, std::ssize(ranked));
            std::nth_element(ranked.begin(), last, ranked.end());
            std::sort(ranked.begin(), last);
            keep(i, ranked);
        }
    }

    void byTree(const KdTree& tree, const std::vector<bool>* gone) {
        const RowBlocks blocks(std::ssize(queries), 250 * points.cols());
        blocks.run([&](Index /*block*/, Index first, Index end) {
            Shortlist nearest(k);
            for (Index i = first; i < end; ++i) {
                throwIfCancelled(stop);
                nearest.clear();
                tree.search(points.row(queries[i]).data(), nearest, queries[i], gone);
                keep(i, nearest.entries());
            }
        });
    }

    void byScreen() {
        constexpr Index batch = DistanceScreen::batch;
        const DistanceScreen screen(points, queries, candidates);

        const auto searchBatch = [&](Index number) {
            const Index first = number * batch;
            const Index count = std::min(batch, std::ssize(queries) - first);
            const std::span asking = std::span(queries).subspan(first, count);
            // One of them may be the query itself.
            const std::vector<double> reaches = screen.reachesFor(asking, k + 1);
            std::vector<Shortlist> nearest(count, Shortlist(k));
            const auto measure = [&](Index i, Index candidate) {
                if (candidate != queries[first + i]) {
                    nearest[i].offer(distance(first + i, candidate), candidate);
                }
                return std::min(reaches[i], nearest[i].reach());
            };
            screen.scan(asking, reaches, measure, stop);
            for (Index i = 0; i < count; ++i) {
                keep(first + i, nearest[i].entries());
            }
        };
        inParallel((std::ssize(queries) + batch - 1) / batch, searchBatch,
                   {.threads = screen.isWorthThreads(std::ssize(queries)) ? 0 : 1});
    }
};

} // namespace

NeighbourIndex::NeighbourIndex(const Matrix& points, Indices candidates, Index queries)
    : points_(points), candidates_(std::move(candidates)) {
    // A tree pays once it has some 4^d points, and enough queries to repay building it.
    const Index size = std::ssize(candidates_);
    if (points.cols() <= 12 && size > Index{1} << (2 * points.cols()) &&
        queries > std::clamp<Index>(size / 4, 100, 1500)) {
        tree_ = std::make_shared<const KdTree>(points, candidates_,
                                               std::clamp<Index>(4 * size / queries, 12, 256));
    }
}

std::vector<Indices> NeighbourIndex::nearestTo(const Indices& queries, Index k,
                                               const std::stop_token& stop,
                                               const std::vector<bool>* gone) const {
    checkLists(queries, k);
    const bool byTree = tree_ && k <= largestShortlist;
    Indices left;
    if (gone && !byTree) {
        std::ranges::copy_if(candidates_, std::back_inserter(left),
                             [&](Index row) { return !(*gone)[row]; });
    }
    Search search{points_, queries, gone && !byTree ? left : candidates_, k, stop};
    if (search.candidates.empty() || k == 0) {
        return search.found;
    }
    if (byTree) {
        search.byTree(*tree_, gone);
    } else if (queries.size() < 4 || k > largestShortlist) {
        search.bySorting();
    } else {
        search.byScreen();
    }
    return std::move(search.found);
}

std::vector<Indices> nearestNeighbours(const Matrix& points, const Indices& queries,
                                       const Indices& candidates, Index k,
                                       const std::stop_token& stop) {
    return NeighbourIndex(points, candidates,
                          k > 0 && k <= largestShortlist ? std::ssize(queries) : 0)
        .nearestTo(queries, k, stop);
}

std::vector<Indices> farthestNeighbours(const Matrix& points, const Indices& queries,
                                        const Indices& candidates, Index k,
                                        const std::stop_token& stop) {
    checkLists(queries, k);
    Search search{points, queries, candidates, k, stop};
    const Matrix byFeature = selectRows(points, candidates).transpose();
    RowBlocks(std::ssize(queries), byFeature.size())
        .run([&](Index /*block*/, Index first, Index end) {
            Shortlist farthest(k);
            RowVector negated(byFeature.cols());
            for (Index i = first; i < end; ++i) {
                throwIfCancelled(stop);
                negated.setZero();
                for (Index j = 0; j < byFeature.rows(); ++j) {
                    negated.array() -= (byFeature.row(j).array() - points(queries[i], j)).square();
                }
                farthest.clear();
                for (Index c = 0; c < negated.size(); ++c) {
                    if (negated(c) <= farthest.reach()) {
                        farthest.offer(negated(c), candidates[c]);
                    }
                }
                search.keep(i, farthest.entries());
            }
        });
    return std::move(search.found);
}

} // namespace ballast
