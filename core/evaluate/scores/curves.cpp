#include "core/evaluate/scores/curves.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ballast {
namespace {

PrecisionRecall precisionRecallOf(std::span<const Trial> repeat) {
    std::vector<double> minority;
    for (const Trial& trial : repeat) {
        const std::vector<double>& own = trial.predictions->sorted(true);
        minority.insert(minority.end(), own.begin(), own.end());
    }
    std::ranges::sort(minority, std::greater());

    PrecisionRecall curve;
    std::vector<double> precisions;
    for (const double score : minority) {
        // Points with just this score count as minority too.
        const double cut = std::nextafter(score, -largestNumber);
        Confusion pooled;
        for (const Trial& trial : repeat) {
            pooled += trial.predictions->confusionAbove(cut);
        }
        curve.averagePrecision +=
            precisions.emplace_back(pooled.precision()) / static_cast<double>(minority.size());
    }
    for (std::size_t percent = 0; percent < curve.precision.size(); ++percent) {
        const std::size_t needed = std::max<std::size_t>((percent * minority.size() + 99) / 100, 1);
        curve.precision.at(percent) = precisions[needed - 1];
    }
    return curve;
}

void addShare(Curve& sum, const Curve& curve, double count) {
    std::ranges::transform(sum, curve, sum.begin(),
                           [count](double total, double height) { return total + height / count; });
}

PrecisionRecall meanOf(const std::vector<PrecisionRecall>& curves) {
    const auto count = static_cast<double>(curves.size());
    PrecisionRecall mean;
    for (const PrecisionRecall& curve : curves) {
        addShare(mean.precision, curve.precision, count);
        mean.averagePrecision += curve.averagePrecision / count;
    }
    return mean;
}

PrecisionRecall overRepeats(const std::vector<Trial>& trials) {
    std::vector<PrecisionRecall> curves;
    for (auto first = trials.begin(); first != trials.end();) {
        const auto end = std::ranges::upper_bound(trials, first->repeat, {}, &Trial::repeat);
        curves.push_back(precisionRecallOf({first, end}));
        first = end;
    }
    return meanOf(curves);
}

} // namespace

Curve meanRoc(const Outcome& outcome) {
    Curve mean{};
    for (const Trial& trial : outcome.trials) {
        addShare(mean, trial.predictions->roc(), static_cast<double>(outcome.trials.size()));
    }
    return mean;
}

PrecisionRecall pooledPrecisionRecall(const Outcome& outcome) {
    const std::vector<PrecisionRecall> curves = transformed(
        outcome.byClass(), [](const Outcome& ofClass) { return overRepeats(ofClass.trials); });
    return curves.empty() ? overRepeats(outcome.trials) : meanOf(curves);
}

std::vector<OperatingPoint> operatingPoints(const Outcome& outcome) {
    std::set<double> thresholds;
    for (int percent = 0; percent <= 100; ++percent) {
        thresholds.insert(percent / 100.0);
    }
    const Predictions& first = *outcome.trials.front().predictions;
    for (const bool minority : {true, false}) {
        const std::vector<double>& scores = first.sorted(minority);
        for (std::size_t i = 0; i < scores.size(); i += scores.size() / 80 + 1) {
            thresholds.insert(roundedThreshold(first.decision.thresholdAt(scores[i])));
        }
    }
    std::vector<OperatingPoint> points;
    for (const double threshold : thresholds) {
        OperatingPoint point{threshold};
        for (const Trial& trial : outcome.trials) {
            point.confusion +=
                trial.predictions->confusionAbove(trial.predictions->decision.cutAt(threshold));
        }
        points.push_back(point);
    }
    return points;
}

std::vector<RiskGroup> reliability(const Outcome& outcome) {
    if (!outcome.has(Score::Brier)) {
        return {};
    }
    std::vector<RiskGroup> narrow(outcome.trials.front().predictions->riskGroups().size());
    RiskGroup all;
    for (const Trial& trial : outcome.trials) {
        for (std::size_t i = 0; i < narrow.size(); ++i) {
            narrow[i] += trial.predictions->riskGroups()[i];
            all += trial.predictions->riskGroups()[i];
        }
    }
    // Groups of equal size would all lie near 0, so they share the predicted risk as well.
    const auto sizeOf = [&](const RiskGroup& group) {
        return (group.count / all.count + group.expected / std::max(all.expected, 1e-300)) / 2;
    };
    std::vector<RiskGroup> groups(1);
    for (const RiskGroup& group : narrow) {
        if (sizeOf(groups.back()) >= 0.09) {
            groups.emplace_back();
        }
        groups.back() += group;
    }
    if (groups.size() > 1 && sizeOf(groups.back()) < 0.03) {
        groups.end()[-2] += groups.back();
        groups.pop_back();
    }
    return groups;
}

} // namespace ballast
