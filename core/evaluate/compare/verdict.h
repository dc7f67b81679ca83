#pragma once

#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/compare/significance.h"

namespace ballast {

/// One score of a recipe against the baseline that is hardest to beat in it.
struct ScoreComparison {
    Score score = Score::GMean;
    Baseline baseline = Baseline::Nothing;
    double mean = 0;
    double baselineMean = 0;
    /// Within a `Verdict` its margin is always set.
    TTest test{};
    /// A smaller difference is of no use, however sure it is.
    double leastUseful = 0;
    bool beatsNoResampling = false;
    /// The baseline scored all points alike.
    bool baselineWasFlat = false;

    /// 1 for better, −1 for worse, and else 0.
    int finding() const { return std::abs(test.lead) < leastUseful ? 0 : test.sign(); }
    /// The 95% interval of mean − baselineMean.
    Range interval() const {
        return {std::max(mean - baselineMean - *test.margin, -1.0),
                std::min(mean - baselineMean + *test.margin, 1.0)};
    }
};

/// A recipe against its baselines, under one classifier.
struct ClassifierComparison {
    Component classifier{};
    ScoreComparison decisions{};
    ScoreComparison ranking{};
    /// Unset if the classifier gives no probabilities.
    std::optional<ScoreComparison> probabilities{};

    /// The share of the minority that the recipe finds, and that each baseline does.
    double found = 0;
    std::map<Baseline, double> foundBy{};

    /// The recipe beats every baseline in at least one score.
    bool gains() const;
    /// The recipe gains, and neither decides nor ranks worse.
    bool helps() const;
};

enum class Conclusion { No, Partly, Yes };
inline constexpr std::array conclusionChoices{Named<Conclusion>{Conclusion::No, "no", ""},
                                              Named<Conclusion>{Conclusion::Partly, "partly", ""},
                                              Named<Conclusion>{Conclusion::Yes, "yes", ""}};

/// The answer to "Does it help?" on one data set.
struct Verdict {
    /// What to call the recipe.
    std::string subject{};
    /// Under its own classifier, and under the strong one.
    std::array<ClassifierComparison, 2> byClassifier{};
    /// Why it must be taken with care, such as "the data may leak".
    std::vector<std::string> doubts{};

    bool classesApart = false;

    /// Yes if it helps under both classifiers, and no if it gains under neither.
    Conclusion conclusion() const;
};

/// What decisions or ranking are judged by: the leading score if it is of that kind, or else G-mean
/// or AUC.
Score scoreOfVerdict(ScoreBasis basis, const EvaluationResults& results);

/// None unless that data set has a recipe to judge, and enough test parts or rows for intervals.
std::optional<Verdict> verdictFor(const EvaluationResults& results, const std::string& data);

struct VerdictWords {
    /// A sentence on the doubts. Empty if there are none.
    std::string caution;
    /// "No. Class weights do as well as OTOS here."
    std::string answer;
    /// What each finds of the minority.
    std::string evidence;
    /// With differences and intervals: on the two classifiers, and on probabilities.
    std::string details;
};

VerdictWords wordsOf(const Verdict& verdict);
/// All but the details, as one paragraph.
std::string describeVerdict(const Verdict& verdict);

} // namespace ballast
