#include "core/evaluate/protocol.h"

#include "core/evaluate/scores.h"

namespace ballast {
namespace {

Parameter count(std::string key, std::string label, std::string help, double fallback, Range slider,
                Range valid, Settings onlyWhen = {}) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .fallback = fallback,
            .whole = true,
            .slider = slider,
            .valid = valid,
            .onlyWhen = std::move(onlyWhen)};
}

std::vector<Choice> scoresAsChoices() {
    std::vector<Choice> choices;
    choices.reserve(scoreChoices.size());
    for (const Named<Score>& score : scoreChoices) {
        choices.push_back({std::string(score.id), std::string(score.label)});
    }
    return choices;
}

std::vector<Choice> allMeasures() {
    std::vector<Choice> choices = scoresAsChoices();
    choices.insert(choices.end(), {{"spread", "Spread ratio"}, {"steps", "Solver steps"}});
    return choices;
}

} // namespace

const Parameters& protocolParameters() {
    static const Parameters parameters{
        {.key = "scheme",
         .label = "Hold out",
         .help = "Folds test every row once in each repeat. A split tests one random part.",
         .fallback = "folds",
         .choices = {{"folds", "Stratified folds"}, {"splits", "Stratified splits"}}},
        count("folds", "Folds", "How many parts the rows are dealt into.", 10, {2, 20}, {2, 1000},
              {{"scheme", "folds"}}),
        {.key = "split",
         .label = "Training share",
         .help = "Use repeated splits, with this share of each class for training.",
         .fallback = 0.7,
         .slider = {0.1, 0.9},
         .valid = {0.01, 0.99},
         .onlyWhen = {{"scheme", "splits"}}},
        count("repeats", "Repeats", "How many times, each with another shuffle.", 10, {1, 40},
              {1, 1000}),
        {.key = "space",
         .label = "Work in",
         .help = "Scores are taken with all the features, unless the plane is asked for. The "
                 "plane is then fitted to each training part.",
         .fallback = "full",
         .choices = {{"full", "The full space"}, {"plane", "The plane"}}},
        {.key = "tune",
         .label = "Tuning",
         .help = "Best takes the setting that scores highest on the test rows, which is "
                 "optimistic. Nested chooses inside each training part, which is fair.",
         .fallback = "none",
         .choices = {{"none", "None"}, {"best", "Best (optimistic)"}, {"nested", "Nested"}}},
        {.key = "tune-by",
         .label = "Tune and rank by",
         .help = "The score that tuning raises, and that methods are ranked by.",
         .fallback = "gmean",
         .choices = scoresAsChoices()},
        count("inner-folds", "Inner folds", "How many folds nested tuning uses.", 5, {2, 10},
              {2, 1000}, {{"tune", "nested"}}),
        count("tries", "Settings tried",
              "Of a larger grid, tuning tries this many settings, drawn at random.", 50, {2, 100},
              {1, 10'000}),
        {.key = "test",
         .label = "t-test",
         .help = "The paired test takes repeats as independent, which they are not, so it finds "
                 "too much. The corrected test of Nadeau and Bengio allows for the shared rows.",
         .fallback = "paired",
         .choices = {{"paired", "Paired"}, {"corrected", "Corrected resampled"}}}};
    return parameters;
}

const Parameters& sweepParameters() {
    static const Parameters parameters{
        {.key = "measure",
         .label = "Colour by",
         .help = "A score on held-out rows, the synthetic points' spread over the minority's, or "
                 "the steps that the solver took.",
         .fallback = "gmean",
         .choices = allMeasures(),
         .onlyWhen = {{"as", "map"}}},
        count("cells", "Cells a side", "How many values a range is cut into.", 7, {2, 12}, {2, 25}),
        {.key = "as",
         .label = "Show as",
         .help = "A heat map of the measure, or a small picture of each cell's points.",
         .fallback = "map",
         .choices = {{"map", "Heat map"}, {"thumbnails", "Thumbnails"}}}};
    return parameters;
}

std::string briefProtocol(const Settings& protocol) {
    const Arguments arguments(protocolParameters(), protocol);
    const Index repeats = arguments.count("repeats");
    if (arguments.choice("scheme") == "splits") {
        return fmt::format("{} at {:.3g}%", counted(repeats, "split"),
                           100 * arguments.number("split"));
    }
    return fmt::format("{} × {}-fold", repeats, arguments.count("folds"));
}

} // namespace ballast
