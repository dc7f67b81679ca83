// ballast._engine: the catalogue, resampling and metric learning, for the Python package.

#include "app/python/typed_rows.h"
#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/features/number_kinds.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/resample.h"
#include "core/pipeline/training.h"

#include <nanobind/eigen/dense.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <future>

namespace ballast {
namespace {

namespace nb = nanobind;

using IndexVector = Eigen::Matrix<Index, Eigen::Dynamic, 1>;

/// X and y as Python has read them.
struct Input {
    std::vector<TypedColumn> columns;
    Indices labels;
    std::vector<std::string> classNames;
};

struct Result {
    Matrix rows;
    Resampling resampling;
};

/// Without the GIL, and on another thread, so that this one can heed Ctrl+C.
template <typename Work>
auto interruptibly(Work work) {
    std::stop_source stop;
    auto result = std::async(std::launch::async, work, stop.get_token());
    while (true) {
        {
            const nb::gil_scoped_release released;
            if (stop.stop_requested()) {
                result.wait();
            } else if (result.wait_for(std::chrono::milliseconds(50)) ==
                       std::future_status::ready) {
                return result.get();
            }
        }
        if (stop.stop_requested()) {
            throw nb::python_error();
        }
        if (PyErr_CheckSignals() != 0) {
            stop.request_stop();
        }
    }
}

Result resampleRows(const Input& input, const std::string& method, const Settings& settings,
                    const std::map<Index, Index>& added, const std::string& scale, Seed seed) {
    return interruptibly([&](const std::stop_token& stop) {
        const TypedRows rows(input.columns, input.labels, input.classNames,
                             findById(scaleChoices, scale, "scale").value, stop);
        Dataset data = rows.working();
        // The pipeline adds only to the smaller classes, so the largest comes alone.
        if (const Index first = added.begin()->first; !data.minorityClasses[first]) {
            data = data.againstTheRest(first);
            data.gaps = rows.working().gaps;
        }
        for (const auto& [label, count] : added) {
            data.growth[label] =
                1 + static_cast<double>(count) / static_cast<double>(data.countOf(label));
        }
        Resampling resampling = resample(data, {{{method, settings}}}, seed, {.stop = stop});
        return Result{rows.rowsOf(resampling), std::move(resampling)};
    });
}

std::pair<Matrix, Notes> learnMap(const Input& input, const std::string& metric,
                                  const Settings& settings, const std::string& method, Seed seed) {
    return interruptibly([&](const std::stop_token& stop) {
        const TypedRows rows(input.columns, input.labels, input.classNames, ScaleKind::Standard,
                             stop);
        const Recipe recipe{{{method}}, {metric, settings}};
        const Resampling resampling = resample(rows.working(), recipe, seed, {.stop = stop});
        const LearnedMetric learned =
            trainMetric(recipe.metric, resampling.rowsOf(rows.working(), resampling.keptRows()),
                        resampling.realRows, resampling.points, seed, {.stop = stop});
        return std::pair(rows.mapOfColumns(learned.map), learned.notes);
    });
}

Vector massOf(const Result& result) {
    const StepResult& step = result.resampling.steps.front();
    Vector mass = Vector::Zero(step.transport ? result.resampling.realRows : 0);
    if (step.transport) {
        mass(step.lineage.planRows()) = step.transport->mass;
    }
    return mass;
}

/// The weights, their columns, and where each row starts: a matrix of compressed rows.
std::tuple<Vector, IndexVector, IndexVector> parentWeights(const Result& result) {
    // A blurred plan gives every real point some weight in every new one.
    constexpr double least = 1e-8;
    return interruptibly([&](const std::stop_token& stop) {
        const Resampling& resampling = result.resampling;
        std::vector<double> weights;
        Indices columns;
        Indices starts{0};
        for (Index point = 0; point < resampling.made(); ++point) {
            throwIfCancelled(stop);
            for (const Parent& parent : resampling.hasGeneratedPoints()
                                            ? std::vector<Parent>()
                                            : resampling.parentsOf(point)) {
                if (std::abs(parent.weight) >= least) {
                    weights.push_back(parent.weight);
                    columns.push_back(parent.row);
                }
            }
            starts.push_back(std::ssize(weights));
        }
        return std::tuple<Vector, IndexVector, IndexVector>(
            Vector::Map(weights.data(), std::ssize(weights)),
            IndexVector::Map(columns.data(), std::ssize(columns)),
            IndexVector::Map(starts.data(), std::ssize(starts)));
    });
}

void addCatalogue(nb::module_& module) {
    nb::class_<Parameter>(module, "Parameter")
        .def_ro("key", &Parameter::key)
        .def_ro("label", &Parameter::label)
        .def_ro("help", &Parameter::help)
        .def_ro("default", &Parameter::defaultValue)
        .def_ro("whole", &Parameter::whole)
        .def_prop_ro("choices", [](const Parameter& parameter) { return idsOf(parameter.choices); })
        .def_prop_ro("takes_words",
                     [](const Parameter& parameter) { return !parameter.words.empty(); })
        .def_prop_ro("allowed", &describeAllowed)
        .def("allows", &allows);
    nb::class_<ComponentType>(module, "Method")
        .def_ro("id", &ComponentType::id)
        .def_ro("name", &ComponentType::name)
        .def_ro("summary", &ComponentType::summary)
        .def_ro("parameters", &ComponentType::parameters)
        .def_prop_ro("card", [](const ComponentType& type) {
            return std::tuple(type.card.idea, type.card.formula, type.card.weakness,
                              type.card.citation);
        });
    const auto asType = [](const ComponentType& type) { return type; };
    module.def("oversamplers", [asType] {
        return transformed(
            keptIf(samplers(),
                   [](const Sampler& one) { return one.run && one.traits.effect == Effect::Adds; }),
            asType);
    });
    module.def("metrics", [asType] {
        return transformed(
            keptIf(metricLearners(), [](const MetricLearner& one) { return one.learn != nullptr; }),
            asType);
    });
}

void addWork(nb::module_& module) {
    nb::enum_<ColumnType>(module, "ColumnType")
        .value("NUMBERS", ColumnType::Numbers)
        .value("CONTINUOUS", ColumnType::Continuous)
        .value("FLAG", ColumnType::Flag)
        .value("ORDERED", ColumnType::Ordered)
        .value("UNORDERED", ColumnType::Unordered);
    nb::class_<Input>(module, "Input")
        .def("__init__",
             [](Input* input, const IndexVector& labels, std::vector<std::string> classNames) {
                 new (input) Input{{}, {labels.begin(), labels.end()}, std::move(classNames)};
             })
        .def("add_column",
             [](Input& input, std::string name, ColumnType type, const Vector& values) {
                 input.columns.push_back({std::move(name), type, {values.begin(), values.end()}});
             })
        .def("kinds", [](const Input& input) {
            return transformed(input.columns, [](const TypedColumn& column) {
                return idOf(kindChoices, useOf(column).kind);
            });
        });
    nb::class_<Note>(module, "Note").def_ro("text", &Note::text).def_prop_ro("warns", &Note::warns);
    nb::class_<Result>(module, "Result")
        .def_ro("rows", &Result::rows)
        .def_prop_ro("notes", [](const Result& result) { return result.resampling.notes; })
        .def_prop_ro(
            "parameters",
            [](const Result& result) { return result.resampling.steps.front().parameters; })
        .def("labels",
             [](const Result& result) -> IndexVector {
                 return IndexVector::Map(result.resampling.labels.data(), result.resampling.made());
             })
        .def_prop_ro("seconds",
                     [](const Result& result) { return result.resampling.seconds.total(); })
        .def("mass", &massOf)
        .def("parents", &parentWeights);
    module.def("resample", &resampleRows);
    module.def("learn_metric", &learnMap);
}

} // namespace
} // namespace ballast

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's.
NB_MODULE(_engine, module) {
    module.attr("VERSION") = BALLAST_VERSION;
    module.def("flag_words", [] { return ballast::flagWords; });
    // A thread that waits for a window keeps the module's objects to the end.
    nanobind::set_leak_warnings(false);
    nanobind::register_exception_translator([](const std::exception_ptr& error, void* /*payload*/) {
        try {
            std::rethrow_exception(error);
        } catch (const ballast::InputError& fault) {
            PyErr_SetString(PyExc_ValueError, fault.what());
        }
    });
    ballast::addCatalogue(module);
    ballast::addWork(module);
}
