#pragma once

#include "core/options/options.h"
#include "core/pipeline/resample.h"
#include "core/pipeline/training.h"
#include "core/report/resampled_csv.h"
#include "core/results/panel_result.h"
#include "core/scene/files/open.h"
#include "tests/recipes.h"
#include "tests/support.h"

namespace ballast::test {

/// Takes each column of numbers as continuous, so that new points stay where their method put them.
inline void leaveUnrounded(DataSpec& data) {
    const SharedWorkspace workspace = prepare(data, 0);
    for (const Field& field : workspace->selection.data.schema->fields) {
        if (field.isEnforced() && field.kind != ColumnKind::Nominal) {
            data.reading.columns.try_emplace(field.name, ColumnChoice{ColumnKind::Continuous});
        }
    }
}

/// What `ballast resample DATA --method METHOD` computes, unscaled and unrounded. DATA is a toy or
/// one of fixtures/cases.
inline PanelResult resample(const std::string& data, const std::string& method,
                            OptionValues options = {}) {
    Scene scene =
        openData(data.starts_with("toy:") ? data : fixture("cases/" + data + ".csv")).scene;
    scene.data.scale = ScaleKind::None;
    scene.data.space = Space::Full;
    options.emplace("method", method);
    applyOptions(options, scene);
    leaveUnrounded(scene.data);
    return computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed);
}

inline const StepResult& firstStep(const Fit& result) {
    return result.resampling.steps[0];
}

/// The result's guide, if it has one that is linear.
inline const LinearModel* firstSvm(const PanelResult& result) {
    const Model* const svm = result.guide();
    return svm ? svm->hyperplane() : nullptr;
}

inline std::string csvOf(const PanelResult& result, const CsvOptions& options = {}) {
    return resampledCsv(*result.workspace, result.resampling, options);
}

inline LinearModel trainSvm(const Dataset& data, const Settings& settings,
                            ClassWeights weights = {}) {
    return *trainClassifier({"svm", settings}, data, weights, {})->hyperplane();
}

inline Matrix minorityOf(const PanelResult& result) {
    return selectRows(result.workspace->working.points, result.workspace->working.minorityRows());
}

inline Quantity quantity(const PanelResult& result, const std::string& name) {
    for (const Quantity& candidate : result.quantities) {
        if (candidate.name == name) {
            return candidate;
        }
    }
    throw std::logic_error("there is no quantity " + name);
}

inline double largestDifference(const Matrix& a, const Matrix& b) {
    if (a.rows() != b.rows() || a.cols() != b.cols() || !a.allFinite() || !b.allFinite()) {
        return std::numeric_limits<double>::infinity();
    }
    return a.size() == 0 ? 0 : (a - b).cwiseAbs().maxCoeff();
}

inline Matrix randomPoints(Index rows, Index columns, Seed seed) {
    Matrix points(rows, columns);
    Random random(seed, "test");
    for (double& x : points.reshaped()) {
        x = random.normal();
    }
    return points;
}

inline std::vector<Remedy> remediesOf(const PanelResult& result) {
    std::vector<Remedy> all;
    for (const Note& note : firstStep(result).notes) {
        all.insert(all.end(), note.remedies.begin(), note.remedies.end());
    }
    return all;
}

} // namespace ballast::test
