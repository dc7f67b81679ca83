#include "core/samplers/otos/diagnosis.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/numeric/energy_distance.h"
#include "core/samplers/guide.h"
#include "core/samplers/otos/among_majority.h"
#include "core/transport/prior.h"

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

constexpr double heapedShare = 0.5;
constexpr double collapsedSpread = 0.25;
/// SMOTE's points are at about 0.01, and OTOS's on the paper's toy at 0.2.
constexpr double strayedDistance = 0.3;
/// By how much the share of points among the majority may exceed the minority's
/// own.
constexpr double strayedShare = 0.3;
constexpr Index sampledPoints = 100;
/// Fewer points tell too little of how they are distributed.
constexpr Index fewestToJudge = 20;

class Diagnosis {
public:
    Diagnosis(Form form, const SamplerInput& input, const Matrix& minority, SamplerOutput& result)
        : form_(form), data_(input.data), arguments_(input.arguments), minority_(minority),
          mass_(result.transport->mass), result_(result) {}

    void make() {
        const double share = 1 / (static_cast<double>(mass_.size()) * mass_.squaredNorm());
        result_.figures[effectiveShareFigure] = share;
        const bool heaped = share < heapedShare && mass_.size() >= fewestToJudge;
        if (result_.guideWasFlat) {
            tell(
                Note::warning(
                    "the guiding SVM scores all points alike, so this is no different from OTOS-α"),
                otherGuides());
        } else if (heaped) {
            tell(describeHeap(share), lighterMasses());
        }
        const double real = spread(minority_);
        if (real == 0 || result_.points.rows() < 2) {
            return;
        }
        const double ratio = result_.figures["spread"] = spread(result_.points) / real;
        if (ratio < collapsedSpread) {
            // No plan spreads the points wider than μ⁺ itself is spread.
            tell(Note::warning("synthetic points collapsed to {:.0f}% of the minority's spread",
                               100 * ratio),
                 spreadOfMass() < real / 2 ? std::vector{halfShift()} : sharperPlans());
        } else if (std::min(result_.points.rows(), minority_.rows()) >= fewestToJudge &&
                   (energyDistance(minority_, result_.points, sampledPoints) > strayedDistance ||
                    excessAmongMajority(data_, minority_, result_.points) > strayedShare)) {
            const bool byMass = heaped || (centreOfMass() - meanRow(minority_)).norm() > real / 2;
            tell(Note::warning("the synthetic points have left much of the minority"),
                 byMass ? lighterMasses() : sharperPlans());
        }
    }

private:
    /// A remedy, and the words for it in a note.
    using Advice = std::pair<std::string, Remedy>;

    RowVector centreOfMass() const { return mass_.transpose() * minority_; }

    double spreadOfMass() const {
        return std::sqrt((minority_.rowwise() - centreOfMass()).rowwise().squaredNorm().dot(mass_));
    }

    Note describeHeap(double share) const {
        std::vector<double> masses(mass_.begin(), mass_.end());
        std::ranges::sort(masses, std::greater());
        const Index tenth = mass_.size() / 10;
        return Note::warning(
            "{} of the mass is concentrated on {} of {} minority points (effective share {})",
            formatPercent(std::accumulate(masses.begin(), masses.begin() + tenth, 0.0)), tenth,
            mass_.size(), formatPercent(share));
    }

    static Advice guidedBy(Guide guide, const std::string& name) {
        const std::string id = idOf(guideChoices, guide);
        return {fmt::format("use {} (guide={})", name, id), {"Use " + name, {{guideKey, id}}}};
    }

    Advice halfShift() const {
        return {"lower the shift",
                {"Halve γ", {{shiftKey, roundedBriefly(arguments_[shiftKey] / 2)}}}};
    }

    std::vector<Advice> squaredHinge() const {
        return arguments_[guideKey] == Guide::Hinge
                   ? std::vector{guidedBy(Guide::SquaredHinge, "the squared hinge")}
                   : std::vector<Advice>();
    }

    std::vector<Advice> otherGuides() const {
        std::vector<Advice> advice = squaredHinge();
        if (arguments_[guideKey] != Guide::Rbf) {
            advice.push_back(guidedBy(Guide::Rbf, "a kernel"));
        }
        return advice;
    }

    std::vector<Advice> lighterMasses() const {
        std::vector<Advice> advice = squaredHinge();
        advice.push_back(halfShift());
        return advice;
    }

    double multipleInUse(Key<double> key) const {
        const double scale = std::get<double>(result_.automatic.at(key));
        const auto chosen = result_.adjusted.find(key);
        return chosen == result_.adjusted.end() ? arguments_.atScale(key, scale) / scale
                                                : factorOf(chosen->second).value_or(1);
    }

    Advice scaled(Key<double> key, double factor, const std::string& words) const {
        const double multiple =
            std::clamp(roundedBriefly(factor * multipleInUse(key)), 1e-100, 1e100);
        return {words, {capitalised(words), {{key, asMultiple(multiple)}}}};
    }

    std::vector<Advice> sharperPlans() const {
        if (arguments_[priorFlattenKey] > 2) {
            return {{"flatten the prior less",
                     {"Undo the flattening", {{priorFlattenKey, std::nullopt}}}}};
        }
        std::vector<Advice> advice{
            multipleInUse(epsilonKey) > 1
                ? Advice{"lower ε", {"Make ε automatic", {{epsilonKey, std::nullopt}}}}
                : scaled(epsilonKey, 1.0 / 3, "lower ε")};
        if (form_ == Form::Full) {
            advice.push_back(scaled(lambdaKey, 10, "raise λ"));
        }
        return advice;
    }

    /// Advice that an earlier note gave is not repeated.
    void tell(Note note, const std::vector<Advice>& advice) {
        std::vector<std::string> words;
        for (const Advice& one : advice) {
            if (!contains(offered_, one.second)) {
                words.push_back(one.first);
                offered_.push_back(note.remedies.emplace_back(one.second));
            }
        }
        note.text += words.empty() ? "" : ": " + joined(words, " or ");
        result_.notes.push_back(std::move(note));
    }

    Form form_;
    const Dataset& data_;
    const Arguments& arguments_;
    const Matrix& minority_;
    const Vector& mass_;
    SamplerOutput& result_;
    std::vector<Remedy> offered_;
};

} // namespace

void diagnoseTransport(Form form, const SamplerInput& input, const Matrix& minority,
                       SamplerOutput& result) {
    Diagnosis(form, input, minority, result).make();
}

} // namespace ballast
