#include "core/scene/files/format3_reading.h"

#include "core/base/lists.h"
#include "core/io/json.h"
#include "core/scene/files/format3_guesses.h"
#include "core/tables/columns/column_kinds.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/selection.h"
#include "core/tables/toys/toys.h"
#include "core/tables/workspace.h"

#include <algorithm>
#include <set>

namespace ballast {
namespace {

/// The two fields of a reading that format 4 lacks.
struct Format3Reading {
    /// If not, every feature was a plain number.
    bool byKind = false;
    /// The columns that were no features, in place of those that look like IDs.
    std::optional<std::vector<std::string>> ignore{};
};

bool isDeclaredNominal(const Column& column) {
    return column.declared == Column::Declared::Nominal;
}

/// For a column of which the user had said nothing.
bool wasFeature(const Table& table, Index place, const ParsedColumn& parsed,
                const Format3Reading& old, TextColumns text) {
    const Column& column = table.columns[place];
    const bool looksUnused = column.declared == Column::Declared::Unused ||
                             (table.format != Table::libsvm && wasIdentifier(table, place));
    if ((looksUnused && !old.ignore) ||
        (parsed.bounds + parsed.strays > 0 && !isDeclaredNominal(column))) {
        return false;
    }
    if (old.byKind) {
        const ColumnKind kind = guessKind(column, parsed);
        const ColumnSample sample(column.cells);
        if (kind == ColumnKind::Date || (kind == ColumnKind::Id && table.format != Table::libsvm) ||
            sample.distinct < 2 || 5 * (parsed.numbers + parsed.texts) < table.rows()) {
            return false;
        }
    }
    if (parsed.isNumeric() && !isDeclaredNominal(column)) {
        return true;
    }
    return text == TextColumns::OneHot &&
           (isDeclaredNominal(column) ||
            (parsed.texts > 0 && (old.byKind || !parsed.hasStrayText())));
}

ColumnKind plainKindOf(const Column& column, const ParsedColumn& parsed) {
    if (!parsed.isNumeric() || isDeclaredNominal(column)) {
        return ColumnKind::Nominal;
    }
    return decimalsOf(parsed.values) == 0 ? ColumnKind::Whole : ColumnKind::Number;
}

/// Gives a kind to each column that would now be used otherwise. Painting and chosen axes name
/// their features, so with those each column also keeps the features that it had.
void keepFeatures(const Table& table, Index label, const Format3Reading& old, DataSpec& data) {
    Reading& reading = data.reading;
    for (const std::string& name : old.ignore.value_or(std::vector<std::string>())) {
        const Index place = table.findColumn(name);
        reading.columns[table.columns[place].name].kind =
            wasIdentifier(table, place) ? ColumnKind::Id : ColumnKind::Unused;
    }
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    const FeatureColumns now = extractFeatures(table, reading, label);
    const bool isNamed = !data.edits.empty() || !data.axes.empty();
    for (Index place = 0; place < std::ssize(table.columns); ++place) {
        const Column& column = table.columns[place];
        const ColumnUse& use = now.columns[place];
        const bool holdsOut =
            std::ranges::any_of(std::array{reading.grouping.groups, reading.grouping.order},
                                [&](const std::string& name) {
                                    return !name.empty() && table.findColumn(name) == place;
                                });
        // Free text was wrongly a category, and stays one only for an axis or a painting on it.
        const bool isText = use.kind == ColumnKind::Text && data.edits.empty() &&
                            std::ranges::none_of(data.axes, [&](const std::string& axis) {
                                return axis.starts_with(column.name);
                            });
        if (place == label || choices[place].kind || holdsOut || isText) {
            continue;
        }
        const ParsedColumn parsed(column.cells);
        const bool isLeftOut = contains(now.ignored, place, &IgnoredColumn::column);
        const bool isOther =
            isNamed && (old.byKind ? use.kind == ColumnKind::Nominal && parsed.isNumeric() &&
                                         contains(data.axes, column.name)
                                   : use.kind > ColumnKind::Whole || !use.codes.empty());
        if (!wasFeature(table, place, parsed, old, reading.categories)) {
            if (!isLeftOut) {
                reading.columns[column.name].kind = ColumnKind::Unused;
            }
        } else if (isLeftOut || isOther) {
            ColumnChoice& choice = reading.columns[column.name];
            choice.kind = old.byKind && parsed.isNumeric() && !isDeclaredNominal(column)
                              ? kindOfNumbers(parsed.values)
                              : plainKindOf(column, parsed);
            if (isOther && !choices[place].codes && !use.codes.empty()) {
                choice.codes.emplace();
            }
        }
    }
}

/// Rows whose label says "unknown" were a class like any other.
void keepClasses(const Column& label, Reading& reading) {
    const Categories labels = categoriesOf(label.cells);
    if (const ClassChoice now = chooseClasses(label, labels, reading, {});
        (!reading.classes || reading.classes->empty()) &&
        !std::ranges::all_of(now.classes, &ClassSummary::takesPart)) {
        const bool wereApart = reading.classes.has_value();
        reading.classes = labels.names;
        if (!wereApart && reading.minority.empty()) {
            reading.minority = {
                labels.names[chooseClasses(label, labels, reading, {}).apart.back()]};
        }
    }
}

/// A lesson's claims and its students' answers rest on the scores as they were.
void keepLeaksOpen(DataSpec& data) {
    for (int round = 0; round < 20; ++round) {
        const std::vector<Leak> closed = prepare(data, 0)->closedLeaks;
        if (closed.empty()) {
            return;
        }
        data.reading = closed.front().mended;
    }
}

void keepReading(const Table& table, const Format3Reading& old, DataSpec& data) {
    Reading& reading = data.reading;
    const std::optional<Index> label =
        reading.label ? table.findColumn(*reading.label) : formerLabelOf(table, reading);
    if (!label) {
        return;
    }
    keepFeatures(table, *label, old, data);
    if (const Indices now = guessLabel(table, reading).candidates;
        !reading.label && (now.empty() || now[0] != label)) {
        reading.label = table.columns[*label].name;
    }
    keepClasses(table.columns[*label], reading);
}

/// A generated toy is now continuous, and a real one is read by its kinds.
void keepPoints(const Table& table, const Format3Reading& old, Reading& reading) {
    const bool isGenerated = table.format == Table::generated;
    LabelGuess guess;
    const Index label = labelColumnOf(table, reading, guess);
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    for (Index place = 0; old.byKind == isGenerated && place < std::ssize(choices); ++place) {
        if (place != label && !choices[place].kind && !choices[place].codes) {
            reading.columns[table.columns[place].name].kind =
                isGenerated ? ColumnKind::Number : ColumnKind::Continuous;
        }
    }
}

} // namespace

QJsonObject dataIn4(const JsonField& json, bool isOfLesson, KnownTables& known) {
    DataSpec data = dataFromJson(json, known);
    Format3Reading old{json["reading"]["by_kind"].orElse(false).flag()};
    if (const JsonField ignore = json["reading"]["ignore"]; ignore.isGiven()) {
        old.ignore = ignore.texts();
    }
    if (const auto* const table = std::get_if<SharedTable>(&data.source)) {
        try {
            keepReading(**table, old, data);
            if (isOfLesson) {
                keepLeaksOpen(data);
            }
        } catch (const InputError&) {
            // The reading does not fit the table, which is told when the data is prepared.
        }
    } else {
        // There is no text and no gap, so the ways with them were never a choice.
        data.reading.categories = Reading().categories;
        data.reading.missing = Reading().missing;
    }
    if (const Component* const choice = data.toy()) {
        const Toy& toy = findToy(choice->id);
        const Table table = toy.make(Arguments(toy.parameters, choice->settings), 0);
        for (const std::string& name : old.ignore.value_or(std::vector<std::string>())) {
            data.reading.columns[name].kind = ColumnKind::Unused;
        }
        keepPoints(table, old, data.reading);
    }
    QJsonObject migrated = json.object();
    migrated["reading"] = readingToJson(data.reading);
    return migrated;
}

} // namespace ballast
