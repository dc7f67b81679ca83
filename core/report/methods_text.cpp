#include "core/report/methods_text.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/evaluate/grid.h"
#include "core/pipeline/catalogue.h"
#include "core/report/remarks.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

class Paragraph {
public:
    void add(const std::string& sentence) { sentences_.push_back(sentence); }

    /// The type's name, with the number of its reference if it has one: "SMOTE [1]".
    std::string cite(const ComponentType& type) {
        const std::string& citation = type.card.citation;
        if (citation.empty()) {
            return type.name;
        }
        if (!contains(references_, citation)) {
            references_.push_back(citation);
        }
        return fmt::format("{} [{}]", type.name,
                           std::ranges::find(references_, citation) - references_.begin() + 1);
    }

    std::string with(const std::optional<std::string>& command) const {
        std::string text = joined(sentences_, " ") + '\n';
        for (std::size_t i = 0; i < references_.size(); ++i) {
            text += fmt::format("{}[{}] {}\n", i == 0 ? "\n" : "", i + 1, references_[i]);
        }
        return text + '\n' +
               command.value_or("Options alone cannot give this data. Save the scene, and the "
                                "command will name that file.") +
               '\n';
    }

private:
    std::vector<std::string> sentences_;
    std::vector<std::string> references_;
};

/// With every setting in effect, the defaults too, since those may change.
std::string describePart(const Recipe& recipe, Slot slot, Paragraph& paragraph) {
    std::vector<std::string> settings;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (entry.slot == slot && entry.parameter != &classifierChoice()) {
            settings.push_back(
                describeValue(*entry.parameter, entry.valueIn(recipe).value_or("auto")));
        }
    }
    return withChanges(paragraph.cite(recipe.typeAt(slot)), settings);
}

std::string describeOutcome(const Outcome& outcome, Paragraph& paragraph) {
    const Recipe recipe = withCell(outcome.recipe, outcome.usualCell());
    std::vector<std::string> steps;
    for (const Slot slot : recipe.activePlaces()) {
        steps.push_back(describePart(recipe, slot, paragraph));
    }
    const std::string classifier = describePart(recipe, {Part::Classifier}, paragraph);
    return fmt::format(
        "{} was scored with the classifier {}{}.",
        steps.empty() ? "The data as it is" : joined(steps, " followed by "), classifier,
        outcome.tried > 1
            ? fmt::format("; this is the commonest choice from tuning over {} settings",
                          outcome.tried)
            : "");
}

constexpr const char* onMultiples =
    "A value such as 4x is a multiple of a scale that is derived from the data.";

bool hasMultiples(const Recipe& recipe) {
    return std::ranges::any_of(parametersOf(recipe), [](const RecipeParameter& entry) {
        return entry.parameter->multiples.has_value();
    });
}

} // namespace

std::string methodsText(const Workspace& workspace, const Recipe& recipe,
                        const Resampling& resampling, const std::optional<std::string>& command) {
    Paragraph paragraph;
    paragraph.add(describeForPaper(workspace));
    paragraph.add(fmt::format("It was resampled with Ballast {}, at seed {}.", BALLAST_VERSION,
                              workspace.seed));
    for (std::size_t i = 0; i < recipe.steps.size(); ++i) {
        const Sampler& sampler = findSampler(recipe.steps[i].id);
        const StepResult& step = resampling.steps[i];
        std::vector<std::string> deeds;
        if (step.made > 0) {
            deeds.push_back("added " + counted(step.made, "synthetic row"));
        }
        if (!step.removed.empty()) {
            deeds.push_back("removed " + counted(std::ssize(step.removed), "row"));
        }
        paragraph.add(
            fmt::format("{}{} {}{}.", i == 0 ? "" : "Then ",
                        withChanges(paragraph.cite(sampler), step.settingsInWords(sampler)),
                        deeds.empty() ? "changed no row" : joined(deeds, " and "),
                        step.isComplete() ? "" : ", but fell short or did not converge"));
        if (step.guideWasFlat) {
            paragraph.add("Its guiding SVM was flat, so it was in effect OTOS-α.");
        }
    }
    if (recipe.learnsMetric()) {
        paragraph.add("The distance was learned by " +
                      describePart(recipe, {Part::Metric}, paragraph) + '.');
    }
    if (hasMultiples(recipe)) {
        paragraph.add(onMultiples);
    }
    if (resampling.made() > 0 && workspace.working.schema &&
        workspace.working.schema->enforcesAny()) {
        paragraph.add(
            "Synthetic rows were held to their columns' categories, ranges and precision.");
    }
    paragraph.add("The result has " + counted(std::ssize(resampling.keptRows()), "row") + '.');
    return paragraph.with(command);
}

std::string methodsText(const EvaluationResults& results,
                        const std::optional<std::string>& command) {
    Paragraph paragraph;
    for (const DataSummary& data : results.dataSets) {
        paragraph.add(data.inWords);
    }
    paragraph.add(fmt::format(
        "Methods were compared with Ballast {}. Scaling, resampling and every automatic value were "
        "fitted on each training part alone, and no synthetic row was scored.",
        BALLAST_VERSION));
    std::vector<std::string> sentences;
    for (const Outcome& outcome : results.outcomes) {
        // Tuning may choose otherwise on each data set.
        const std::string where = outcome.tried > 1 && results.dataSets.size() > 1
                                      ? "On " + results.about(outcome.data).title + ": "
                                      : "";
        if (const std::string sentence = where + describeOutcome(outcome, paragraph);
            !contains(sentences, sentence)) {
            sentences.push_back(sentence);
        }
    }
    paragraph.add(joined(sentences, " "));
    if (std::ranges::any_of(results.outcomes, hasMultiples, &Outcome::recipe)) {
        paragraph.add(onMultiples);
    }
    paragraph.add(remarksOn(results));
    return paragraph.with(command);
}

} // namespace ballast
