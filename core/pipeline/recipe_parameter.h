#pragma once

#include "core/pipeline/recipe.h"

namespace ballast {

/// What commands put before the key of a parameter: "step2.", "metric." or "classifier.".
std::string prefixOf(Slot slot);

/// The choice of the classifier as a parameter, so that tuning can try several.
const Parameter& classifierChoice();

/// One parameter of one component of a recipe.
struct RecipeParameter {
    /// As in commands: "lambda", "metric.margin", "classifier.c". That of a step has a prefix only
    /// if an earlier step has the same key.
    std::string key;
    Slot slot;
    const Parameter* parameter = nullptr;

    /// The prefix of a step may always be given.
    bool isCalled(const std::string& name) const {
        return name == key || name == prefixOf(slot) + parameter->key;
    }
    /// None if it is automatic.
    std::optional<Value> valueIn(const Recipe& recipe) const;
    void set(Recipe& recipe, const std::optional<Value>& value) const;
    /// The parameter's label, saying whose it is if the key does.
    std::string label() const;
    /// "k = 3", or "step 2's k = 3" if an earlier step has that key.
    std::string describe(const Value& value) const;
};

/// Those that have an effect: the steps', then the metric's, then the classifier's.
std::vector<RecipeParameter> parametersOf(const Recipe& recipe);

/// Throws InputError, listing the keys there are.
RecipeParameter findRecipeParameter(const Recipe& recipe, const std::string& key);

/// "k = 3" for each parameter in that slot which is not at its default.
std::vector<std::string> describeChanges(const Recipe& recipe, Slot slot);

/// A name with some such changes: "SMOTE (k = 3)".
std::string withChanges(const std::string& name, const std::vector<std::string>& changes);

/// Its name with all such changes but the classifier's: "SMOTE (k = 3) + Tomek links".
std::string describeRecipe(const Recipe& recipe);

/// "Logistic (C = 10)".
std::string describeClassifier(const Recipe& recipe);

} // namespace ballast
