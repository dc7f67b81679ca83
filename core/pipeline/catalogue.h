#pragma once

#include "core/classify/classifier.h"
#include "core/metric/metric.h"
#include "core/samplers/sampler.h"

namespace ballast {

// Everything that a recipe can name, in the order shown to users. The first metric and the first
// classifier are the defaults.

const std::vector<Sampler>& samplers();
const std::vector<MetricLearner>& metricLearners();
const std::vector<Classifier>& classifiers();

// Each throws InputError if there is no such id.

const Sampler& findSampler(std::string_view id);
const MetricLearner& findMetric(std::string_view id);
const Classifier& findClassifier(std::string_view id);

const Sampler& defaultSampler();
/// What is offered after an oversampler.
const Sampler& usualCleaner();
/// The classifier that guides the transport methods.
const Classifier& guideClassifier();
/// What is suggested for data that no line can separate.
const Classifier& curvedClassifier();
/// The methods of the OTOS paper's Figure 2, starting with the data alone.
std::vector<std::string> figure2Methods();

/// The methods that most people come for, starting with the data alone.
std::vector<std::string> leadingMethods();
/// What a method is first compared with. The last stands in if the method is among the others.
std::vector<std::string> usualRivals();
/// The transport method that has no margin term.
const Sampler& marginlessSampler();

ClassifierWords wordsFor(const Component& classifier);
/// Of its own, or by calibration.
bool givesProbabilities(const Component& classifier);

} // namespace ballast
