#include "core/tables/selection.h"

#include "core/base/lists.h"
#include "core/tables/columns/gaps.h"
#include "core/tables/columns/own_columns.h"

#include <algorithm>

namespace ballast {
namespace {

void noteLabel(const Table& table, Selection& selection) {
    const LabelGuess& guess = selection.labelGuess;
    if (guess.candidates.empty() ||
        table.columns[selection.labelColumn].declared == Column::Declared::Label) {
        return;
    }
    const auto nameOf = [&](Index column) { return inQuotes(table.columns[column].name); };
    std::string note =
        fmt::format("column {} is taken as the label", nameOf(selection.labelColumn));
    if (guess.continuous) {
        note +=
            fmt::format(", since {} has too many values to be a class", nameOf(*guess.continuous));
    }
    selection.notes.push_back(Note::verbatim(Note::Level::Info, note));
    if (!guess.rivals.empty()) {
        selection.notes.push_back(Note::warning("{}", askWhichLabel(table, guess)));
    }
}

void noteColumns(const FeatureColumns& columns, const SetAside& aside, Selection& selection) {
    constexpr std::size_t mostNoted = 12;
    Notes leftOut;
    std::vector<std::string> reasons;
    std::map<std::string, std::vector<std::string>> names;
    for (const IgnoredColumn& column : columns.ignored) {
        if (aside.columns.contains(column.column)) {
            continue;
        }
        if (!names.contains(column.reason)) {
            reasons.push_back(column.reason);
        }
        names[column.reason].push_back(inQuotes(columns.columns[column.column].name));
    }
    for (const std::string& reason : reasons) {
        leftOut.push_back(names[reason].size() == 1
                              ? Note::info("column {} is left out: {}", names[reason][0], reason)
                              : Note::info("columns {} are left out, each because {}",
                                           listed(names[reason], mostNoted), reason));
    }
    const auto add = [&](const Notes& notes, const char* more) {
        std::copy_n(notes.begin(), std::min(notes.size(), mostNoted),
                    std::back_inserter(selection.notes));
        if (notes.size() > mostNoted) {
            selection.notes.push_back(Note::info("{} more {}", notes.size() - mostNoted, more));
        }
    };
    add(leftOut, "reasons leave out other columns");
    add(columns.notes, "columns have such notes");
}

Dataset datasetOf(const FeatureColumns& columns, const Categories& labels, const Indices& apart,
                  const Selection& selection, const Progress& progress) {
    Dataset data = pointsOfRows(selection.rows, columns, selection.filled, progress.stop);
    data.labels = picked(labels.ofRow, selection.rows);
    data.minorityClasses = transformed(selection.classes, &ClassSummary::minority);
    data.apart = transformed(apart, [&](Index label) {
        return NamedClass{label, labels.names[label]};
    });
    return data;
}

void noteFlip(bool droppedRows, Selection& selection) {
    const Dataset& data = selection.data;
    if (droppedRows && !data.keepsClassesApart() && data.minorityCount() > data.majorityCount()) {
        selection.notes.push_back(Note::warning(
            "of the rows that are left, the minority has more than the majority: {} against {}",
            data.minorityCount(), data.majorityCount()));
    }
}

} // namespace

std::vector<std::string> Selection::classNames(bool minority) const {
    std::vector<std::string> names;
    for (const ClassSummary& summary : classes) {
        if (summary.takesPart && summary.minority == minority) {
            names.push_back(summary.name);
        }
    }
    return names;
}

bool Selection::isFilled(Index point, Index feature) const {
    const auto gaps = filled.find(feature);
    return gaps != filled.end() && std::ranges::binary_search(gaps->second, rows[point]);
}

RowVector Selection::fillersFrom(const Field& field, Indices training) const {
    std::erase_if(training, [&](Index point) { return isFilled(point, field.features[0]); });
    std::vector<std::vector<double>> known;
    for (const Index feature : field.features) {
        const Vector values = data.points(training, feature);
        known.emplace_back(values.begin(), values.end());
    }
    const std::vector<double> fillers = fillersOf(field, std::move(known));
    return RowVector::Map(fillers.data(), std::ssize(fillers));
}

Dataset Selection::partFilledFrom(const Indices& points, const Indices& training) const {
    Dataset part = data.subset(points);
    for (std::size_t i = 0; !filled.empty() && i < data.schema->fields.size(); ++i) {
        const Field& field = data.schema->fields[i];
        if (!filled.contains(field.features[0])) {
            continue;
        }
        const RowVector fillers = fillersFrom(field, training);
        for (Index row = 0; row < std::ssize(points); ++row) {
            if (isFilled(points[row], field.features[0])) {
                part.points(row, field.features) = fillers;
            }
        }
    }
    return part;
}

Index labelColumnOf(const Table& table, const Reading& reading, LabelGuess& guess) {
    if (reading.label) {
        return table.findColumn(*reading.label);
    }
    guess = guessLabel(table, reading);
    if (guess.candidates.empty()) {
        throw InputError(
            "no column looks like a class label, with a few values that repeat; choose one "
            "(--label){}",
            std::ssize(table.columns) > 2 ? ", or if each sample is a column, add --transpose"
                                          : "");
    }
    return guess.candidates.front();
}

Selection select(const Table& table, const Reading& reading, const Progress& progress,
                 const SetAside& aside) {
    if (table.rows() == 0) {
        throw InputError("there are no rows of data");
    }
    Selection selection{.notes = table.notes};
    selection.labelColumn = labelColumnOf(table, reading, selection.labelGuess);
    noteLabel(table, selection);
    const Column& label = table.columns[selection.labelColumn];
    const Categories labels = categoriesOf(label.cells);
    selection.synthetic = syntheticRowsOf(table, reading, selection.labelColumn);
    for (const Index row : aside.syntheticRows) {
        selection.synthetic[row] = true;
    }
    const ClassChoice choice = chooseClasses(label, labels, reading, selection.synthetic);
    selection.classes = choice.classes;
    append(selection.notes, choice.notes);

    FeatureColumns columns =
        extractFeatures(table, reading, selection.labelColumn, progress, aside.columns);
    selection.columns = columns.columns;
    selection.features = columns.features;
    selection.ignored = columns.ignored;
    noteColumns(columns, aside, selection);
    if (selection.features.empty()) {
        throw InputError("no column is left as a feature{}{}",
                         selection.ignored.empty() || selection.notes.empty()
                             ? ""
                             : "; " + selection.notes.back().text,
                         reading.categories == TextColumns::OneHot
                             ? ""
                             : "; --categories one-hot uses text columns too");
    }

    const bool droppedRows = chooseRows(table, reading, labels, columns, selection);
    selection.features = columns.features;
    selection.data = datasetOf(columns, labels, choice.apart, selection, progress);
    if (!selection.data.hasBothSides()) {
        throw InputError("no {} row is left: {}; fill the gaps (--missing flag) or leave the "
                         "column out (--drop)",
                         selection.data.minorityCount() == 0 ? "minority" : "majority",
                         selection.notes.back().text);
    }
    noteFlip(droppedRows, selection);
    return selection;
}

} // namespace ballast
