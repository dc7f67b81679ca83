#include "core/samplers/guide.h"

#include "core/base/parameter_makers.h"
#include "core/classify/linear_svm.h"

namespace ballast {

Parameters guideParameters() {
    Parameter penalty = penaltyParameter("The guiding SVM's price for a point on the wrong side "
                                         "of its margin.");
    penalty.key = guidePenaltyKey;
    penalty.label = "Guide's C";
    const Parameter guide = choiceParameter(
        guideKey, "Guide",
        "The SVM (support vector machine) on the real points that the masses and the "
        "margin term come from. The paper's has the hinge loss, and on very imbalanced "
        "data often scores all points alike; with the squared hinge it seldom does. The "
        "RBF (radial basis function) kernel, for curved classes, is Ballast's extension.");
    return {advancedParameter(guide), advancedParameter(penalty)};
}

} // namespace ballast
