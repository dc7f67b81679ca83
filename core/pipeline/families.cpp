#include "core/pipeline/families.h"

#include "core/base/text.h"
#include "core/pipeline/catalogue.h"

namespace ballast {
namespace {

MethodPreset presetOf(const Sampler& sampler) {
    return {sampler.id,   sampler.name, sampler.summary,
            {sampler.id}, {},           sampler.traits.needsCategories};
}

MethodFamily familyOfSamplers(Family family, std::string name, std::string summary) {
    MethodFamily all{std::move(name), std::move(summary)};
    for (const Sampler& sampler : samplers()) {
        if (sampler.traits.family == family) {
            all.presets.push_back(presetOf(sampler));
        }
    }
    std::ranges::stable_sort(all.presets, {}, &MethodPreset::needsCategories);
    return all;
}

MethodFamily papersMethods() {
    MethodFamily all{
        "The OTOS paper",
        "Oversampling by optimal transport, and the methods that its paper compares it with."};
    for (const char* const id : {"none", "ros", "smote", "borderline-smote", "adasyn", "mwmote",
                                 "otos-alpha", "otos-beta", "otos"}) {
        all.presets.push_back(presetOf(findSampler(id)));
    }
    return all;
}

MethodFamily readyChains() {
    const auto chain = [](const std::string& first, const std::string& second,
                          const char* summary) {
        return MethodPreset{first + '+' + second,
                            findSampler(first).name + " + " + findSampler(second).name,
                            summary,
                            {first, second}};
    };
    return {"Chains",
            "Oversample, and then clean up both classes. “Add a step” builds any other chain.",
            {chain("smote", "tomek",
                   "SMOTE, and then both ends of each Tomek link are removed. It trims the border "
                   "a little."),
             chain("smote", "enn",
                   "SMOTE, and then edited nearest neighbours on both classes. It clears the whole "
                   "overlap."),
             chain("otos", "enn", "OTOS, and then edited nearest neighbours on both classes.")}};
}

MethodFamily ensembles() {
    MethodFamily all{"Ensembles", "Classifiers that resample as they train. Choosing one sets the "
                                  "panel's classifier, and no steps."};
    for (const Classifier& type : classifiers()) {
        if (type.traits.resamples) {
            all.presets.push_back(
                {type.id, type.name, type.summary, {samplers().front().id}, type.id});
            // At imbalanced-learn's defaults it is over within a few rounds on every toy.
            if (type.id == "rusboost") {
                all.presets.back().settings = {{"rate", 0.1}, {"chance", "skip"}};
            }
        }
    }
    return all;
}

/// What else people call it, imbalanced-learn above all.
std::string otherNamesOf(const std::string& id) {
    static const std::map<std::string, std::string> names{
        {"ros", "RandomOverSampler"},
        {"undersample", "RandomUnderSampler RUS ClusterCentroids"},
        {"smote+tomek", "SMOTETomek"},
        {"smote+enn", "SMOTEENN"},
        {"borderline-smote", "BorderlineSMOTE"},
        {"svm-smote", "SVMSMOTE"},
        {"kmeans-smote", "KMeansSMOTE"},
        {"smote-nc", "SMOTENC"},
        {"smote-n", "SMOTEN"},
        {"tomek", "TomekLinks"},
        {"enn", "EditedNearestNeighbours"},
        {"repeated-enn", "RepeatedEditedNearestNeighbours"},
        {"neighbourhood-cleaning", "NeighbourhoodCleaningRule"},
        {"cnn", "CondensedNearestNeighbour"},
        {"one-sided-selection", "OneSidedSelection"},
        {"instance-hardness", "InstanceHardnessThreshold"},
        {"rusboost", "RUSBoostClassifier"},
        {"balanced-bagging", "BalancedBaggingClassifier"},
        {"balanced-forest", "BalancedRandomForestClassifier"},
        {"easy-ensemble", "EasyEnsembleClassifier"}};
    return names.contains(id) ? names.at(id) : "";
}

/// In small letters, and with "neighbour" as Americans spell it.
std::string forSearch(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    for (std::size_t at = text.find("bour"); at != std::string::npos; at = text.find("bour", at)) {
        text.erase(at + 2, 1);
    }
    return text;
}

} // namespace

bool MethodPreset::matches(const std::string& query) const {
    const std::string text = forSearch(
        joined({id, name, otherNamesOf(id), summary, findSampler(steps[0]).traits.shortName}));
    return std::ranges::all_of(split(forSearch(query), ' '), [&](const std::string& word) {
        return text.find(word) != std::string::npos;
    });
}

const std::vector<MethodFamily>& methodFamilies() {
    static const std::vector<MethodFamily> all{
        papersMethods(),
        familyOfSamplers(
            Family::Smote, "SMOTE variants",
            "They put new points on lines between minority points, and differ in which lines."),
        familyOfSamplers(
            Family::Generative, "Generative",
            "They draw new points from a shape or a model that is fitted to the minority."),
        familyOfSamplers(Family::Cleaning, "Cleaning",
                         "They remove noise and overlap, and do not aim to balance the classes."),
        familyOfSamplers(Family::Undersampling, "Undersampling",
                         "They shrink the majority, and differ in what they keep of it."),
        readyChains(),
        ensembles(),
        familyOfSamplers(Family::Basic, "Baselines",
                         "The simplest answers, which any other method should have to beat.")};
    return all;
}

} // namespace ballast
