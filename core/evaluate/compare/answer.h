#pragma once

#include "core/evaluate/compare/rivals.h"
#include "core/evaluate/compare/significance.h"

namespace ballast {

/// One score of a recipe against the baseline that is hardest to beat in it.
struct Contest {
    Score score = Score::GMean;
    Rival baseline = Rival::Nothing;
    /// The two means.
    double own = 0;
    double rival = 0;
    /// It has a margin.
    TTest test{};
    /// A smaller difference is of no use, however sure it is.
    double leastOfUse = 0;
    bool beatsNoResampling = false;
    /// The rival scored all points alike.
    bool rivalWasFlat = false;

    /// 1 for better, −1 for worse, and else 0.
    int finding() const { return std::abs(test.lead) < leastOfUse ? 0 : test.verdict(); }
    /// The 95% interval of own − rival.
    Range interval() const {
        return {std::max(own - rival - *test.margin, -1.0),
                std::min(own - rival + *test.margin, 1.0)};
    }
};

/// A recipe against its baselines, under one classifier.
struct Standing {
    Component classifier{};
    Contest decisions{};
    Contest ranking{};
    /// None if the classifier gives none.
    std::optional<Contest> probabilities{};

    /// It beats every baseline in something.
    bool gains() const;
    /// It does so at no cost to its decisions or its ranking.
    bool helps() const;
};

enum class Help { No, Partly, Yes };
inline constexpr std::array helpChoices{Named<Help>{Help::No, "no", ""},
                                        Named<Help>{Help::Partly, "partly", ""},
                                        Named<Help>{Help::Yes, "yes", ""}};

/// The answer to "Does it help?" on one data set.
struct Answer {
    std::string data{};
    /// What to call the recipe.
    std::string subject{};
    /// Under its own classifier, and under the strong one.
    std::array<Standing, 2> standings{};
    /// Why it must be taken with care, such as "the data may leak".
    std::vector<std::string> doubts{};

    /// Yes if it helps under both classifiers, and no if it gains under neither.
    Help help() const;
};

/// None unless that data set has a recipe to judge, and enough test parts or rows for intervals.
std::optional<Answer> answerFor(const EvaluationResults& results, const std::string& data);

struct AnswerWords {
    /// A sentence on the doubts. Empty if there are none.
    std::string caution;
    /// "Yes", "No", "Only with the SVM".
    std::string headline;
    /// On the two classifiers, and on probabilities.
    std::array<std::string, 3> sentences;
};

AnswerWords wordsOf(const Answer& answer);

/// The same as one paragraph.
std::string describeAnswer(const Answer& answer);

} // namespace ballast
