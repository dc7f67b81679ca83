#pragma once

#include "core/base/parameter.h"
#include "core/classify/linear_svm.h"
#include "core/data/dataset.h"
#include "core/numeric/random.h"
#include "core/samplers/lineage.h"
#include "core/transport/problem.h"

#include <stop_token>

namespace ballast {

/// The state of an iterative method at its start, or after an iteration.
struct Iterate {
    const Matrix& points;
    int iteration;
    double objective;
    double marginalError;
};

/// What a method works from. Both classes have points, and `count` is at least 1.
struct SamplerInput {
    const Dataset& data;
    /// The SVM trained before oversampling.
    const LinearModel& svm;
    const Arguments& arguments;
    Index count;
    Seed seed;
    std::stop_token stop;
    /// If set, a method that iterates shows it each iterate. That changes no result.
    std::function<void(const Iterate&)> observer{};
};

/// A value that a method worked out for some of the real points.
struct Quantity {
    enum class Kind {
        /// A size, such as a mass.
        Amount,
        /// A whole number that is worth reading.
        Count,
        /// An index into `categories`.
        Category,
        /// The number of a group that has no name.
        Group,
        /// Always 1: the rows are the members of a set.
        Member
    };

    Kind kind = Kind::Amount;
    std::string name{};
    /// Rows past the end of the Dataset are synthetic points.
    Indices rows{};
    std::vector<double> values{};
    std::vector<std::string> categories{};

    static Quantity members(std::string name, const Indices& rows);
    /// The i-th value, for people.
    std::string describe(Index i) const;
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

/// What a newcomer needs to know of a method, besides its parameters.
struct MethodCard {
    std::string idea;
    std::string formula;
    std::string weakness;
    std::string citation;
};

struct Sampler {
    std::string id;
    std::string name;
    std::string summary;
    MethodCard card;
    Parameters parameters;
    /// Null for a method that adds nothing.
    Oversampling (*run)(const SamplerInput&);
};

/// `ratio`, which every method that adds points has.
Parameter ratioParameter();

} // namespace ballast
