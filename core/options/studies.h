#pragma once

#include "core/evaluate/evaluation.h"
#include "core/tables/data_spec.h"

namespace ballast {

/// A paper's experiment: its data sets and their preparation, its methods, and its protocol.
struct Study {
    struct Data {
        std::string name;
        std::string file;
        Reading reading;
        ScaleKind scale;
    };
    struct Row {
        std::string label;
        /// As for `--method`.
        std::string method;
        bool unscaled = false;
        /// The paper's row to show beside it, if that has another label.
        std::string published{};
    };

    std::string id;
    std::vector<Data> data;
    std::vector<Row> rows;
    Component classifier;
    Settings protocol;
    /// The label of the row that the others are tested against.
    std::string reference;
    /// The scores that the paper reports.
    std::vector<Score> scores;
};

const std::vector<Study>& studies();

/// Reads the study's data sets from a folder, or from one of its subfolders, and attaches the
/// published figures. Throws InputError, naming every file that is missing.
std::vector<Experiment> experimentsOf(const Study& study, const std::string& folder, Seed seed);

} // namespace ballast
