#include "core/classify/rbf_svm.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/parameter_makers.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/classify/kernel_model.h"
#include "core/classify/linear_svm.h"

#include <svm.h>

#include <mutex>

namespace ballast {
namespace {

constexpr Key<double> gammaKey{"gamma"};

/// The training that this thread is in, for LIBSVM's print hook.
struct KernelTraining {
    std::stop_token stop;
    Stopwatch clock{};
    bool hitCap = false;
};
thread_local KernelTraining kernelTraining;

/// LIBSVM has no way to stop, but it prints a dot every thousand steps or so, and an exception from
/// there unwinds it. That leaks about 100 bytes a row, so a short training is left to finish.
void hearLibsvm(const char* text) {
    const std::string_view said = text;
    if (said == "." && kernelTraining.clock.seconds() > 0.2) {
        throwIfCancelled(kernelTraining.stop);
    }
    kernelTraining.hitCap =
        kernelTraining.hitCap || said.find("#iter = 10000000") != std::string_view::npos;
}

/// 1 / (d · the variance of all entries), which scikit-learn calls "scale".
double usualGamma(const Matrix& points) {
    const double variance = (points.array() - points.mean()).square().mean();
    return variance > 1e-290 ? 1 / (static_cast<double>(points.cols()) * variance) : 1;
}

SharedModel trainRbfSvm(const TrainingInput& input) {
    const Matrix& points = input.data.points;
    limits::checkKernel(points.rows(), points.cols(),
                        "lower the amount (ratio), undersample, or use the forest or boosting");
    throwIfCancelled(input.stop);
    static std::once_flag hooked;
    std::call_once(hooked, svm_set_print_string_function, hearLibsvm);
    kernelTraining = {input.stop};

    const RowVector centre = meanRow(points);
    std::vector<svm_node> nodes;
    std::vector<svm_node*> rows;
    std::vector<double> labels;
    nodes.reserve(points.rows() * (points.cols() + 1));
    for (Index i = 0; i < points.rows(); ++i) {
        labels.push_back(input.data.isMinority(i) ? 1 : -1);
        rows.push_back(nodes.data() + nodes.size());
        for (int j = 0; j < points.cols(); ++j) {
            nodes.push_back({j + 1, points(i, j) - centre(j)});
        }
        nodes.push_back({-1, 0});
    }
    const svm_problem task{static_cast<int>(rows.size()), labels.data(), rows.data()};

    const double usual = usualGamma(points);
    std::array classes{1, -1};
    std::array factors{input.weights.minority, input.weights.majority};
    svm_parameter options{};
    options.svm_type = C_SVC;
    options.kernel_type = RBF;
    options.gamma = input.arguments.given(gammaKey).value_or(usual);
    options.C = input.arguments[penaltyKey];
    options.cache_size = 200;
    // Tighter than LIBSVM's own where that is cheap, or the boundary trembles during a drag.
    options.eps = task.l <= 2000 ? 1e-5 : 1e-3;
    options.shrinking = 1;
    options.nr_weight = 2;
    options.weight_label = classes.data();
    options.weight = factors.data();

    const auto release = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(release)> trained(svm_train(&task, &options));
    Indices support(trained->sv_indices, trained->sv_indices + trained->l);
    std::ranges::for_each(support, [](Index& row) { --row; });
    // LIBSVM's scores are positive for the class that it lists first.
    const double sign = trained->label[0];
    auto model = std::make_shared<KernelModel>(
        selectRows(points, support),
        sign * Eigen::Map<const Vector>(trained->sv_coef[0], trained->l), options.gamma,
        -sign * trained->rho[0]);
    model->support = std::move(support);
    model->automatic[gammaKey] = usual;
    if (kernelTraining.hitCap) {
        model->converged = false;
        model->notes.push_back(Note::warning("the RBF SVM stopped short of its optimum: lower C"));
    }
    return model;
}

ClassifierWords rbfSvmWords(const Arguments& arguments) {
    const std::optional<double> gamma = arguments.given(gammaKey);
    return {"RBF SVM", "the RBF SVM",
            fmt::format("an RBF SVM (C = {}, {})", formatBrief(arguments[penaltyKey]),
                        gamma ? "γ = " + formatBrief(*gamma) : "γ from the variance"),
            "SVM score"};
}

} // namespace

Classifier rbfSvm() {
    Parameter penalty = penaltyParameter("The price for a point on the wrong side of its margin. A "
                                         "high C bends the boundary around single points.");
    penalty.slider = {1e-2, 1e3};
    return {
        {"rbf-svm",
         "RBF SVM",
         "A support vector machine with a Gaussian kernel, which gives a smooth, curved boundary.",
         {"An RBF SVM is a support vector machine with a radial basis function (Gaussian) kernel. "
          "Its score is a sum of Gaussian bumps, up for the minority and down for the majority, on "
          "the training points that define the boundary: the support vectors. So the boundary can "
          "curve, and enclose a region.",
          "score(x) = b + Σ αᵢyᵢ exp(−γ‖x − xᵢ‖²), with 0 ≤ αᵢ ≤ C\n"
          "xᵢ: a support vector. yᵢ: its class, ±1. αᵢ: its weight. b: bias. γ: sharpness. C: "
          "penalty.",
          "A large γ draws an island around each minority point, synthetic ones included. "
          "Training is slow beyond some thousands of rows.",
          "Chang and Lin, LIBSVM: A Library for Support Vector Machines, ACM TIST 2011."},
         {penalty,
          withFixedSlider(logParameter(gammaKey, "γ  sharpness",
                                       "How fast a support vector's influence fades with distance. "
                                       "Auto is 1 / (features × the variance of all values).",
                                       std::nullopt, {1e-2, 1e2}, anyPositive))}},
        trainRbfSvm,
        rbfSvmWords};
}

} // namespace ballast
