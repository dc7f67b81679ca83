#include "core/samplers/samplers.h"

#include "core/base/registry.h"

namespace ballast {

const std::vector<Sampler>& samplers() {
    static const std::vector<Sampler> all{
        {"none", "None", "Adds nothing: the SVM sees the data as it is.", {}, nullptr},
        ros(),
        smote(),
        borderlineSmote(),
        adasyn(),
        mwmote(),
        otosAlpha(),
        otosBeta(),
        otos(),
    };
    return all;
}

const Sampler& findSampler(std::string_view id) {
    return findById(samplers(), id, "method");
}

const Sampler& defaultSampler() {
    return findSampler("otos");
}

Parameter ratioParameter() {
    return {.key = "ratio",
            .label = "Amount",
            .help = "The size of the minority afterwards, as a share of the majority. "
                    "1 balances the classes.",
            .fallback = 1.0,
            .slider = {0.02, 2},
            .valid = {anyPositive.low, 100}};
}

} // namespace ballast
