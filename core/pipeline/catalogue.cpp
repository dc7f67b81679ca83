#include "core/pipeline/catalogue.h"

#include "core/base/registry.h"
#include "core/classify/decision.h"
#include "core/samplers/basic/given.h"

namespace ballast {

namespace {

Classifier withDecision(Classifier classifier) {
    std::ranges::move(decisionParameters(classifier.traits.scores),
                      std::back_inserter(classifier.parameters));
    return classifier;
}

} // namespace

// Each declares the function that a component's file defines, and calls it, so that a new component
// needs one line here and no header.
// clang-format off
#define SAMPLER(describe) [] { extern Sampler describe(); return describe(); }()
#define METRIC(describe) [] { extern MetricLearner describe(); return describe(); }()
#define CLASSIFIER(describe) [] { extern Classifier describe(); return withDecision(describe()); }()

const std::vector<Sampler>& samplers() {
    static const std::vector<Sampler> all{
        SAMPLER(noResampling),
        SAMPLER(ros),
        SAMPLER(smote),
        SAMPLER(borderlineSmote),
        SAMPLER(adasyn),
        SAMPLER(mwmote),
        SAMPLER(otosAlpha),
        SAMPLER(otosBeta),
        SAMPLER(otos),
        SAMPLER(learnedSmote),
        SAMPLER(classWeight),
        SAMPLER(undersample),
        SAMPLER(tomekLinks),
        SAMPLER(smoteNc),
        SAMPLER(smoteN),
        SAMPLER(svmSmote),
        SAMPLER(kMeansSmote),
        SAMPLER(safeLevelSmote),
        SAMPLER(prowsyn),
        SAMPLER(smoothedBootstrap),
        SAMPLER(geometricSmote),
        SAMPLER(gaussianSmote),
        SAMPLER(polynomFit),
        SAMPLER(racog),
        SAMPLER(conditionalGan),
        SAMPLER(editedNearestNeighbours),
        SAMPLER(repeatedEnn),
        SAMPLER(allKnn),
        SAMPLER(neighbourhoodCleaning),
        SAMPLER(nearMiss),
        SAMPLER(condensedNearestNeighbour),
        SAMPLER(oneSidedSelection),
        SAMPLER(instanceHardness),
    };
    return all;
}

const std::vector<MetricLearner>& metricLearners() {
    static const std::vector<MetricLearner> all{
        METRIC(euclidean),
        METRIC(iml),
        METRIC(lmnn),
        METRIC(itml),
        METRIC(mls),
    };
    return all;
}

const std::vector<Classifier>& classifiers() {
    static const std::vector<Classifier> all{
        CLASSIFIER(linearSvm),
        CLASSIFIER(nearestNeighbourVote),
        CLASSIFIER(logisticRegression),
        CLASSIFIER(rbfSvm),
        CLASSIFIER(decisionTree),
        CLASSIFIER(randomForest),
        CLASSIFIER(gradientBoosting),
        CLASSIFIER(smoteBoost),
        CLASSIFIER(rusBoost),
        CLASSIFIER(balancedBagging),
        CLASSIFIER(balancedForest),
        CLASSIFIER(easyEnsemble),
    };
    return all;
}
// clang-format on

const Sampler& findSampler(std::string_view id) {
    return id == givenSampler().id ? givenSampler() : findById(samplers(), id, "method");
}

const MetricLearner& findMetric(std::string_view id) {
    return findById(metricLearners(), id, "metric");
}

const Classifier& findClassifier(std::string_view id) {
    return findById(classifiers(), id, "classifier");
}

const Sampler& defaultSampler() {
    return findSampler("otos");
}

const Sampler& usualCleaner() {
    return findSampler("enn");
}

const Classifier& guideClassifier() {
    return findClassifier("svm");
}

const Classifier& curvedClassifier() {
    return findClassifier("rbf-svm");
}

std::vector<std::string> figure2Methods() {
    return {"none", "otos-alpha", "otos-beta", "otos"};
}

std::vector<std::string> leadingMethods() {
    return {"none", "smote", "otos-alpha", "otos-beta", "otos"};
}

std::vector<std::string> usualRivals() {
    return {"none", "class-weight", "smote", "otos"};
}

const Sampler& marginlessSampler() {
    return findSampler("otos-beta");
}

bool givesProbabilities(const Component& classifier) {
    return findClassifier(classifier.id).traits.scores != ScoreKind::Margin ||
           classifier.settings.contains(calibrateKey);
}

ClassifierWords wordsFor(const Component& classifier) {
    const Classifier& type = findClassifier(classifier.id);
    return type.words(Arguments(type.parameters, classifier.settings));
}

} // namespace ballast
