#include "core/base/errors.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/classify/classifier.h"
#include "core/classify/trees/cart.h"
#include "core/classify/trees/tree_ensemble.h"

#include <xgboost/c_api.h>

#include <cmath>
#include <numeric>

namespace ballast {
namespace {

constexpr Key<Index> boostingRoundsKey{"rounds"};
constexpr Key<double> learningRateKey{"rate"};

void checkXgboost(int status) {
    if (status != 0) {
        const std::string message = XGBGetLastError();
        throw InputError("XGBoost failed: {}", message.substr(0, message.find('\n')));
    }
}

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

/// XGBoost works in single precision, so it is given each value's rank, which no rounding merges
/// with another. A tree goes by nothing but the order.
struct FeatureRanks {
    /// By feature: its distinct values, rising.
    std::vector<std::vector<double>> levels;
    Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> ranks;

    explicit FeatureRanks(const Matrix& points)
        : levels(points.cols()), ranks(points.rows(), points.cols()) {
        std::vector<std::pair<double, Index>> order(points.rows());
        for (Index feature = 0; feature < points.cols(); ++feature) {
            for (Index row = 0; row < points.rows(); ++row) {
                order[row] = {points(row, feature), row};
            }
            std::ranges::sort(order);
            std::vector<double>& own = levels[feature];
            for (const auto& [value, row] : order) {
                if (own.empty() || own.back() != value) {
                    own.push_back(value);
                }
                ranks(row, feature) = static_cast<float>(own.size() - 1);
            }
        }
    }

    /// Halfway between the values whose ranks lie on either side of `split`.
    double lastBelow(int feature, double split) const {
        const std::vector<double>& own = levels[feature];
        const auto above = static_cast<Index>(std::ceil(split));
        if (above <= 0 || above >= std::ssize(own)) {
            return above <= 0 ? -largestNumber : largestNumber;
        }
        return std::min(std::midpoint(own[above - 1], own[above]),
                        std::nextafter(own[above], -largestNumber));
    }
};

XgboostHandle matrixOf(const TrainingInput& input, const FeatureRanks& scale) {
    const auto& values = scale.ranks;
    std::vector<float> labels;
    std::vector<float> weights;
    for (const bool minority : input.data.minorityMask()) {
        labels.push_back(minority ? 1 : 0);
        weights.push_back(
            static_cast<float>(minority ? input.weights.minority : input.weights.majority));
    }
    DMatrixHandle raw = nullptr;
    checkXgboost(
        XGDMatrixCreateFromMat_omp(values.data(), values.rows(), values.cols(), NAN, &raw, 1));
    XgboostHandle matrix(raw, XGDMatrixFree);
    checkXgboost(XGDMatrixSetFloatInfo(raw, "label", labels.data(), labels.size()));
    checkXgboost(XGDMatrixSetFloatInfo(raw, "weight", weights.data(), weights.size()));
    return matrix;
}

/// The numbers in a line of a dump: "0:[f1<0.5] yes=1,no=2,missing=1", or "1:leaf=0.2".
std::vector<double> numbersOfNode(std::string_view line) {
    std::vector<double> numbers;
    for (std::size_t start = 0;
         (start = line.find_first_of("-0123456789", start)) != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(":<],", start);
        numbers.push_back(parseNumber(line.substr(start, end - start)).value());
        start = end;
    }
    return numbers;
}

Tree treeOfDump(std::string_view dump, const FeatureRanks& scale) {
    Tree tree;
    for (const std::string& line : split(trimmed(dump), '\n')) {
        const std::vector<double> numbers = numbersOfNode(line);
        const auto whole = [&](std::size_t i) { return static_cast<int>(numbers.at(i)); };
        tree.resize(std::max<std::size_t>(tree.size(), whole(0) + 1));
        tree[whole(0)] = numbers.size() == 2 ? TreeNode{.value = numbers[1]}
                                             : TreeNode{whole(1), whole(3), whole(4),
                                                        scale.lastBelow(whole(1), numbers[2])};
    }
    return tree;
}

/// Trees for the log-odds, starting from those of the weighted class shares. Throws Cancelled
/// between rounds.
SharedModel trainBoosting(const TrainingInput& input) {
    const Dataset& data = input.data;
    const FeatureRanks scale(data.points);
    const XgboostHandle matrix = matrixOf(input, scale);
    DMatrixHandle training = matrix.get();
    BoosterHandle raw = nullptr;
    checkXgboost(XGBoosterCreate(&training, 1, &raw));
    const XgboostHandle booster(raw, XGBoosterFree);

    const double odds =
        std::clamp(input.weights.minority * static_cast<double>(data.minorityCount()) /
                       (input.weights.majority * static_cast<double>(data.majorityCount())),
                   1e-6, 1e6);
    const std::map<std::string, std::string> options{
        {"objective", "binary:logistic"},
        {"base_score", formatExact(odds / (1 + odds))},
        {"max_depth", std::to_string(input.arguments[depthKey])},
        {"eta", formatExact(input.arguments[learningRateKey])},
        // Histograms are faster on many rows, and slower on few.
        {"tree_method", data.points.rows() > 5000 ? "hist" : "exact"},
        // Sums would otherwise depend on the number of threads.
        {"nthread", "1"},
        {"verbosity", "0"}};
    for (const auto& option : options) {
        checkXgboost(XGBoosterSetParam(raw, option.first.c_str(), option.second.c_str()));
    }
    for (int round = 0; round < input.arguments[boostingRoundsKey]; ++round) {
        throwIfCancelled(input.stop);
        checkXgboost(XGBoosterUpdateOneIter(raw, round, training));
    }

    bst_ulong count = 0;
    const char** dumps = nullptr;
    checkXgboost(XGBoosterDumpModelEx(raw, "", 0, "text", &count, &dumps));
    auto model = std::make_shared<TreeEnsemble>();
    for (const char* const dump : std::span(dumps, count)) {
        model->trees.push_back(treeOfDump(dump, scale));
    }
    model->offset = std::log(odds);
    return model;
}

ClassifierWords boostingWords(const Arguments& arguments) {
    return {"Boosting", "boosting",
            fmt::format("gradient boosting ({}, depth {}, rate {})",
                        counted(arguments[boostingRoundsKey], "round"), arguments[depthKey],
                        formatBrief(arguments[learningRateKey])),
            "Probability"};
}

} // namespace

Classifier gradientBoosting() {
    Parameter depth = depthParameter(3, 10);
    depth.valid.high = 30;
    return {{"boosting",
             "Gradient boosting",
             "Small trees, each of which corrects those before it.",
             {"Gradient boosting adds up many small decision trees. It starts from the log-odds of "
              "the minority's share. Each round adds a tree that is fitted to what the earlier "
              "rounds still get wrong.",
              "log-odds(x) = ln(n⁺/n⁻) + rate · Σ treeₘ(x)\n"
              "x: a point. n⁺, n⁻: the numbers of minority and majority points. treeₘ: the tree of "
              "round m.",
              "With many rounds it fits the noise, and becomes overconfident. With only a handful "
              "of minority points it makes no split at all.",
              "Chen and Guestrin, XGBoost: A Scalable Tree Boosting System, KDD 2016."},
             {logParameter(boostingRoundsKey, "Rounds", "How many trees are added.", 100, {1, 300},
                           {1, 10'000}),
              depth,
              logParameter(learningRateKey, "Learning rate",
                           "Multiplies each tree's contribution. A lower rate needs more rounds.",
                           0.1, {0.01, 1}, {1e-6, 1})}},
            trainBoosting,
            boostingWords,
            {.scores = ScoreKind::LogOdds}};
}

} // namespace ballast
