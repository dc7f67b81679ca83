#include "core/tables/toys/truth.h"

#include "core/numeric/products.h"
#include "core/tables/toys/toys.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {
namespace {

/// From the scaled features, or from the plane, to where every bump of a toy is round.
struct Rounding {
    /// Set for the plane, and otherwise `unit` is.
    std::optional<Eigen::Matrix2d> mix;
    RowVector unit;

    Rounding(const Workspace& workspace, const ToyDensity& density, bool inPlane)
        : unit(Eigen::Map<const RowVector>(density.stretch.data(), std::ssize(density.stretch))
                   .cwiseQuotient(workspace.scaling.unit)) {
        if (inPlane && workspace.plane.axes.cols() == 2) {
            // The covariance is LLᵀ, by Cholesky, and a row is multiplied by L⁻ᵀ.
            const Matrix spread = unit.asDiagonal() * workspace.plane.axes;
            const double first = spread.col(0).norm();
            const double lean = spread.col(0).dot(spread.col(1)) / first;
            const double second = std::sqrt(spread.col(1).squaredNorm() - lean * lean);
            mix = Eigen::Matrix2d{{1 / first, -lean / (first * second)}, {0, 1 / second}};
        }
    }

    Matrix operator()(const Matrix& points) const {
        return mix ? product(points, Matrix(*mix))
                   : Matrix(points.array().rowwise() / unit.array());
    }
};

/// Scores a point by the logarithm of a class's density, up to a constant that all classes share.
class Mixture : public Model {
public:
    Mixture(const Workspace& workspace, const ToyDensity& density, const std::vector<Bump>& bumps,
            bool inPlane)
        : rounding_(workspace, density, inPlane), deviations_(bumps.size()), shares_(bumps.size()) {
        Matrix centres(bumps.size(), density.stretch.size());
        for (Index i = 0; i < centres.rows(); ++i) {
            centres.row(i) = Eigen::Map<const RowVector>(bumps[i].centre.data(), centres.cols());
            deviations_(i) = bumps[i].deviation;
            shares_(i) = bumps[i].share;
        }
        const Matrix scaled = workspace.scaling.apply(centres);
        centres_ = rounding_(inPlane ? workspace.plane.project(scaled) : scaled);
    }

    Vector scores(const Matrix& points, const std::stop_token& /*stop*/) const override {
        return logDensities(rounding_(points));
    }

    /// Of a thousand points that are spread as the class is, rising.
    Vector sampledScores() const {
        Random random(0, "density");
        Matrix sample(1000, centres_.cols());
        Index bump = 0;
        double covered = shares_(0);
        for (Index i = 0; i < sample.rows(); ++i) {
            while (bump + 1 < shares_.size() &&
                   covered * static_cast<double>(sample.rows()) <= static_cast<double>(i)) {
                covered += shares_(++bump);
            }
            for (Index j = 0; j < sample.cols(); ++j) {
                sample(i, j) = centres_(bump, j) + deviations_(bump) * random.normal();
            }
        }
        Vector all = logDensities(sample);
        std::sort(all.begin(), all.end());
        return all;
    }

private:
    Vector logDensities(const Matrix& rounded) const {
        const Eigen::ArrayXd peaks =
            shares_.log() - static_cast<double>(centres_.cols()) * deviations_.log();
        const Eigen::ArrayXd sharpness = 0.5 / deviations_.square();
        Eigen::ArrayXd terms(peaks.size());
        Vector all(rounded.rows());
        for (Index i = 0; i < rounded.rows(); ++i) {
            terms = peaks;
            for (Index j = 0; j < centres_.cols(); ++j) {
                terms -= sharpness * (centres_.col(j).array() - rounded(i, j)).square();
            }
            const double largest = terms.maxCoeff();
            double sum = 0;
            for (const double term : terms) {
                sum += term > largest - 20 ? std::exp(term - largest) : 0;
            }
            all(i) = largest + std::log(sum);
        }
        return all;
    }

    Rounding rounding_;
    Eigen::MatrixXd centres_;
    Eigen::ArrayXd deviations_;
    Eigen::ArrayXd shares_;
};

/// Bayes' rule.
class TrueLogOdds : public Model {
public:
    TrueLogOdds(const Workspace& workspace, const ToyDensity& density)
        : minority_(workspace, density, density.minority, workspace.worksInPlane()),
          majority_(workspace, density, density.majority, workspace.worksInPlane()),
          logOdds_(std::log(static_cast<double>(workspace.working.minorityCount()) /
                            static_cast<double>(workspace.working.majorityCount()))) {}

    Vector scores(const Matrix& points, const std::stop_token& stop) const override {
        return (minority_.scores(points, stop) - majority_.scores(points, stop)).array() + logOdds_;
    }

private:
    Mixture minority_;
    Mixture majority_;
    double logOdds_;
};

} // namespace

std::optional<Truth> Truth::of(const Workspace& workspace) {
    const std::optional<ToyDensity> density = densityOf(workspace.spec);
    if (!density) {
        return std::nullopt;
    }
    const Index axes = workspace.plane.axes.cols();
    Truth truth;
    truth.best = std::make_shared<const TrueLogOdds>(workspace, *density);
    truth.bestOnPlane = truth.best->onPlane(workspace.planeInWorking());
    truth.minorityOnPlane =
        std::make_shared<const Mixture>(workspace, *density, density->minority, true)
            ->onPlane({RowVector::Zero(axes), Matrix::Identity(axes, axes), {}});
    return truth;
}

double Truth::levelHolding(double share) const {
    const Vector scores = static_cast<const Mixture&>(minorityOnPlane->model()).sampledScores();
    return scores(std::lround((1 - share) * static_cast<double>(scores.size() - 1)));
}

} // namespace ballast
