#pragma once

#include "core/io/files.h"
#include "core/options/options.h"
#include "core/scene/candidates.h"
#include "tests/core/panels.h"

#include <map>
#include <set>

namespace ballast::test {

/// Options as they are typed, without their dashes: "kind=ward=nominal".
inline OptionValues optionsIn(const std::string& typed) {
    OptionValues options;
    for (const std::string& word : split(typed, ' ')) {
        const std::size_t sign = word.find('=');
        options.emplace(word.substr(0, sign),
                        sign == std::string::npos ? "" : word.substr(sign + 1));
    }
    return options;
}

/// A file's bytes as `resample` opens them.
inline Scene sceneIn(const std::string& bytes, const std::string& typed = "") {
    Scene scene = openBytes(bytes, "t", dialectOf(optionsIn(typed))).scene;
    scene.data.space = Space::Full;
    applyOptions(optionsIn(typed), scene);
    return scene;
}

inline SharedWorkspace workspaceIn(const std::string& bytes, const std::string& typed = "") {
    return prepare(sceneIn(bytes, typed).data, 0);
}

inline PanelResult resultIn(const std::string& bytes, const std::string& typed = "") {
    const Scene scene = sceneIn(bytes, typed);
    return computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed);
}

inline PanelResult unroundedResultIn(const std::string& bytes, const std::string& typed) {
    Scene scene = sceneIn(bytes, typed);
    leaveUnrounded(scene.data);
    return computePanel(prepare(scene.data, scene.seed), scene.panels[0], scene.seed);
}

/// What `evaluate` finds, with the verdict on the first panel if that is asked for.
inline EvaluationResults resultsOf(const Scene& scene, bool withVerdict = false) {
    const SharedWorkspace workspace = prepare(dataToScore(scene), scene.seed);
    const Recipe& first = scene.panels[0].recipe;
    Experiment experiment{"t", workspace, candidatesOf(scene), scene.seed};
    if (withVerdict) {
        experiment.judged = first;
        experiment.candidates =
            candidatesOf(withBaselines(scene, first, workspace->working.keepsClassesApart()));
    }
    Evaluation evaluation({experiment}, scene.protocol);
    evaluation.run();
    return evaluation.results();
}

/// A table of the unit Gaussians a, b and c, with every fifth row of the minority and `shift`
/// further along a. `more` gives a row's cells in the columns `moreNames`, which come first.
inline std::string gaussianTable(Index rows, double shift, Seed seed,
                                 const std::string& moreNames = "",
                                 const std::function<std::string(Index)>& more = {}) {
    const Matrix points = randomPoints(rows, 3, seed);
    std::string text = moreNames + (more ? "," : "") + "a,b,c,outcome\n";
    for (Index row = 0; row < rows; ++row) {
        const bool minority = row % 5 == 0;
        text += fmt::format("{}{:.3f},{:.3f},{:.3f},{:d}\n", more ? more(row) + ',' : "",
                            points(row, 0) + (minority ? shift : 0), points(row, 1), points(row, 2),
                            minority);
    }
    return text;
}

inline std::string table(const std::string& name) {
    return readFile(fixture("tables/" + name + ".csv"));
}

/// A row of a written file, by the names of its columns.
using Record = std::map<std::string, std::string>;

/// The real or the synthetic rows of the result's CSV, which must have no quoted cell.
inline std::vector<Record> recordsOf(const PanelResult& result, bool synthetic) {
    const std::vector<std::string> lines = split(trimmed(csvOf(result)), '\n');
    const std::vector<std::string> names = split(lines[0], ',');
    std::vector<Record> records;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        Record record;
        for (const std::string& cell : split(lines[i], ',')) {
            record[names[record.size()]] = cell;
        }
        if ((record.at("synthetic") == "1") == synthetic) {
            records.push_back(record);
        }
    }
    return records;
}

inline std::map<std::string, double> sharesOf(const std::vector<Record>& records,
                                              const std::string& column) {
    std::map<std::string, double> shares;
    for (const Record& record : records) {
        shares[record.at(column)] += 1 / static_cast<double>(records.size());
    }
    return shares;
}

inline std::set<std::string> valuesOf(const std::vector<Record>& records,
                                      const std::string& column) {
    std::set<std::string> values;
    for (const Record& record : records) {
        values.insert(record.at(column));
    }
    return values;
}

inline std::string notesOf(const std::string& bytes, const std::string& options = "") {
    return flat(workspaceIn(bytes, options)->selection.notes);
}

} // namespace ballast::test
