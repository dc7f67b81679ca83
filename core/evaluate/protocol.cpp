#include "core/evaluate/protocol.h"

#include "core/base/parameter_makers.h"

namespace ballast {
namespace {

Parameter inEffectWhen(Settings condition, Parameter parameter) {
    parameter.onlyWhen = std::move(condition);
    return parameter;
}

std::vector<Choice> allMeasures() {
    std::vector<Choice> choices = choiceParameter(tuneByKey, "", "").choices;
    choices.insert(choices.end(),
                   {{spreadMeasure, "Spread ratio"}, {stepsMeasure, "Solver steps"}});
    return choices;
}

} // namespace

const Parameters& protocolParameters() {
    static const Parameters parameters{
        choiceParameter(schemeKey, "Hold out",
                        "Folds test every row once in each repeat. A split tests one random part."),
        inEffectWhen(chosen(schemeKey, HoldOut::Folds),
                     linearParameter(foldsKey, "Folds", "How many parts the rows are split into.",
                                     10, {2, 20}, {2, 1000})),
        {.key = splitKey,
         .label = "Training share",
         .help = "Use repeated splits, with this share of each class for training.",
         .defaultValue = 0.7,
         .slider = {0.1, 0.9},
         .valid = {0.01, 0.99},
         .onlyWhen = chosen(schemeKey, HoldOut::Splits)},
        linearParameter(repeatsKey, "Repeats", "How many times, each with another shuffle.", 10,
                        {1, 40}, {1, 1000}),
        choiceParameter(
            spaceKey, "Work in",
            "Scores are taken with all the features, unless the plane is asked for. The "
            "plane is then fitted to each training part.",
            Space::Full),
        choiceParameter(tuneKey, "Tuning",
                        "Best takes the setting that scores highest on the test rows, which is "
                        "optimistic. Nested chooses inside each training part, which is fair."),
        choiceParameter(tuneByKey, "Tune and rank by",
                        "The score that parameters and a tuned threshold are chosen for, and that "
                        "methods are ranked by.",
                        Score::GMean),
        choiceParameter(gridsKey, "Grids",
                        "Published grids tune only OTOS and the metrics, over fixed values. Fair "
                        "ones tune every method that has a parameter, around the automatic values, "
                        "and a sweep takes in the present setting.",
                        Grids::Fair),
        inEffectWhen(chosen(tuneKey, Tuning::Nested),
                     linearParameter(innerFoldsKey, "Inner folds",
                                     "How many folds nested tuning uses.", 5, {2, 10}, {2, 1000})),
        linearParameter(triesKey, "Settings tried",
                        "Of a larger grid, tuning tries this many settings, drawn at random.", 50,
                        {2, 100}, {1, 10'000}),
        choiceParameter(
            testKey, "t-test",
            "The paired test takes repeats as independent, which they are not, so it finds "
            "too much. The corrected test of Nadeau and Bengio allows for the shared rows.",
            TestKind::Corrected),
        choiceParameter(spreadKey, "± is the sd over",
                        "Repeats only reshuffle the same rows, so they differ far less than new "
                        "data would. Folds have other test rows.",
                        SpreadOver::Folds)};
    return parameters;
}

const Parameters& sweepParameters() {
    static const Parameters parameters{
        {.key = measureKey,
         .label = "Colour by",
         .help = "A score on held-out rows, the synthetic points' spread over the minority's, or "
                 "the steps that the solver took.",
         .defaultValue = idOf(scoreChoices, Score::GMean),
         .choices = allMeasures(),
         .onlyWhen = chosen(sweepViewKey, SweepView::Map)},
        linearParameter(cellsKey, "Cells a side", "How many values a range is cut into.", 7,
                        {2, 12}, {2, 25}),
        choiceParameter(sweepViewKey, "Show as",
                        "A heat map of the measure, or a small picture of each cell's points.")};
    return parameters;
}

Score leadingScoreOf(const Settings& protocol) {
    return Arguments(protocolParameters(), protocol)[tuneByKey];
}

Grids gridsOf(const Settings& protocol) {
    return Arguments(protocolParameters(), protocol)[gridsKey];
}

Settings oneRoundOfFolds(Index k, Settings protocol) {
    protocol.erase(schemeKey);
    protocol[foldsKey] = static_cast<double>(k);
    protocol[repeatsKey] = 1.0;
    return protocol;
}

} // namespace ballast
