#include "core/base/text.h"
#include "core/classify/linear_svm.h"

#include <cmath>

namespace ballast {
namespace {

SharedModel trainLogistic(const TrainingInput& input) {
    const double c = input.arguments[penaltyKey];
    // A penalty on the bias would pull every probability toward ½. LIBLINEAR has no way to drop it,
    // but at this scale it moves the log-odds by about a millionth.
    const double biasScale =
        std::max(1.0, 1e4 / std::sqrt(c * static_cast<double>(input.data.points.rows())));
    const double tolerance = (isLargeForLiblinear(input.data) ? 1e-4 : 1e-6) / biasScale;
    auto model = std::make_shared<LinearModel>(trainLinear(
        input.data, {LinearLoss::Logistic, c, input.weights, tolerance, biasScale}, input.stop));
    if (!model->converged) {
        model->notes.push_back(
            Note::warning("logistic regression overflowed: scale the data, or lower C"));
    }
    return model;
}

ClassifierWords logisticWords(const Arguments& arguments) {
    return {"Logistic", "logistic regression",
            fmt::format("logistic regression (C = {})", formatBrief(arguments[penaltyKey])),
            "Probability"};
}

} // namespace

Classifier logisticRegression() {
    return {{"logistic",
             "Logistic regression",
             "A probability for each point, with one straight boundary where it is ½.",
             {"Logistic regression models the log-odds of the minority as a linear function of the "
              "features. That gives each point a probability, and one straight boundary. By "
              "default it predicts minority where the probability is above ½.",
              "minimise ½‖w‖² + C Σ log(1 + exp(−y(w·x + b)))\n"
              "w: weights. b: bias. x: a point. y: its class, ±1. C: penalty.",
              "A rare class seldom reaches ½, so few of its points are found. Oversampling fixes "
              "that by raising every probability, which then overstates the true risk.",
              "Fan, Chang, Hsieh, Wang and Lin, LIBLINEAR, JMLR 2008."},
             {penaltyParameter("The weight of the fit against the size of w. A low C flattens the "
                               "probabilities toward the minority's share.")}},
            trainLogistic,
            logisticWords,
            {.scores = ScoreKind::LogOdds, .isLinear = true}};
}

} // namespace ballast
