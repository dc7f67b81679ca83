#pragma once

#include "core/evaluate/evaluation.h"
#include "ui/state/long_work.h"

namespace ballast {

/// Cross-validates the scene's panels, as `ballast evaluate` does.
class LiveScores : public LongWork {
public:
    using LongWork::LongWork;

    /// As far as they have come. The others are tested against the active panel.
    const EvaluationResults& results() const { return results_; }

protected:
    bool adopt(const Document& document) override;
    SetUp setUp() override;

private:
    struct Request {
        DataSpec data;
        Seed seed = 0;
        std::vector<Candidate> candidates;
        Settings protocol;

        bool operator==(const Request&) const = default;
    };

    /// Gives the outcomes the panels' labels and fixed thresholds.
    void present();
    void collect(const std::shared_ptr<const Evaluation>& evaluation);

    std::optional<Request> request_;
    std::vector<Candidate> panels_;
    /// As the evaluation has them.
    EvaluationResults plain_;
    std::string name_;
    /// The last one of the same data and protocol, whose trials the next takes over.
    std::shared_ptr<const Evaluation> earlier_;
    EvaluationResults results_;
};

} // namespace ballast
