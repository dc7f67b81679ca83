#include "core/numeric/kd_tree.h"

#include <bit>
#include <nanoflann.hpp>

namespace ballast {
namespace {

/// The distinct points, as nanoflann asks for them. Real tables can have thousands of equal rows,
/// and a search among them would have to visit each.
struct Cloud {
    Matrix points;
    /// Rising. By point: the place here of its first row, and by place: that of its next, or −1.
    Indices rows;
    Indices firsts;
    Indices nexts;

    Cloud(const Matrix& all, Indices chosen) : rows(std::move(chosen)), nexts(rows.size(), -1) {
        if (!std::ranges::is_sorted(rows)) {
            std::ranges::sort(rows);
        }
        // An open hash table of the last place at which each point was seen.
        Indices seen(std::bit_ceil(2 * rows.size() + 1), -1);
        for (Index place = 0; place < std::ssize(rows); ++place) {
            const auto point = all.row(rows[place]);
            std::size_t slot = std::hash<std::string_view>()(
                {reinterpret_cast<const char*>(point.data()), point.size() * sizeof(double)});
            while (seen[slot &= seen.size() - 1] >= 0 && all.row(rows[seen[slot]]) != point) {
                ++slot;
            }
            if (seen[slot] < 0) {
                firsts.push_back(place);
            } else {
                nexts[seen[slot]] = place;
            }
            seen[slot] = place;
        }
        points = selectRows(all, picked(rows, firsts));
    }

    std::size_t kdtree_get_point_count() const { return firsts.size(); }
    double kdtree_get_pt(std::size_t i, std::size_t j) const {
        return points(static_cast<Index>(i), static_cast<Index>(j));
    }
    template <typename Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

/// Takes nanoflann's finds. It reaches a hair further than it must, so that it sees every tie, and
/// measures each find again, so that ties fall as in any other search.
struct Collector {
    using DistanceType = double;
    using IndexType = std::uint32_t;
    const Cloud& cloud;
    Eigen::Map<const RowVector> query;
    Shortlist& nearest;
    Index skipped;
    const std::vector<bool>* gone;

    bool addPoint(double /*roughly*/, IndexType i) {
        const double distance = (cloud.points.row(i) - query).squaredNorm();
        for (Index place = cloud.firsts[i]; place >= 0; place = cloud.nexts[place]) {
            const Index row = cloud.rows[place];
            if (row != skipped && !(gone && (*gone)[row]) && !nearest.offer(distance, row)) {
                break;
            }
        }
        return true;
    }
    double worstDist() const { return nearest.reach() * (1 + 1e-9) + 1e-300; }
    bool full() const { return true; }
    void sort() const {}
};

} // namespace

struct KdTree::Nodes {
    Cloud cloud;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>, Cloud> tree;

    Nodes(Cloud points, std::size_t leafSize)
        : cloud(std::move(points)), tree(static_cast<int>(cloud.points.cols()), cloud, {leafSize}) {
    }
};

KdTree::KdTree(const Matrix& points, const Indices& rows, Index leafSize)
    : nodes_(std::make_unique<Nodes>(Cloud(points, rows), leafSize)) {}

KdTree::KdTree(KdTree&& other) noexcept = default;

KdTree::~KdTree() = default;

void KdTree::search(const double* query, Shortlist& nearest, Index skipped,
                    const std::vector<bool>* gone) const {
    const Cloud& cloud = nodes_->cloud;
    Collector collector{cloud, {query, cloud.points.cols()}, nearest, skipped, gone};
    nodes_->tree.findNeighbors(collector, query, {});
}

} // namespace ballast
