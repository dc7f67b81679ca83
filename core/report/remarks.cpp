#include "core/report/remarks.h"

#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/verdict.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/catalogue.h"

#include <algorithm>

namespace ballast {
namespace {

using Sentences = std::vector<std::string>;

void addOnce(const std::string& text, Sentences& all) {
    if (std::ranges::count(all, text) == 0) {
        all.push_back(text);
    }
}

std::string quotedLabel(const Outcome& outcome) {
    return "“" + outcome.label + "”";
}

bool hasPublished(const EvaluationResults& results) {
    return std::ranges::any_of(results.outcomes,
                               [](const Outcome& outcome) { return !outcome.published.empty(); });
}

bool showsFolds(const EvaluationResults& results, const Outcome& outcome) {
    return !outcome.hasRepeats() ||
           Arguments(protocolParameters(), results.protocol)[spreadKey] == SpreadOver::Folds;
}

/// "wine.csv: " if there are several.
std::string whose(const EvaluationResults& results, const std::string& data, const char* after) {
    return results.dataNames().size() > 1 ? results.about(data).title + after : "";
}

std::string describeClassifiers(const EvaluationResults& results) {
    Sentences labels;
    for (const Outcome& outcome : results.outcomes) {
        // Where they differ on one data set, the methods' labels have their settings.
        const bool shared = std::ranges::all_of(results.outcomes, [&](const Outcome& other) {
            return other.data != outcome.data ||
                   other.recipe.classifier == outcome.recipe.classifier;
        });
        addOnce(shared ? describeClassifier(outcome.recipe)
                       : wordsFor(outcome.recipe.classifier).label,
                labels);
    }
    return joined(labels, " or ");
}

/// What all the data sets share is said once.
std::string describeDataSets(const EvaluationResults& results) {
    const std::vector<std::string> names = results.dataNames();
    const DataSummary& first = results.about(names.front());
    const auto holdsForAll = [&](const std::string& phrase) {
        return std::ranges::all_of(names, [&](const std::string& data) {
            const DataSummary& other = results.about(data);
            return other.holdOut == phrase || std::ranges::count(other.choices, phrase) > 0;
        });
    };
    Sentences shared = first.choices;
    std::erase_if(shared, std::not_fn(holdsForAll));
    const bool full = Arguments(protocolParameters(), results.protocol)[spaceKey] == Space::Full;
    std::string text =
        fmt::format("{}, {}in the {}{}{}.", describeClassifiers(results),
                    holdsForAll(first.holdOut) ? first.holdOut + ", " : "",
                    full ? "full space" : "plane", shared.empty() ? "" : "; ", joined(shared));
    for (const std::string& data : names) {
        Sentences own = results.about(data).choices;
        own.push_back(results.about(data).holdOut);
        std::erase_if(own, holdsForAll);
        text +=
            own.empty() ? "" : fmt::format(" For {}: {}.", results.about(data).title, joined(own));
    }
    return text;
}

Sentences untunedAmong(const EvaluationResults& results) {
    Sentences untuned;
    for (const Outcome& outcome : results.outcomes) {
        if (outcome.tried == 1 &&
            thresholdRuleOf(outcome.recipe.classifier) != ThresholdRule::Tuned) {
            addOnce(quotedLabel(outcome), untuned);
        }
    }
    return untuned;
}

std::string describeTuning(const EvaluationResults& results) {
    const Arguments protocol(protocolParameters(), results.protocol);
    const Score score = results.leadingScore();
    if (!isTuned(results)) {
        const bool threshold = std::ranges::any_of(results.outcomes, [](const Outcome& outcome) {
            return thresholdRuleOf(outcome.recipe.classifier) == ThresholdRule::Tuned;
        });
        return threshold
                   ? fmt::format(
                         "Only the threshold is tuned, for {} inside each training part.",
                         labelOf(basisOf(score) == ScoreBasis::Decisions ? score : Score::GMean))
                   : "Nothing is tuned.";
    }
    const Index most = std::ranges::max(results.outcomes, {}, &Outcome::tried).tried;
    std::string text =
        protocol[tuneKey] == Tuning::Best
            ? fmt::format(
                  "A tuned method shows the best of up to {} settings by {} on the test rows, "
                  "which is optimistic.",
                  most, labelOf(score))
            : fmt::format(
                  "Settings are chosen for {} by {} folds inside each training part, from up "
                  "to {}.",
                  labelOf(score), protocol[innerFoldsKey], most);
    const Sentences untuned = untunedAmong(results);
    return text + (untuned.empty() ? ""
                                   : fmt::format(" NOT TUNED, for want of a grid, and so at a "
                                                 "disadvantage: {}.",
                                                 joined(untuned)));
}

/// Where a label does not say what was run.
void explainLabels(const EvaluationResults& results, Sentences& sentences) {
    for (const Outcome& outcome : results.outcomes) {
        if (const std::string recipe = describeRecipe(outcome.recipe);
            !outcome.label.starts_with(recipe) && !hasPublished(results)) {
            addOnce(fmt::format("{} is {}, {}.", quotedLabel(outcome), recipe,
                                describeClassifier(outcome.recipe)),
                    sentences);
        }
        if (2 * outcome.flatModels() > std::ssize(outcome.trials)) {
            sentences.push_back(fmt::format("{}{} scored all points alike.",
                                            whose(results, outcome.data, ": "),
                                            quotedLabel(outcome)));
        }
        if (const Index flat = outcome.flatGuides(); flat > 0) {
            sentences.push_back(
                fmt::format("{}{} was in fact OTOS-α in {} of {}, where its guide was flat.",
                            whose(results, outcome.data, ": "), quotedLabel(outcome), flat,
                            counted(std::ssize(outcome.trials), "training part")));
        }
    }
}

std::string describeSpread(const EvaluationResults& results) {
    const Outcome& first = results.outcomes.front();
    const bool split =
        Arguments(protocolParameters(), results.protocol)[schemeKey] == HoldOut::Splits;
    if (split || showsFolds(results, first)) {
        return fmt::format("Scores are means over the test parts, ± the sd over {}.",
                           split ? "splits" : "folds");
    }
    double widest = 0;
    for (const Outcome& outcome : results.outcomes) {
        widest = std::max(widest, estimate(outcome.byTrial(results.leadingScore())).sd);
    }
    return fmt::format(
        "Scores are means over the test parts, ± the sd over repeats; over folds the "
        "sd of {} is up to {:.3f}.",
        labelOf(results.leadingScore()), widest);
}

std::string describeReference(const EvaluationResults& results) {
    const std::string& data = results.outcomes.front().data;
    const Outcome* const reference = results.find(data, results.referenceLabel());
    return reference && results.about(data).judged == reference->recipe
               ? nameOf(reference->recipe) + " under the same classifier"
               : "“" + results.referenceLabel() + "”";
}

Sentences doubtsOn(const EvaluationResults& results) {
    Sentences sentences;
    if (results.splitsDone < results.splitsInAll) {
        sentences.push_back(fmt::format("Unfinished: {} of {} test parts.", results.splitsDone,
                                        results.splitsInAll));
    }
    for (const std::string& data : results.dataNames()) {
        for (const Leak& leak : results.about(data).leaks) {
            sentences.push_back(fmt::format("SCORES MAY BE INFLATED: {}{}.",
                                            whose(results, data, ", "), leak.finding));
        }
    }
    return sentences;
}

Sentences protocolOf(const EvaluationResults& results) {
    Sentences sentences = doubtsOn(results);
    sentences.insert(sentences.end(), {describeDataSets(results), describeTuning(results)});
    explainLabels(results, sentences);
    return sentences;
}

} // namespace

bool isTuned(const EvaluationResults& results) {
    return std::ranges::any_of(results.outcomes,
                               [](const Outcome& outcome) { return outcome.tried > 1; });
}

double shownSd(const EvaluationResults& results, const Outcome& outcome, Score score) {
    return showsFolds(results, outcome) ? estimate(outcome.byTrial(score)).sd : outcome[score].sd;
}

std::string basisOf(const EvaluationResults& results) {
    return joined(protocolOf(results), " ");
}

std::string caveatsOn(const EvaluationResults& results) {
    Sentences sentences = doubtsOn(results);
    const bool onTestRows =
        Arguments(protocolParameters(), results.protocol)[tuneKey] == Tuning::Best;
    if (isTuned(results) && (onTestRows || !untunedAmong(results).empty())) {
        sentences.push_back(describeTuning(results));
    }
    return joined(sentences, " ");
}

std::string remarksOn(const EvaluationResults& results) {
    const Outcome& first = results.outcomes.front();
    Sentences sentences = protocolOf(results);
    if (first.trials.size() > 1) {
        sentences.push_back(describeSpread(results));
    }
    if (std::ranges::any_of(results.outcomes,
                            [](const Outcome& outcome) { return !outcome.classNames().empty(); })) {
        sentences.emplace_back("With more than two classes, scores are macro averages, and the "
                               "G-mean is the geometric mean of all their sensitivities.");
    }
    if (hasPublished(results)) {
        sentences.emplace_back("The paper's are in brackets.");
    }
    if (results.labels().size() > 1 && first.trials.size() > 1) {
        const TestKind test = Arguments(protocolParameters(), results.protocol)[testKey];
        sentences.push_back(fmt::format(
            "Against {}, • is worse and ◦ is better, by the {} t-test at {}.",
            describeReference(results), test == TestKind::Paired ? "paired" : "corrected resampled",
            significanceLevel));
    }
    if (const std::optional<RankTest> test = friedmanTest(results, results.leadingScore())) {
        sentences.push_back(describeRankTest(*test, results.leadingScore()));
    }
    return joined(sentences, " ");
}

Notes notesOnMethods(const EvaluationResults& results) {
    Notes notes = results.notes;
    for (const Outcome& outcome : results.outcomes) {
        append(notes, outcome.notes(), whose(results, outcome.data, ", ") + outcome.label + ": ");
    }
    return notes;
}

Notes notesOn(const EvaluationResults& results) {
    Notes notes;
    for (const std::string& data : results.dataNames()) {
        for (const Leak& leak : results.about(data).leaks) {
            append(notes, {leak.note()}, whose(results, data, ": "));
        }
    }
    append(notes, notesOnMethods(results));
    return notes;
}

std::vector<std::string> verdictsOn(const EvaluationResults& results) {
    std::vector<std::string> paragraphs;
    for (const std::string& data : results.dataNames()) {
        if (const DataSummary& about = results.about(data); about.judged) {
            const std::optional<Verdict> verdict = verdictFor(results, data);
            paragraphs.push_back(fmt::format("Does it help on {}? {}", about.title,
                                             verdict ? describeVerdict(*verdict)
                                                     : "Too few rows have been tested to tell."));
            if (verdict) {
                paragraphs.push_back("In full: " + wordsOf(*verdict).details);
            }
        }
    }
    return paragraphs;
}

} // namespace ballast
