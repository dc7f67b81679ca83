#pragma once

#include "core/base/component.h"
#include "core/classify/calibration.h"
#include "core/classify/class_weights.h"
#include "core/classify/model.h"
#include "core/classify/round.h"
#include "core/data/dataset.h"
#include "core/numeric/random.h"

namespace ballast {

/// What a classifier is trained on. Both sides have points.
struct TrainingInput {
    const Dataset& data;
    const Arguments& arguments;
    ClassWeights weights{};
    std::stop_token stop{};
    Seed seed = 0;
    /// If set, an ensemble shows it each round.
    std::function<void(const Round&)> observer{};
    /// Below 1 for a preview. The weights then make up for the points that are left out.
    double share = 1;
};

/// What to call a classifier at some settings.
struct ClassifierWords {
    /// In a legend or a title: "SVM", "3-NN".
    std::string label;
    /// In a sentence: "the SVM".
    std::string subject;
    /// In a caption: "a linear SVM (C = 1, hinge loss)".
    std::string phrase;
    /// Its score, in the story of a point: "SVM score".
    std::string score;
};

struct ClassifierTraits {
    ScoreKind scores = ScoreKind::Margin;
    /// Its models have a hyperplane.
    bool isLinear = false;
    /// Its models depend on the seed.
    bool isRandom = false;
    /// It balances the classes itself, as it trains.
    bool resamples = false;
};

/// The catalogue adds the threshold and the calibration to its parameters.
struct Classifier : ComponentType {
    /// The model depends on the input alone, whatever other threads do. After a stop it should
    /// return or throw soon, and its model is not used.
    SharedModel (*train)(const TrainingInput&);
    ClassifierWords (*words)(const Arguments&);

    ClassifierTraits traits{};
};

} // namespace ballast
