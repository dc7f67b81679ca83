#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/samplers/generative/adversaries.h"
#include "core/samplers/generative/drawing.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

constexpr Key<Index> trainingStepsKey{"steps"};
constexpr Key<Index> layerWidthKey{"width"};
constexpr Key<double> ganRateKey{"rate"};
constexpr Key<double> ganBlurKey{"blur"};

/// Half of each class, so that no batch lacks the minority.
constexpr Index ganBatch = 64;

/// The discriminator learns this much faster, or the generator collapses onto a thin curve.
constexpr double judgesLead = 4;

class GanTraining {
public:
    explicit GanTraining(const SamplerInput& input)
        : input_(input), sides_{input.data.minorityRows(), input.data.majorityRows()},
          noiseSize_(std::min<Index>(input.data.points.cols() + 2, 32)), random_(input.seed, "gan"),
          networks_(noiseSize_, input.data.points.cols(), input.arguments[layerWidthKey], random_) {
        // The units are those of a batch, in which the classes count alike.
        const Matrix minority = selectRows(input.data.points, sides_[0]);
        const Matrix majority = selectRows(input.data.points, sides_[1]);
        centre_ = (meanRow(minority) + meanRow(majority)) / 2;
        const auto variance = [&](const Matrix& side) -> RowVector {
            return (side.rowwise() - centre_).cwiseAbs2().colwise().mean();
        };
        units_ = ((variance(minority) + variance(majority)) / 2).cwiseSqrt();
    }

    void run() {
        constexpr Index frames = 50;
        const Index steps = input_.arguments[trainingStepsKey];
        Adam forDiscriminator(networks_.discriminator.parameters.size());
        Adam forGenerator(networks_.generator.parameters.size());
        Vector gradient;
        for (Index step = 0; step < steps; ++step) {
            throwIfCancelled(input_.stop);
            // The two circle about their balance, so the rate falls to 0 to let them settle.
            const double left = 1 - static_cast<double>(step) / static_cast<double>(steps);
            const double rate = input_.arguments[ganRateKey] * left;
            // Real and forged rows are blurred alike, less and less. Otherwise nothing would draw
            // the generator toward an island that it has not found.
            Matrix blur(ganBatch, centre_.size());
            fillNormal(Eigen::Map<RowVector>(blur.data(), blur.size()), random_);
            blur *= input_.arguments[ganBlurKey] * left * left * left;
            Matrix real = realBatch();
            real.leftCols(blur.cols()) += blur;
            const double judging = networks_.discriminatorLoss(real, noiseBatch(), blur, gradient);
            forDiscriminator.step(networks_.discriminator.parameters, gradient, judgesLead * rate);
            const double forging = networks_.generatorLoss(noiseBatch(), blur, gradient);
            forGenerator.step(networks_.generator.parameters, gradient, rate);

            if (input_.observer &&
                (step == 0 || (steps - 1 - step) % std::max<Index>(steps / frames, 1) == 0)) {
                input_.observer({Stage::Adversarial,
                                 points(),
                                 {},
                                 static_cast<int>(step == 0 ? 0 : step + 1),
                                 forging,
                                 judging});
            }
        }
    }

    Matrix points() const {
        Matrix noise = Matrix::Ones(input_.count, noiseSize_ + 1);
        const Streams streams(input_.seed, "gan noise");
        for (Index point = 0; point < noise.rows(); ++point) {
            Random random = streams[point];
            fillNormal(noise.row(point).head(noiseSize_), random);
        }
        return (networks_.generator.forward(noise).back() * units_.asDiagonal()).rowwise() +
               centre_;
    }

private:
    Matrix realBatch() {
        Matrix batch(ganBatch, centre_.size() + 1);
        for (Index i = 0; i < ganBatch; ++i) {
            const auto row = input_.data.points.row(pickOne(sides_.at(i % 2), random_));
            batch.row(i) << (row - centre_).cwiseQuotient(units_.cwiseMax(anyPositive.low)),
                i % 2 == 0 ? 1 : -1;
        }
        return batch;
    }

    Matrix noiseBatch() {
        Matrix batch(ganBatch, noiseSize_ + 1);
        for (Index i = 0; i < ganBatch; ++i) {
            fillNormal(batch.row(i).head(noiseSize_), random_);
            batch(i, noiseSize_) = i % 2 == 0 ? 1 : -1;
        }
        return batch;
    }

    const SamplerInput& input_;
    std::array<Indices, 2> sides_;
    Index noiseSize_;
    Random random_;
    Adversaries networks_;

    RowVector centre_;
    RowVector units_;
};

SamplerOutput drawByGan(const SamplerInput& input) {
    GanTraining training(input);
    training.run();
    SamplerOutput result;
    adoptGenerated(input, training.points(), result);
    // A real point that no new one is nearest to lies where the generator does not go.
    const Indices minority = input.data.minorityRows();
    Quantity covered{Quantity::Kind::Count, "new points nearest to it", minority,
                     std::vector<double>(minority.size())};
    for (const std::array<Parent, 2>& pair : result.lineage.pairs()) {
        ++covered.values[placeIn(minority, pair[0].row)];
    }
    result.quantities = {covered};
    const Indices missed =
        keptIf(minority, [&](Index row) { return covered.values[placeIn(minority, row)] == 0; });
    result.explainBy(Quantity::members("no new point is nearest", missed));
    return result;
}

} // namespace

Sampler conditionalGan() {
    return {
        {"cgan",
         "Conditional GAN",
         "Trains a small neural network to generate rows of either class, and draws minority rows "
         "from it.",
         {"A conditional GAN (generative adversarial network) is two neural networks that are "
          "trained against each other. The generator turns noise and a class into a row, and the "
          "discriminator learns to tell such rows from real ones. The generator learns to fool it, "
          "and is then asked for minority rows. The Solver chart replays the training.",
          "D maximises log D(x, class) + log(1 − D(G(z, class), class))\n"
          "G maximises log D(G(z, class), class)\n"
          "D: discriminator. G: generator. x: a real row. z: noise.",
          "A few dozen minority rows are too few for it: it memorises them, or misses whole "
          "clusters. There is no rule for when to stop, and another seed gives another result.",
          "Douzas and Bacao, Effective Data Generation for Imbalanced Learning Using Conditional "
          "Generative Adversarial Networks, Expert Systems with Applications 2018."},
         {logParameter(trainingStepsKey, "Training steps",
                       "Each trains both networks once, on 32 rows of each class.", 2000,
                       {10, 10000}, {1, 1e6}),
          logParameter(layerWidthKey, "Layer width",
                       "The units in each of the two hidden layers of both networks.", 32, {2, 128},
                       {1, 1024}),
          logParameter(ganRateKey, "Learning rate",
                       "The size of the generator's first steps, which fall to 0. With a high rate "
                       "the two networks oscillate, and never converge.",
                       0.001, {1e-4, 0.03}, {1e-9, 1}),
          linearParameter(ganBlurKey, "Blur",
                          "The noise, in standard deviations, that is at first added to the rows "
                          "that the discriminator sees. It fades as training goes on. Without it "
                          "the generator often covers only one cluster (mode collapse).",
                          1, {0, 2}, {0, 100}),
          ratioParameter()}},
        drawByGan,
        {.family = Family::Generative, .shortName = "cGAN", .staysInHull = false}};
}

} // namespace ballast
