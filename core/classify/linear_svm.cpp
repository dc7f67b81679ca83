#include "core/classify/linear_svm.h"

#include "core/base/parameter_makers.h"
#include "core/base/text.h"

namespace ballast {
namespace {

SharedModel trainSvm(const TrainingInput& input) {
    const LinearLoss loss = input.arguments[lossKey];
    // A hundred times tighter than LIBLINEAR's own, or the boundary trembles during a drag.
    const double tolerance =
        (loss == LinearLoss::Hinge ? 0.1 : 0.01) / (isLargeForLiblinear(input.data) ? 1 : 100);
    // A preview's weights act as a far higher C, at which the hinge's solver stalls. Past about 10
    // it would hardly move the boundary.
    const double given = input.arguments[penaltyKey];
    const double c =
        loss == LinearLoss::Hinge ? std::min(given, std::max(given, 10.0) * input.share) : given;
    auto model = std::make_shared<LinearModel>(
        trainLinear(input.data, {loss, c, input.weights, tolerance}, input.stop));
    if (!model->converged && input.share == 1) {
        model->notes.push_back(
            Note::warning("the SVM stopped short of its optimum: scale the data, lower C, "
                          "or use the squared hinge"));
    }
    return model;
}

ClassifierWords svmWords(const Arguments& arguments) {
    return {"SVM", "the SVM",
            fmt::format("a linear SVM (C = {}, {} loss)", formatBrief(arguments[penaltyKey]),
                        idOf(lossChoices, arguments[lossKey])),
            "SVM score"};
}

} // namespace

Parameter penaltyParameter(std::string help) {
    return logParameter(penaltyKey, "C  penalty", std::move(help), 1, {1e-3, 1e3}, {1e-9, 1e9});
}

Classifier linearSvm() {
    return {
        {"svm",
         "Linear SVM",
         "A support vector machine: one straight boundary, with the widest margin that the "
         "mistakes allow.",
         {"A linear SVM (support vector machine) finds one straight boundary, with the widest "
          "margin that its mistakes allow. Mistakes on both classes cost the same, so it gives up "
          "minority points to be right about the majority.",
          "minimise ½‖w‖² + C Σ max(0, 1 − y(w·x + b))²\n"
          "w: weights. b: bias. x: a point. y: its class, ±1. C: penalty. The plain hinge loss "
          "lacks the square.",
          "When the classes overlap, the cheapest boundary may predict majority everywhere.",
          "Fan, Chang, Hsieh, Wang and Lin, LIBLINEAR, JMLR 2008."},
         {penaltyParameter("The SVM's price for a point on the wrong side of its margin. A high "
                           "C gives a narrow margin that follows single points."),
          choiceParameter(lossKey, "SVM loss",
                          "The hinge grows with a point's distance past its margin, and the "
                          "squared hinge with the square of that distance. On very imbalanced data "
                          "the hinge often scores all points alike.")}},
        trainSvm,
        svmWords,
        {.isLinear = true}};
}

} // namespace ballast
