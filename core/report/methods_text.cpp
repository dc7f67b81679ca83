#include "core/report/methods_text.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/evaluate/grid.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/catalogue.h"
#include "core/report/remarks.h"
#include "core/samplers/otos/diagnosis.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

class Paragraph {
public:
    /// Unless it is empty, or has been said.
    void add(const std::string& sentence) {
        if (!sentence.empty() && !contains(sentences_, sentence)) {
            sentences_.push_back(sentence);
        }
    }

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

constexpr std::string_view heldOutScoring =
    "Methods were scored on held-out rows with Ballast " BALLAST_VERSION
    ". Scaling, resampling and every automatic value were fitted on each training part alone, and "
    "no synthetic row was scored.";

/// With every setting in effect but the swept ones. Defaults are named too, since they may change.
std::string describePart(const Recipe& recipe, Slot slot, Paragraph& paragraph,
                         const Settings& swept = {}) {
    std::vector<std::string> settings;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (entry.slot == slot && entry.parameter != &classifierChoice() &&
            !swept.contains(entry.key)) {
            settings.push_back(
                describeValue(*entry.parameter, entry.valueIn(recipe).value_or("auto")));
        }
    }
    return withChanges(paragraph.cite(recipe.typeAt(slot)), settings);
}

std::string describeSteps(const Recipe& recipe, Paragraph& paragraph, const Settings& swept = {}) {
    const std::vector<std::string> steps = transformed(recipe.activePlaces(), [&](Slot slot) {
        return describePart(recipe, slot, paragraph, swept);
    });
    return steps.empty() ? "no resampling" : joined(steps, " followed by ");
}

/// "k = 1, 3, 5"
std::string describeAxis(const Recipe& recipe, const GridAxis& axis) {
    return findRecipeParameter(recipe, axis.key)
        .describe(joined(transformed(axis.values, formatValue)));
}

/// What a reader of the OTOS paper would not know.
std::string explainMultiples(const Recipe& recipe) {
    std::string text;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (entry.parameter->multiples && text.empty()) {
            text = "Ballast gives λ and ε as multiples, such as 4x, of scales that it derives from "
                   "the data, and the automatic ε is 1x.";
        }
        if (entry.parameter->multiples && entry.parameter->key == lambdaKey.name &&
            !entry.valueIn(recipe)) {
            text += " It chose λ by a rule of its own, which is not in the OTOS paper: the lowest "
                    "of 1x, 4x, … 256x that keeps the synthetic rows on the minority.";
        }
    }
    return text;
}

} // namespace

std::string methodsText(const Workspace& workspace, const Recipe& recipe,
                        const Resampling& resampling, const std::optional<std::string>& command) {
    Paragraph paragraph;
    paragraph.add(describeForPaper(workspace));
    paragraph.add("It was resampled with Ballast " BALLAST_VERSION ".");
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
    paragraph.add(explainMultiples(recipe));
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
    paragraph.add(std::string(heldOutScoring));
    std::map<std::string, std::vector<std::string>> byClassifier;
    for (const Outcome& outcome : results.outcomes) {
        const Recipe recipe = withCell(outcome.recipe, outcome.usualCell());
        std::string steps = describeSteps(recipe, paragraph);
        if (outcome.tried > 1) {
            steps +=
                fmt::format(", the commonest choice from tuning over {} settings", outcome.tried);
            // Tuning may choose otherwise on each data set.
            steps += results.dataSets.size() > 1 ? " on " + results.about(outcome.data).title : "";
        }
        std::vector<std::string>& methods =
            byClassifier[describePart(recipe, {Part::Classifier}, paragraph)];
        if (!contains(methods, steps)) {
            methods.push_back(steps);
        }
    }
    for (const auto& [classifier, methods] : byClassifier) {
        paragraph.add(fmt::format("The classifier {} was trained after {}.", classifier,
                                  joined(methods, "; ")));
    }
    for (const Outcome& outcome : results.outcomes) {
        paragraph.add(explainMultiples(withCell(outcome.recipe, outcome.usualCell())));
    }
    paragraph.add("The protocol was: " + basisOf(results));
    if (results.labels().size() > 1 && results.outcomes[0].trials.size() > 1) {
        const bool paired =
            Arguments(protocolParameters(), results.protocol)[testKey] == TestKind::Paired;
        paragraph.add(
            fmt::format("Differences were tested by {} t-test.",
                        paired ? "the paired" : "Nadeau and Bengio's corrected resampled"));
    }
    return paragraph.with(command);
}

std::string methodsText(const SweepMap& map, Seed seed, const std::optional<std::string>& command) {
    const Settings swept = map.settingsAt(0, 0);
    const Recipe recipe = withCell(map.recipe, swept);
    Paragraph paragraph;
    paragraph.add(describeForPaper(*map.workspace));
    paragraph.add(std::string(heldOutScoring));
    const std::string steps = describeSteps(recipe, paragraph, swept);
    paragraph.add(fmt::format("The classifier {} was trained after {}.",
                              describePart(recipe, {Part::Classifier}, paragraph, swept), steps));
    paragraph.add(
        "The sweep tried " + describeAxis(recipe, map.axes[0]) +
        (map.axes[1].key.empty() ? "" : ", each with " + describeAxis(recipe, map.axes[1])) + '.');
    paragraph.add(explainMultiples(recipe));
    paragraph.add(
        fmt::format("Each setting was scored on {}, with seed {}. The best one's score is "
                    "optimistic, since it is chosen on the rows that score it.",
                    map.basis, seed));
    return paragraph.with(command);
}

} // namespace ballast
