#pragma once

#include "core/evaluate/evaluation.h"
#include "ui/state/long_work.h"

namespace ballast {

/// Cross-validates the active panel beside its baselines, as `ballast evaluate --verdict` does.
class LiveVerdict : public LongWork {
public:
    using LongWork::LongWork;

    /// As far as they have come.
    const EvaluationResults& results() const { return results_; }

protected:
    bool adopt(const Document& document) override;
    SetUp setUp() override;

private:
    /// With only what the verdict depends on.
    std::optional<Scene> request_;
    EvaluationResults results_;
};

} // namespace ballast
