#pragma once

#include "core/base/parameter.h"
#include "core/classify/linear_svm.h"
#include "core/data/dataset.h"
#include "core/numeric/random.h"
#include "core/samplers/lineage.h"
#include "core/transport/problem.h"

#include <stop_token>

namespace ballast {

/// What a method works from. Both classes have points, and `count` is at least 1.
struct SamplerInput {
    const Dataset& data;
    /// The SVM trained before oversampling.
    const LinearModel& svm;
    const Arguments& arguments;
    Index count;
    Seed seed;
    std::stop_token stop;
};

/// A value that a method worked out for some of the real points.
struct Quantity {
    std::string name{};
    Indices rows{};
    std::vector<double> values{};
    /// If not empty, each value is an index into this list.
    std::vector<std::string> categories{};
};

struct TransportDetails {
    /// Where each synthetic point started.
    Matrix prior;
    /// μ⁺, in the order of the minority rows.
    Vector mass;
    SolverReport solver;
    double objective = 0;
};

/// What a method returns. It is data only: no method draws or prints.
struct Oversampling {
    Matrix points{};
    Lineage lineage{};
    std::vector<Quantity> quantities{};
    /// Single figures, such as a threshold that the method derived.
    std::map<std::string, double> figures{};
    std::optional<TransportDetails> transport{};
    /// What each automatic parameter comes to on this data, even if it was given.
    Settings automatic{};
    /// Parameters that had to be changed, such as a k larger than the class.
    Settings adjusted{};
    std::vector<std::string> notes{};
};

struct Sampler {
    std::string id;
    std::string name;
    std::string summary;
    Parameters parameters;
    /// Null for a method that adds nothing.
    Oversampling (*run)(const SamplerInput&);
};

/// `ratio`, which every method that adds points has.
Parameter ratioParameter();

} // namespace ballast
