#include "core/classify/one_vs_rest.h"

#include "core/base/lists.h"

#include <algorithm>
#include <mutex>

namespace ballast {
namespace {

constexpr double absentScore = -1e30;

/// Taken from a class's scores so that a tie has a winner, and the regions leave no gap.
double handicapOf(std::size_t place) {
    return 1e-9 * static_cast<double>(place);
}

/// The scores of every class on one plane. The last grid is kept, since each region needs it.
class ClassSurfaces {
public:
    ClassSurfaces(const std::vector<SharedModel>& parts, const Plane& plane) {
        for (const SharedModel& part : parts) {
            SharedPlaneScores scores = part ? part->onPlane(plane) : nullptr;
            // Those that are traced by their slope tell only the side of a point, and not its
            // score.
            if (scores && std::isfinite(scores->steepest())) {
                scores = part->Model::onPlane(plane);
            } else if (scores) {
                surface = scores->surface();
            }
            parts_.push_back(std::move(scores));
        }
    }

    Surface surface = Surface::Smooth;

    double leadAt(std::size_t own, double x, double y) const {
        double rival = absentScore;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (i != own && parts_[i]) {
                rival = std::max(rival, parts_[i]->above(handicapOf(i), x, y));
            }
        }
        return parts_[own]->above(handicapOf(own), x, y) - rival;
    }

    Matrix leadOn(std::size_t own, const PlaneGrid& grid) const {
        const std::scoped_lock lock(mutex_);
        if (scores_.empty() || !(grid == grid_)) {
            grid_ = grid;
            scores_.clear();
            for (const SharedPlaneScores& part : parts_) {
                Matrix scores = part ? part->onGrid(grid)
                                     : Matrix::Constant(grid.rows, grid.columns, absentScore);
                scores.array() -= handicapOf(scores_.size());
                scores_.push_back(std::move(scores));
            }
        }
        Matrix rival = Matrix::Constant(grid.rows, grid.columns, absentScore);
        for (std::size_t i = 0; i < scores_.size(); ++i) {
            if (i != own) {
                rival = rival.cwiseMax(scores_[i]);
            }
        }
        return scores_[own] - rival;
    }

private:
    std::vector<SharedPlaneScores> parts_;
    mutable std::mutex mutex_;
    mutable PlaneGrid grid_{};
    mutable std::vector<Matrix> scores_;
};

class ClassRegion : public PlaneScores {
public:
    ClassRegion(SharedModel part, std::shared_ptr<const ClassSurfaces> all, std::size_t own)
        : PlaneScores(std::move(part)), all_(std::move(all)), own_(own) {}

    double above(double level, double x, double y) const override {
        return all_->leadAt(own_, x, y) - level;
    }
    Matrix onGrid(const PlaneGrid& grid) const override { return all_->leadOn(own_, grid); }
    Surface surface() const override { return all_->surface; }

private:
    std::shared_ptr<const ClassSurfaces> all_;
    std::size_t own_;
};

} // namespace

OneVsRest::OneVsRest(std::vector<SharedModel> parts) : parts_(std::move(parts)) {
    for (const SharedModel& part : parts_) {
        if (!part) {
            continue;
        }
        converged = converged && part->converged;
        automatic.insert(part->automatic.begin(), part->automatic.end());
        std::ranges::copy_if(part->notes, std::back_inserter(notes),
                             [this](const Note& note) { return !contains(notes, note); });
    }
}

Matrix OneVsRest::classScores(const Matrix& points, const std::stop_token& stop) const {
    Matrix all = Matrix::Constant(points.rows(), std::ssize(parts_), absentScore);
    for (Index i = 0; i < all.cols(); ++i) {
        if (parts_[i]) {
            all.col(i) = parts_[i]->scores(points, stop).array() - handicapOf(i);
        }
    }
    return all;
}

Vector OneVsRest::scores(const Matrix& points, const std::stop_token& stop) const {
    const Matrix all = classScores(points, stop);
    return all.rightCols(all.cols() - 1).rowwise().maxCoeff() - all.col(0);
}

std::vector<SharedPlaneScores> OneVsRest::regionsOn(const Plane& plane) const {
    const auto all = std::make_shared<const ClassSurfaces>(parts_, plane);
    std::vector<SharedPlaneScores> regions;
    regions.reserve(parts_.size());
    for (const SharedModel& part : parts_) {
        regions.push_back(part ? std::make_shared<const ClassRegion>(part, all, regions.size())
                               : nullptr);
    }
    return regions;
}

Indices winnersOf(const Matrix& classScores) {
    Indices winners(classScores.rows());
    for (Index row = 0; row < classScores.rows(); ++row) {
        classScores.row(row).maxCoeff(&winners[row]);
    }
    return winners;
}

} // namespace ballast
