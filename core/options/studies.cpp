#include "core/options/studies.h"

#include "core/classify/linear_svm.h"
#include "core/evaluate/protocol.h"
#include "core/io/files.h"
#include "core/options/options.h"
#include "core/scene/files/open.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/workspace.h"

#include <QDirIterator>

#include <filesystem>
#include <set>

namespace ballast {
namespace {

Settings asInThePapers(Settings protocol) {
    protocol.merge(chosen(testKey, TestKind::Paired));
    protocol.merge(chosen(gridsKey, Grids::Published));
    protocol.merge(chosen(spreadKey, SpreadOver::Repeats));
    return protocol;
}

/// The papers take every feature as a plain number, and their folds go by row.
Reading plainly(const Table& table, Reading reading) {
    LabelGuess guess;
    const Index label = labelColumnOf(table, reading, guess);
    for (Index column = 0; column < std::ssize(table.columns); ++column) {
        if (column != label && (table.format == Table::libsvm || !whyIdentifier(table, column))) {
            reading.columns[table.columns[column].name].kind = ColumnKind::Continuous;
        }
    }
    reading.grouping.groups = Grouping::byRow;
    return reading;
}

/// Each row, and after it the same with the squared hinge as the loss of classifier and guide.
std::vector<Study::Row> underBothLosses(const std::vector<Study::Row>& rows) {
    std::vector<Study::Row> all;
    for (const Study::Row& row : rows) {
        const std::string id = row.method.substr(0, row.method.find(':'));
        all.push_back(row);
        all.push_back({.label = row.label + ", squared hinge",
                       .method = id + ":classifier.loss=squared-hinge",
                       .published = row.label});
    }
    return all;
}

Study otosStudy() {
    const auto set = [](const std::string& name, const std::string& file,
                        std::vector<std::string> minority, ScaleKind scale) {
        return Study::Data{name, file, {.minority = std::move(minority)}, scale};
    };
    // The paper is silent on preparation. This is what matches its SVM and SMOTE rows.
    return {"otos",
            {set("australian", "australian", {"1"}, ScaleKind::Symmetric),
             set("breast-cancer", "breast-cancer", {"4"}, ScaleKind::Symmetric),
             set("diabetes", "diabetes", {"-1"}, ScaleKind::Symmetric),
             set("german", "german.numer", {"1"}, ScaleKind::Symmetric),
             set("svmguide2", "svmguide2", {"2", "3"}, ScaleKind::None),
             set("svmguide4", "svmguide4", {"-3"}, ScaleKind::None)},
            underBothLosses({{"SVM", "none"},
                             {"ROS", "ros"},
                             {"SMOTE", "smote"},
                             {"Borderline-SMOTE", "borderline-smote"},
                             {"ADASYN", "adasyn"},
                             {"MWMOTE", "mwmote"},
                             {"OTOS-α", "otos-alpha"},
                             {"OTOS-β", "otos-beta:guide=hinge"},
                             {"OTOS", "otos:guide=hinge"}}),
            {"svm", chosen(lossKey, LinearLoss::Hinge)},
            asInThePapers(chosen(tuneKey, Tuning::Best)),
            "OTOS",
            {Score::Sensitivity, Score::F1, Score::GMean}};
}

Study metricStudy() {
    const auto set = [](const std::string& name, const std::string& file, const std::string& label,
                        std::vector<std::string> minority) {
        return Study::Data{
            name, file, {.label = label, .minority = std::move(minority)}, ScaleKind::Standard};
    };
    // The paper's "basic SMOTE" places its points in the box.
    return {"metric",
            {set("glass", "glass.data", "11", {"1"}), set("hayes", "hayes-roth.data", "5", {"3"}),
             set("libras", "libras.data", "91", {"1"}),
             set("newthyroid", "newthyroid.dat", "6", {"2", "3"}),
             set("spectfheart", "spectfheart.dat", "45", {"0"}),
             set("wine", "wine.data", "1", {"1"})},
            {{"lMLS", "learned-smote:metric=mls"},
             {"MLS", "smote:placement=box,metric=mls"},
             {"IML", "none:metric=iml"},
             {"oIML", "smote:placement=box,metric=iml"},
             {"LMNN", "none:metric=lmnn"},
             {"oLMNN", "smote:placement=box,metric=lmnn"},
             {"lLMNN", "learned-smote:metric=lmnn"},
             {"Euclidean", "none", true},
             {"oEuclidean", "smote:placement=box", true},
             {"lEuclidean", "learned-smote"}},
            {"knn"},
            asInThePapers({{schemeKey, idOf(schemeChoices, HoldOut::Splits)},
                           {repeatsKey, 40.0},
                           {tuneKey, idOf(tuneChoices, Tuning::Nested)},
                           {tuneByKey, idOf(scoreChoices, Score::F1)},
                           {triesKey, 20.0}}),
            "MLS",
            {Score::F1}};
}

/// Lines of data, method, score, mean and sd.
std::map<Score, Estimate> publishedFor(const Study& study, const std::string& data,
                                       const std::string& label) {
    std::map<Score, Estimate> figures;
    for (const std::string& line : split(readResource("published/" + study.id + ".csv"), '\n')) {
        if (const std::vector<std::string> cells = split(line, ',');
            cells.size() == 5 && cells[0] == data && cells[1] == label) {
            figures[findById(scoreChoices, cells[2], "score").value] = {*parseNumber(cells[3]),
                                                                        *parseNumber(cells[4])};
        }
    }
    return figures;
}

std::vector<std::string> pathsOf(const Study& study, const std::string& folder) {
    std::set<std::filesystem::path> places{folder};
    std::error_code absent;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder, absent)) {
        places.insert(entry.path());
    }
    std::vector<std::string> paths;
    std::vector<std::string> missing;
    for (const Study::Data& data : study.data) {
        const auto place =
            std::ranges::find_if(places, [&](const std::filesystem::path& candidate) {
                return std::filesystem::is_regular_file(candidate / data.file, absent);
            });
        place == places.end() ? missing.push_back(data.file)
                              : paths.push_back((*place / data.file).string());
    }
    if (!missing.empty()) {
        throw InputError("the folder {} lacks {}", inQuotes(folder), joined(missing));
    }
    return paths;
}

Candidate candidateOf(const Study& study, const Study::Row& row, const std::string& data) {
    Scene scene;
    scene.panels[0].recipe.classifier = study.classifier;
    applyOptions({{opt::method, row.method}}, scene);
    const Recipe& recipe = scene.panels[0].recipe;
    return {row.label, recipe, usualGrid(recipe, Grids::Published),
            publishedFor(study, data, row.published.empty() ? row.label : row.published)};
}

} // namespace

const std::vector<Study>& studies() {
    static const std::vector<Study> all{otosStudy(), metricStudy()};
    return all;
}

std::vector<Experiment> experimentsOf(const Study& study, const std::string& folder, Seed seed) {
    const std::vector<std::string> paths = pathsOf(study, folder);
    std::vector<Experiment> experiments;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const Study::Data& data = study.data[i];
        DataSpec spec = openData(paths[i]).scene.data;
        spec.reading = plainly(*std::get<SharedTable>(spec.source), data.reading);
        spec.space = Space::Full;
        // Neighbouring rows with one scaling share their folds' work.
        for (const Study::Row& row : study.rows) {
            spec.scale = row.unscaled ? ScaleKind::None : data.scale;
            if (experiments.empty() || experiments.back().workspace->spec != spec) {
                experiments.push_back({data.name, prepare(spec, seed), {}, seed});
            }
            experiments.back().candidates.push_back(candidateOf(study, row, data.name));
        }
    }
    return experiments;
}

} // namespace ballast
