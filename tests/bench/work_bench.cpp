// Times one piece of work, and prints as JSON the time with all that a peer needs to repeat it.
// Usage: work_bench DATA METHOD     the method as for --method; an ensemble's training counts
//        work_bench DATA METHOD fit   only the time, to resample, train and score the real rows
//        work_bench kernels         the transport kernels, in nanoseconds for each entry
//        work_bench numbers         reading and writing a number, likewise
#include "core/base/stopwatch.h"
#include "core/io/json.h"
#include "core/pipeline/resample.h"
#include "core/pipeline/training.h"
#include "core/results/panel_result.h"
#include "core/scene/files/open.h"
#include "core/transport/kernels.h"
#include "core/transport/padded_rows.h"

#include <sys/resource.h>

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/classify/model_cache.h"
#include "core/options/options.h"
#include "core/pipeline/catalogue.h"
#include <cstring>

using namespace ballast;

namespace {

/// The median of at least three runs, and of as many as fit in a second.
double medianOf(const std::function<double()>& run) {
    std::vector<double> times;
    for (const Stopwatch clock; times.size() < 3 || clock.seconds() < 1;) {
        times.push_back(run());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

QJsonArray rowsOf(const Matrix& matrix) {
    return toJsonArray(matrix.rowwise(), [](const auto& row) { return toJsonArray(row); });
}

Scene sceneFor(const std::string& data, const std::string& method) {
    Scene scene = openData(data).scene;
    applyOptions({{"method", method}, {"space", "full"}, {"categories", "ignore"}}, scene);
    return scene;
}

/// Without its columns' kinds, so that no point is rounded, as in the peers.
Dataset pointsOf(const Scene& scene) {
    Dataset real = prepare(scene.data, 0)->working;
    real.schema = nullptr;
    return real;
}

QJsonObject timeFit(const Scene& scene) {
    const Dataset real = pointsOf(scene);
    return {{"seconds", medianOf([&] {
                 const Stopwatch clock;
                 fit(real, scene.panels[0].recipe, 0).scores(real.points);
                 return clock.seconds();
             })}};
}

QJsonObject timeMethod(const Scene& scene) {
    const Dataset real = pointsOf(scene);
    const Recipe& recipe = scene.panels[0].recipe;
    ModelCache models;

    Resampling last;
    const auto runOnce = [&] {
        if (findClassifier(recipe.classifier.id).traits.resamples) {
            const Fit trained = fit(real, recipe, 0);
            last = trained.resampling;
            return trained.seconds.total();
        }
        last = {};
        last = resample(real, recipe, 0, {.models = &models});
        return last.seconds.resample;
    };
    const double first = runOnce();
    const double seconds = medianOf(runOnce);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const LinearModel svm =
        *trainBaseline(guideOf(recipe.steps[0]), real, {.models = &models})->hyperplane();
    QJsonObject json{{"seconds", seconds},
                     {"first_seconds", first},
                     {"peak_bytes", 1024 * static_cast<double>(usage.ru_maxrss)},
                     {"complete", last.isComplete()},
                     {"parameters", toJson(last.steps[0].parameters)},
                     {"minority", rowsOf(selectRows(real.points, real.minorityRows()))},
                     {"majority", rowsOf(selectRows(real.points, real.majorityRows()))},
                     {"points", rowsOf(last.points)},
                     {"w", toJsonArray(svm.w)},
                     {"b", svm.b}};
    if (const std::optional<TransportDetails>& transport = last.steps[0].transport) {
        json["prior"] = rowsOf(transport->prior);
        json["passes"] = transport->solver.iterations;
        json["mass"] = toJsonArray(transport->mass);
        json["objective"] = transport->objective.total();
    }
    return json;
}

QJsonObject timeKernels() {
    constexpr Index width = 264;
    QJsonObject json{{"instructions", kernels::instructionSet()}};
    for (const Index rows : {100, 200'000}) {
        PaddedRows logits(rows, width);
        PaddedRows weights(rows, width);
        weights.padded() = logits.padded() = 10 * Matrix::Random(rows, width);
        const PaddedRows zeros(Vector::Zero(width));
        PaddedRows sum(Vector::Zero(width));
        const auto time = [&](const QString& name, const std::function<void(Index)>& onRow) {
            json[name + (rows == 100 ? " in cache" : " in memory")] = medianOf([&] {
                const Stopwatch clock;
                for (Index row = 0; row < rows; ++row) {
                    onRow(row);
                }
                return 1e9 * clock.seconds() / static_cast<double>(rows * width);
            });
        };
        time("copy",
             [&](Index row) { std::memcpy(weights[row], logits[row], width * sizeof(double)); });
        time("read", [&](Index row) { kernels::accumulate(logits[row], sum[0], width); });
        time("softmax", [&](Index row) {
            kernels::loops().softmax(logits[row], zeros[0], nullptr, 0, weights[row], width);
        });
        time("exponential", [&](Index row) {
            kernels::loops().softmaxNear(logits[row], zeros[0], nullptr, 0, 0, weights[row], width);
        });
        time("Hessian product", [&](Index row) {
            kernels::bend(weights[row], zeros[0], nullptr, 0, 1, sum[0], width);
        });
    }
    return json;
}

/// Nanoseconds to read and to write a number of 15 digits.
QJsonObject timeNumbers() {
    const Vector values = Vector::Random(100'000);
    const std::vector<std::string> texts =
        transformed(values, [](double x) { return fmt::format("{:.15g}", x); });
    Vector results(values.size());
    const auto time = [&](const auto& work) {
        return medianOf([&] {
            const Stopwatch clock;
            for (Index i = 0; i < values.size(); ++i) {
                results(i) = work(i);
            }
            return 1e9 * clock.seconds() / static_cast<double>(values.size());
        });
    };
    NumberBuffer buffer;
    return {{"read", time([&](Index i) { return parseNumber(texts[i]).value_or(0); })},
            {"write", time([&](Index i) {
                 return static_cast<double>(formatExactIn(values(i), buffer).size());
             })}};
}

} // namespace

int main(int argc, char** argv) try {
    const auto time = argc == 3 ? timeMethod : timeFit;
    const auto timeAlone =
        argc == 2 && argv[1] == std::string("numbers") ? timeNumbers : timeKernels;
    std::puts(toText(argc < 3 ? timeAlone() : time(sceneFor(argv[1], argv[2]))).c_str());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
