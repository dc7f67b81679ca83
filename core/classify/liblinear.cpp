#include "core/classify/liblinear.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/numeric/principal_axes.h"
#include "core/numeric/products.h"
#include "core/numeric/random.h"

#include <linear.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <utility>

namespace ballast {
namespace {

/// The training that this thread is in, for the functions that LIBLINEAR calls.
struct Training {
    std::string log;
    std::stop_token stop;
    std::vector<feature_node*> rows;

    /// LIBLINEAR cannot be stopped, but its dual solver takes no step on a row whose score is NaN,
    /// and is soon done. The primal one would never end that way, and is stopped in `__wrap_ddot_`.
    void heedStop() {
        if (!rows.empty() && stop.stop_requested()) {
            for (feature_node* const row : std::exchange(rows, {})) {
                row[0].value = std::numeric_limits<double>::quiet_NaN();
                row[1].index = -1;
            }
        }
    }
};
thread_local Training underWay;

#ifdef BALLAST_WRAPS_LIBLINEAR
thread_local Random shuffler(0, "svm");

// The linker sends LIBLINEAR's calls of rand() and of BLAS's dot product here.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" int __wrap_rand() {
    underWay.heedStop();
    // Not RAND_MAX, which differs between systems.
    return static_cast<int>(shuffler.below(std::numeric_limits<std::int32_t>::max()));
}

extern "C" double __real_ddot_(int* size, double* x, int* xStride, double* y, int* yStride);

/// Where every product is zero, the primal solver sees no residual and nothing to gain, and ends.
extern "C" double __wrap_ddot_(int* size, double* x, int* xStride, double* y, int* yStride) {
    return underWay.stop.stop_requested() ? 0 : __real_ddot_(size, x, xStride, y, yStride);
}
// NOLINTEND(bugprone-reserved-identifier)

model* trainRepeatably(const problem& task, const parameter& options) {
    shuffler = Random(0, "svm");
    return train(&task, &options);
}
#else
model* trainRepeatably(const problem& task, const parameter& options) {
    static std::mutex owningRand;
    const std::scoped_lock lock(owningRand);
    std::srand(1);
    return train(&task, &options);
}
#endif

/// The data in LIBLINEAR's layout, with a last, constant feature that carries the bias.
class TrainingSet {
public:
    TrainingSet(const Dataset& data, const RowVector& centre, const Matrix& axes, double biasScale)
        : features_(static_cast<int>(data.points.cols())) {
        nodes_.reserve(data.points.rows() * (features_ + 2));
        constexpr Index atOnce = 256;
        Matrix block;
        for (Index i = 0; i < data.points.rows(); ++i) {
            if (i % atOnce == 0) {
                block =
                    data.points.middleRows(i, std::min(atOnce, data.points.rows() - i)).rowwise() -
                    centre;
                block = axes.size() > 0 ? product(block, axes) : block;
            }
            // With labels −1 and +1 the sign of w does not depend on the order of the rows.
            labels_.push_back(data.isMinority(i) ? 1 : -1);
            rows_.push_back(nodes_.data() + nodes_.size());
            for (int j = 0; j < features_; ++j) {
                nodes_.push_back({j + 1, block(i % atOnce, j)});
            }
            nodes_.push_back({features_ + 1, biasScale});
            nodes_.push_back({-1, 0});
        }
    }

    const std::vector<feature_node*>& rows() const { return rows_; }

    problem asProblem() {
        problem task{};
        task.l = static_cast<int>(rows_.size());
        task.n = features_ + 1;
        task.y = labels_.data();
        task.x = rows_.data();
        task.bias = 1;
        return task;
    }

    /// ½‖w‖² + C·Σ hinge, where w includes the bias.
    double hingeObjective(const LinearModel& fit, const Matrix& points, double centredBias,
                          double cost, ClassWeights weights) const {
        const Eigen::Map<const Eigen::ArrayXd> labels(labels_.data(), std::ssize(labels_));
        const Eigen::ArrayXd hinge = (1 - labels * fit.scores(points).array()).max(0);
        return (fit.w.squaredNorm() + centredBias * centredBias) / 2 +
               cost * (labels > 0).select(weights.minority * hinge, weights.majority * hinge).sum();
    }

private:
    int features_;
    std::vector<feature_node> nodes_;
    std::vector<feature_node*> rows_;
    std::vector<double> labels_;
};

/// Turning the points changes no ‖w‖, and so no solution. On their principal axes the Hessian is
/// nearly diagonal, and the primal solver takes far fewer steps. Empty where that would not pay.
Matrix axesFor(const Dataset& data, LinearLoss loss) {
    const Index d = data.points.cols();
    if (loss == LinearLoss::Hinge || d < 8 || d > 128 || data.points.rows() < 40 * d) {
        return {};
    }
    return allPrincipalAxes(
        centred(selectRows(data.points, evenSample(data.points.rows(), 20 * d))));
}

int solverFor(LinearLoss loss) {
    if (loss == LinearLoss::Logistic) {
        return L2R_LR;
    }
    return loss == LinearLoss::Hinge ? L2R_L1LOSS_SVC_DUAL : L2R_L2LOSS_SVC;
}

/// LIBLINEAR tells its dual objective only in its log: negated, and in the user's locale.
double dualObjectiveIn(const std::string& log) {
    constexpr std::string_view marker = "Objective value = ";
    const std::size_t found = log.rfind(marker);
    if (found == std::string::npos) {
        return 0;
    }
    std::string number = log.substr(found + marker.size());
    std::ranges::replace(number, ',', '.');
    return -parseNumber(number.substr(0, number.find('\n'))).value_or(0);
}

} // namespace

LinearModel trainLinear(const Dataset& data, const LinearProblem& task,
                        const std::stop_token& stop) {
    static std::once_flag hooked;
    std::call_once(hooked, set_print_string_function, [](const char* text) {
        underWay.log += text;
        underWay.heedStop();
    });

    const bool hinge = task.loss == LinearLoss::Hinge;
    parameter options{};
    options.solver_type = solverFor(task.loss);
    options.C = task.c;
    options.eps = task.tolerance;
    std::array labels{1, -1};
    std::array factors{task.weights.minority, task.weights.majority};
    options.nr_weight = 2;
    options.weight_label = labels.data();
    options.weight = factors.data();
#if LIBLINEAR_VERSION >= 240
    options.regularize_bias = 1;
#endif

    // LIBLINEAR penalises the bias like any weight, which would pull the boundary to the origin.
    const RowVector centre = meanRow(data.points);
    const Matrix axes = axesFor(data, task.loss);
    TrainingSet set(data, centre, axes, task.biasScale);
    underWay = {"", stop, hinge ? set.rows() : std::vector<feature_node*>()};
    model* trained = trainRepeatably(set.asProblem(), options);
    LinearModel fit{Eigen::Map<const Vector>(trained->w, centre.size()), 0};
    if (axes.size() > 0) {
        fit.w = axes * fit.w;
    }
    const double centredBias = trained->w[centre.size()];
    free_and_destroy_model(&trained);
    const std::string log = std::exchange(underWay, {}).log;
    fit.b = task.biasScale * centredBias - centre.dot(fit.w);

    if (!fit.w.allFinite() || !std::isfinite(fit.b)) {
        fit = {Vector::Zero(centre.size()), 0};
        fit.converged = false;
        return fit;
    }
    if (hinge && log.find("max number of iterations") != std::string::npos) {
        // The cap is often met a hair from the optimum. The duality gap tells how far it is.
        fit.converged =
            dualObjectiveIn(log) >=
            0.99 * set.hingeObjective(fit, data.points, centredBias, task.c, task.weights);
    }
    return fit;
}

} // namespace ballast
