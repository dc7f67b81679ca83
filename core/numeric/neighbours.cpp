#include "core/numeric/neighbours.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/numeric/kd_tree.h"
#include "core/numeric/products.h"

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

    void byTrees(const std::vector<std::shared_ptr<const KdTree>>& trees,
                 const std::vector<bool>* gone) {
        RowBlocks(std::ssize(queries), 2000).run([&](Index /*block*/, Index first, Index end) {
            Shortlist nearest(k);
            for (Index i = first; i < end; ++i) {
                throwIfCancelled(stop);
                nearest.clear();
                for (const std::shared_ptr<const KdTree>& tree : trees) {
                    tree->search(points.row(queries[i]).data(), nearest, queries[i], gone);
                }
                keep(i, nearest.entries());
            }
        });
    }

    /// No less than the k-th rough distance, even if one of them is the query's own: deal them into
    /// lanes, and take the (k + 1)-th of the lanes' minima.
    double roughReach(const Eigen::Ref<const RowVector>& rough, RowVector& minima) const {
        const Index lanes = std::max<Index>(16, 2 * k + 2);
        if (rough.size() < lanes) {
            return std::numeric_limits<double>::infinity();
        }
        minima = rough.head(lanes);
        for (Index first = lanes; first + lanes <= rough.size(); first += lanes) {
            minima = minima.cwiseMin(rough.segment(first, lanes));
        }
        std::nth_element(minima.data(), minima.data() + k, minima.data() + lanes);
        return minima(k);
    }

    /// Measures exactly each candidate whose rough distance is within reach.
    void settle(Index query, const Eigen::Ref<const RowVector>& rough, double reach,
                Shortlist& nearest) {
        nearest.clear();
        const double* const values = rough.data();
        for (Index j = 0; j < rough.size(); ++j) {
            if (values[j] <= reach && candidates[j] != queries[query]) [[unlikely]] {
                nearest.offer(distance(query, candidates[j]), candidates[j]);
            }
        }
        keep(query, nearest.entries());
    }

    /// |q − c|² = |q|² + |c|² − 2q·c is a matrix product, but rounds, so it only narrows the field.
    void byProducts() {
        // With few features the product is cheap, and what counts is that it stays in the cache.
        // With many, its size is bounded for the sake of memory and of a prompt stop.
        const Index batch = points.cols() > 16
                                ? std::clamp<Index>(4'000'000 / std::ssize(candidates), 32, 256)
                                : std::clamp<Index>(60'000 / std::ssize(candidates), 8, 256);
        const RowVector origin = points.row(candidates[0]);
        const Matrix others = points(candidates, Eigen::indexing::all).rowwise() - origin;
        const RowVector norms = others.rowwise().squaredNorm().transpose();
        const double largest = norms.maxCoeff();
        const double rounding = 2e-15 * static_cast<double>(points.cols() + 4);
        const auto searchBatch = [&](Index number) {
            throwIfCancelled(stop);
            const auto first = queries.begin() + number * batch;
            const Indices rows(first, first + std::min(batch, queries.end() - first));
            const Matrix asking = points(rows, Eigen::indexing::all).rowwise() - origin;
            Matrix inner = productWithTransposed(-2 * asking, others);
            Shortlist nearest(k);

            RowVector minima;
            for (Index i = 0; i < asking.rows(); ++i) {
                const auto rough = inner.row(i) += norms;
                settle(number * batch + i, rough,
                       roughReach(rough, minima) +
                           rounding * (largest + asking.row(i).squaredNorm()) + 1e-300,
                       nearest);
            }
        };
        inParallel((std::ssize(queries) + batch - 1) / batch, searchBatch,
                   {.threads = others.size() * std::ssize(queries) < 5'000'000 ? 1 : 0});
    }
};

} // namespace

NeighbourIndex::NeighbourIndex(const Matrix& points, Indices candidates, Index queries)
    : points_(points), candidates_(std::move(candidates)) {
    // A tree pays once it has some 2^d leaves, and enough queries to repay building it.
    const Index size = std::ssize(candidates_);
    if (points.cols() > 12 || size <= Index{queries > 10 * size ? 2 : 32} << points.cols() ||
        queries <= 100) {
        return;
    }
    // With few queries the building is most of the work, so two threads build a tree each.
    const Index perQuery = size / queries;
    const Index parts = perQuery > 16 ? 2 : 1;
    trees_.resize(parts);
    inParallel(parts, [&](Index part) {
        const Indices rows(candidates_.begin() + part * size / parts,
                           candidates_.begin() + (part + 1) * size / parts);
        trees_[part] = std::make_shared<const KdTree>(
            points, rows, std::clamp<Index>(4 * perQuery / parts, 12, 256));
    });
}

std::vector<Indices> NeighbourIndex::nearestTo(const Indices& queries, Index k,
                                               const std::stop_token& stop,
                                               const std::vector<bool>* gone) const {
    checkLists(queries, k);
    const bool byTrees = !trees_.empty() && k <= largestShortlist;
    Indices left;
    if (gone && !byTrees) {
        std::ranges::copy_if(candidates_, std::back_inserter(left),
                             [&](Index row) { return !(*gone)[row]; });
    }
    Search search{points_, queries, gone && !byTrees ? left : candidates_, k, stop};
    if (search.candidates.empty() || k == 0) {
        return search.found;
    }
    if (byTrees) {
        search.byTrees(trees_, gone);
    } else if (queries.size() < 4 || k > largestShortlist) {
        search.bySorting();
    } else {
        search.byProducts();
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
